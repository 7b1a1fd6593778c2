/** The first part of the proof of "already on the base": the base's step has the same report, from first line to last. */
import { OUTPUT_CUT } from '../../lines/vocabulary/uneventful.js'
import type { ToolReport } from '../../report/analysed-log.js'
import { differenceOf } from './difference.js'
import { absent, differs, type IsSameLine, type Likeness, unknown } from './likeness.js'
import { type KeyedLine, vagueKeyOf } from './line-keys.js'
import { isDiff } from './line-kinds.js'
import { comparedLines, type WholeReport } from './read-step.js'
import { likenessOfCode } from './same-code.js'

/** `***` hides a secret, except in a rule or in ScalaTest's `*** FAILED ***`. */
const MASKED = /(?<!\*|FAILED )\*{3}(?!\*| FAILED)/
/** Part of a value is left out, as in `'<html>...</html>'`, `[ …(8) ]` and `[360 chars]`. */
const ELISION = /[^\s.<[]\.\.\.[^\s.>\]]|…|\[\d+ chars\]/
/** pytest's `+  where 1 = cart.size()` only says where a value came from. */
const ORIGIN_OF_VALUE = /^E\s+\+\s+(?:where|and) /

export function compareReports(
  here: WholeReport[],
  base: WholeReport[],
  isSameLine: IsSameLine,
): Map<ToolReport, Likeness> {
  const [ours, theirs] = [groupBy(here, ({ key }) => key), groupBy(base, ({ key }) => key)]
  const [oursBySubject, theirsBySubject] = [groupBy(here, subjectOf), groupBy(base, subjectOf)]
  const likenessOf = (report: WholeReport): Likeness => {
    const equals = theirs.get(report.key) ?? []
    const namesakes = theirsBySubject.get(subjectOf(report)) ?? []
    if (equals.length === 0)
      return likenessOfOther(
        report,
        namesakes.find(({ key }) => !ours.has(key)),
      )
    // Tests of one name and file cannot be told apart, so one more of them makes all new.
    const hasNewNamesake =
      report.found.test !== null && oursBySubject.get(subjectOf(report))!.length > namesakes.length
    if (hasNewNamesake || ours.get(report.key)!.length > equals.length)
      return absent('It is reported more often than on the base.')
    return gapIn(report) ?? likenessOfCode(report, equals, isSameLine)
  }
  return new Map(here.map((report) => [report.found, likenessOf(report)]))
}

/** The test that a report is about; or the check, which is the same in words that differ only in names and values. */
function subjectOf({ found: { testKey, testFile, file, ranIn, wording } }: WholeReport): string {
  return JSON.stringify(testKey === null ? [ranIn, file, wording] : [ranIn, testFile, testKey])
}

function likenessOfOther(report: WholeReport, namesake: WholeReport | undefined): Likeness {
  if (!namesake) return absent("The base's step has no report of it.")
  const [ours, theirs] = [comparedLines(report.lines), comparedLines(namesake.lines)]
  const mayBeNoise = (line: KeyedLine, other: KeyedLine): boolean =>
    line.key === other.key || (vagueKeyOf(line) === vagueKeyOf(other) && vagueKeyOf(line).includes('#'))
  // A runtime's frames change with its version.
  const isOwn = ({ kind }: KeyedLine): boolean => kind !== 'library-frame'
  const [ownHere, ownOnBase] = [ours.filter(isOwn), theirs.filter(isOwn)]
  const hasOnlyNoise =
    ownHere.length === ownOnBase.length && ownHere.every((line, index) => mayBeNoise(line, ownOnBase[index]!))
  return hasOnlyNoise
    ? unknown('It differs only in what may be noise or a value, such as a timing or an address.')
    : differs("The base's report of it differs.", differenceOf(theirs, ours))
}

/** Equal words may still hide a difference, in what the log does not show. */
function gapIn({ lines, isOnlyTitle }: WholeReport): Likeness | undefined {
  return isOnlyTitle ? unknown('The tool does not say how the test failed.') : gapInLines(lines)
}

export function gapInLines(lines: readonly KeyedLine[]): Likeness | undefined {
  const values = lines.flatMap(({ kind, text }) =>
    kind === 'value' && !ORIGIN_OF_VALUE.test(text) ? text : [],
  )
  if (values.some((text) => MASKED.test(text))) return unknown('A compared value is masked.')
  const isElided = values.some((text) => ELISION.test(text)) && !values.some(isDiff)
  return isElided || lines.some(({ text }) => OUTPUT_CUT.test(text))
    ? unknown('The tool cut its report short.')
    : undefined
}

export function groupBy(
  reports: WholeReport[],
  keyOf: (report: WholeReport) => string,
): Map<string, WholeReport[]> {
  const groups = new Map<string, WholeReport[]>()
  for (const report of reports) {
    const key = keyOf(report)
    if (!groups.get(key)?.push(report)) groups.set(key, [report])
  }
  return groups
}
