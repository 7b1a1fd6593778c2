import { clipLine } from '../../log/clip.js'
import type { Failure, Snippet } from '../report.js'
import { fence, join } from './syntax.js'

const LINE_LENGTH = 300
/** The fault's line in a tool's own code frame, such as `> 4 | text`. */
const CODE_FRAME = /^[\s>]*(\d+) ?\|/
const CARETS = /^[\s|~-]*\^/
const STACK_FRAME = /^\s*at /

/** One block: the source around the fault, then what the log says of it. */
export function evidence(failure: Failure, withSource: boolean): string {
  // With a line of carets below it, the tool's own code frame says more than the source.
  const hasCarets = failure.evidence.some((line) => CARETS.test(line))
  const snippet = withSource && !hasCarets ? failure.snippet : null
  const text = join('\n\n', [snippet && source(snippet, failure.line), news(failure, snippet)])
  return text && fence(text)
}

function source({ firstLine, lines }: Snippet, fault: number | null): string {
  const width = String(firstLine + lines.length - 1).length
  const numbered = lines.map((text, index) => {
    const at = firstLine + index
    return `${at === fault ? '>' : ' '} ${String(at).padStart(width)} | ${clipLine(text, LINE_LENGTH)}`.trimEnd()
  })
  const isWorthShowing = (text: string, index: number): boolean =>
    text.trim() !== '' || firstLine + index === fault
  return numbered.slice(lines.findIndex(isWorthShowing), lines.findLastIndex(isWorthShowing) + 1).join('\n')
}

/** The failure's lines of the log, less what the FAIL line, the test's name and the source say already. */
function news(failure: Failure, snippet: Snippet | null): string {
  const { tests, message, file, line: fault } = failure
  const faultyCode = snippet?.lines[(fault ?? 0) - snippet.firstLine]?.trim()
  const hasCallers = failure.evidence.filter((line) => STACK_FRAME.test(line)).length > 1
  const isKnown = (line: string): boolean =>
    `: ${line}`.endsWith(`: ${message}`) ||
    message.endsWith(`: ${line}`) ||
    tests.includes(line.replace(/^\W+/, '')) ||
    line === `${file}:${fault}` ||
    line === faultyCode ||
    (snippet !== null && Number(CODE_FRAME.exec(line)?.[1]) === fault) ||
    (!hasCallers && STACK_FRAME.test(line) && line.includes(`${file}:${fault}:`))
  const lines = failure.evidence.filter((line) => !isKnown(line.trim()))
  const said = lines.filter((line) => line.trim() !== '')
  if (said.length <= 1 && (said[0] ?? message).trimEnd().endsWith(message)) return ''
  const indent = Math.min(...said.map((line) => line.search(/\S/)))
  return lines.map((line) => clipLine(line.slice(indent), LINE_LENGTH)).join('\n')
}
