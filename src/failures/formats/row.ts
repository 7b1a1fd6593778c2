/** Turns a row of `line-rows.ts` or `report-rows.ts` into a format. */
import type { Finding, Format, Place } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { withoutMargin, type Line, type LineCursor } from '../text/lines.js'
import { placeAt } from '../text/places.js'
import { partsOf, type Parts } from '../text/spellings.js'

const MAX_REPORT_LINES = 400

/**
 * A format as data. Its name in the table is the tool's, then perhaps a slash and what tells it from other rows.
 * Its regexes may have the groups `file`, `line`, `type`, `test` and `message`.
 */
interface Row
  extends
    Omit<Format, 'name' | 'tool' | 'read'>,
    Pick<Finding, 'type' | 'guess' | 'confidence' | 'failsRun'> {
  /** Other lines that must match, each within so many lines. A negative number looks back. */
  nearby?: [within: number, pattern: RegExp][]
  place?: Pick<Place, 'isSuffix' | 'onlyIfTracked'>
}

export interface LineRow extends Row {
  /** The message, with `{name}` for a group or `{tool}`. By default it is the group `message`, or else the whole line. */
  says?: string
  /** Output that the row must read. A test checks that it does. */
  example: string
}

export interface ReportRow extends Row {
  /** The first line after the report. By default, the first that is not indented below the trigger. */
  ends?: RegExp
  /** What is taken off the report's lines, such as a label or the side of a box. */
  margin?: RegExp
}

export function lineFormat(name: string, row: LineRow): Format & LineRow {
  const read: Format['read'] = ({ input, groups }, at) => {
    const found = findingOf(row, groups, at)
    if (!found) return undefined
    const { finding, parts } = found
    const message =
      row.says?.replace(/\{(\w+)\}/g, (_, key: string) => parts[key] ?? toolOf(name)) ?? parts.message
    const through = finding.evidence.findLast(({ number }) => number > at.line.number)
    return { findings: [{ ...finding, message: message ?? input }], through }
  }
  return { ...row, name, tool: toolOf(name), read }
}

export function reportFormat(name: string, row: ReportRow): Format {
  const { trigger, ends, margin = /^$/ } = row
  const read: Format['read'] = ({ groups }, at) => {
    const found = findingOf(row, groups, at)
    if (!found) return undefined
    const { finding, parts } = found
    const body = ends
      ? at.after(MAX_REPORT_LINES, ({ text }) => ends.test(text) || trigger.test(text))
      : at.indented(MAX_REPORT_LINES)
    const head = parts.message === undefined ? [] : [{ ...at.line, text: parts.message }]
    const error = readError([...head, ...withoutMargin(body, margin)])
    if (error.message === '') return undefined
    const said = parts.test
      ? failedTest(parts.test, at.line, error, finding.places)
      : { ...error, places: [...finding.places, ...error.places], evidence: [at.line, ...error.evidence] }
    return { findings: [{ ...finding, ...said, type: finding.type ?? said.type }], through: body.at(-1) }
  }
  return { ...row, name, tool: toolOf(name), read }
}

const toolOf = (name: string): string => name.replace(/\/.*/, '')

/** What the trigger and the nearby lines say together; nothing if one of those lines is missing. */
function findingOf(
  { nearby = [], place, type, guess, confidence, failsRun }: Row,
  groups: Parts | undefined,
  at: LineCursor,
) {
  const parts = { ...groups }
  const evidence: Line[] = [at.line]
  for (const [within, pattern] of nearby) {
    const line = at.find(within, ({ text }) => pattern.test(text))
    if (!line) return undefined
    const more = partsOf(line.text, pattern)
    Object.assign(parts, more)
    // The first line of evidence is given as the failure's line in the log.
    evidence.splice(more?.message === undefined ? evidence.length : 0, 0, line)
  }
  const places = parts.file === undefined ? [] : [{ ...placeAt(parts.file, parts.line), ...place }]
  return {
    parts,
    finding: { type: parts.type ?? type, test: parts.test, places, evidence, guess, confidence, failsRun },
  }
}
