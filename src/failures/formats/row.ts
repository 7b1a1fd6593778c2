/** Turns a row of `line-rows.ts` or `report-rows.ts` into a format. */
import type { Finding, Format, Reading } from '../format.js'
import { failedTest, readError, type ErrorReport } from '../text/error-block.js'
import { withoutMargin, type Line, type LineCursor, joinLines } from '../text/lines.js'
import { placeAt, type Place } from '../text/places.js'
import { partsOf, type Parts } from '../text/spellings.js'

const MAX_REPORT_LINES = 400

/** A line that matches within so many lines of the trigger. A negative number looks back. */
type Nearby = [within: number, pattern: RegExp]

/**
 * A format as data. Its name in the table is the tool's, then perhaps a slash and what tells it from other rows.
 * Its regexes may have the groups `file`, `line`, `type`, `test` and `message`.
 */
interface Row
  extends
    Omit<Format, 'name' | 'tool' | 'read'>,
    Pick<Finding, 'type' | 'guess' | 'confidence' | 'failsRun'> {
  /** Lines that must be there. */
  nearby?: Nearby[]
  /** Lines that may be there. */
  optional?: Nearby[]
  /** The section that the trigger must stand in, as `sections.ts` names it. */
  section?: string
  place?: Pick<Place, 'isSuffix' | 'onlyIfTracked'>
  /** The message, with `{name}` for a group, `{tool}`, or `{report}` for a report's lines joined. */
  says?: string
}

/** Without `says`, its message is the group `message`, or else the whole line. */
export interface LineRow extends Row {
  /** Output that the row must read. A test checks that it does. */
  example: string
}

/** Without `says`, its message is what `readError` makes of the group `message` and the report. */
export interface ReportRow extends Row {
  /** The first line after the report. By default, the first that is not indented below the trigger. */
  ends?: RegExp
  /** Without `ends`: lines that belong to the report though they are not indented. */
  continues?: RegExp
  /** What is taken off the report's lines, such as a label or the side of a box. */
  margin?: RegExp
}

/** A finding before its message is worded. */
type Draft = Omit<ErrorReport, 'message'>

export function lineFormat(name: string, row: LineRow): Format & LineRow {
  return formatOf(name, row, (finding, parts, at) => ({
    findings: [{ ...finding, message: filledIn(row.says, parts) ?? parts.message ?? at.line.text }],
    through: finding.evidence.findLast(({ number }) => number > at.line.number),
  }))
}

export function reportFormat(name: string, row: ReportRow): Format {
  const { trigger, ends, continues, margin = /^$/ } = row
  return formatOf(name, row, (finding, parts, at) => {
    const body = ends
      ? at.after(MAX_REPORT_LINES, ({ text }) => ends.test(text) || trigger.test(text))
      : at.indented(MAX_REPORT_LINES, continues)
    const head = parts.message === undefined ? [] : [{ ...at.line, text: parts.message }]
    const report = withoutMargin(body, margin)
    const error = readError([...head, ...report])
    const message = filledIn(row.says, { ...parts, report: joinLines(report) }) ?? error.message
    if (message === '') return undefined
    const said = parts.test
      ? failedTest(parts.test, at.line, error, finding.places)
      : {
          places: [...finding.places, ...error.places],
          evidence: error.evidence.toSpliced(1, 0, ...finding.evidence),
        }
    const type = finding.type ?? (row.says ? undefined : error.type)
    return { findings: [{ ...finding, ...said, type, message }], through: body.at(-1) }
  })
}

/** A format that finds a row's nearby lines, and gives `finish` what they and the trigger say together. */
function formatOf<R extends Row>(
  name: string,
  row: R,
  finish: (finding: Draft, parts: Parts, at: LineCursor) => Reading | undefined,
): Format & R {
  const { nearby = [], optional = [], section, place, type, guess, confidence, failsRun } = row
  const tool = name.replace(/\/.*/, '')
  const read: Format['read'] = ({ groups }, at) => {
    if (section !== undefined && at.section !== section) return undefined
    const parts: Parts = { tool, ...groups }
    const evidence: Line[] = [at.line]
    for (const [index, [within, pattern]] of [...nearby, ...optional].entries()) {
      const line = at.find(within, pattern)
      if (!line && index < nearby.length) return undefined
      if (!line) continue
      const more = partsOf(line.text, pattern)
      Object.assign(parts, more)
      // The first line of evidence is given as the failure's line in the log.
      evidence.splice(more?.message === undefined ? evidence.length : 0, 0, line)
    }
    const places = parts.file === undefined ? [] : [{ ...placeAt(parts.file, parts.line), ...place }]
    const finding = { type: parts.type ?? type, test: parts.test, places, evidence }
    return finish({ ...finding, guess, confidence, failsRun }, parts, at)
  }
  return { ...row, name, tool, read }
}

function filledIn(template: string | undefined, parts: Parts): string | undefined {
  return template?.replace(/\{(\w+)\}/g, (_, name: string) => parts[name] ?? '')
}
