import type { Finding, FallbackFormat } from '../format.js'
import { MAX_REACH, lineOf, type Line } from '../text/lines.js'
import { readError } from '../text/error-block.js'
import { placeAt } from '../text/places.js'

const FILE = ['filePath', 'filename', 'file_name', 'file', 'path']
const LINE = ['line', 'line_start', 'row', 'lineNumber', 'line_number']
const WHERE = ['location', 'spans', 'start']
/** pino and Bunyan number their levels. */
const SEVERE = /^(?:err|fatal|crit|panic|[56]0$)/i
const MAX_DEPTH = 8

type Fields = Record<string, unknown>

/**
 * A JSON report or log record: any object with a stack, or with a message and a line. One on a single line longer than
 * `MAX_LINE_LENGTH` has been cut before it gets here, and so is not read.
 */
export const anyJson: FallbackFormat = {
  name: 'any-json',
  trigger: /^\[?\{"|^[[{]$/,
  read({ input }, at) {
    const below = input.length > 1 ? [] : at.indented(MAX_REACH)
    const closing = input.length > 1 ? [] : at.atEndOf(below).after(1)
    let value: unknown
    try {
      value = JSON.parse([at.line, ...below, ...closing].map(({ text }) => text).join(''))
    } catch {
      return undefined
    }
    const findings = findingsIn(value, undefined, at.line, 0).map((finding) => {
      const start = JSON.stringify(finding.message.slice(0, 20)).slice(1, -1)
      const said = below.length < 200 ? below.find(({ text }) => text.includes(start)) : undefined
      return { ...finding, evidence: [said ?? at.line] }
    })
    return { findings, through: closing[0] }
  },
}

function findingsIn(value: unknown, outerFile: string | undefined, line: Line, depth: number): Finding[] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return []
  const fields = value as Fields
  const sources = [fields, ...WHERE.map((key) => [fields[key]].flat()[0] as Fields | undefined)]
  const file = first(sources, FILE) ?? outerFile
  const number = first(sources, LINE)
  const message = first([fields], ['message', 'msg', 'text', 'event'])
  const level = first([fields], ['level', 'severity', 'levelname']) ?? ''
  const isMild = /^(?:warn|note|help|info|debug|1$)/i.test(level)
  const [trace] = [fields.stack ?? fields.failureMessages].flat()
  if (typeof trace === 'string' && !isMild) {
    const stack = trace.split('\n', 100).map((text) => lineOf(line.number, text))
    return [{ ...readError(stack), guess: 'located-error' }]
  }
  if (message !== undefined && file !== undefined && number !== undefined) {
    const type = first([fields], ['ruleId', 'code', 'symbol'])
    return [{ type, message, places: [placeAt(file, number)], guess: isMild ? 'warning' : 'located-error' }]
  }
  if (message !== undefined && SEVERE.test(level)) {
    const reason = first([fields], ['error', 'err', 'exception', 'exc', 'reason'])
    const guess = file === undefined ? 'error' : 'located-error'
    return [{ message: reason ? `${message}: ${reason}` : message, places: [placeAt(file)], guess }]
  }
  return Object.values(fields).flatMap((inner) => findingsIn(inner, file, line, depth + 1))
}

function first(sources: (Fields | undefined)[], keys: string[]): string | undefined {
  const values = sources.flatMap((fields) => keys.map((key) => fields?.[key]))
  return values.find((value) => typeof value === 'string' || typeof value === 'number')?.toString()
}
