/** The first part of the proof of "already on the base": the base's step has the same report, from first line to last. */
import { OUTPUT_CUT } from '../../lines/vocabulary/uneventful.js'
import type { ToolReport } from '../../report/analysed-log.js'
import type { BaseDifference } from '../../report/report.js'
import { lacking, type Proof, proven } from '../proof.js'
import { differenceOf } from './difference.js'
import type { WholeReport } from './read-step.js'

/** How a report stands to the base's step. `unknown` is for a gap in the proof. */
export interface Likeness extends Proof {
  onBase: 'same' | 'differs' | 'absent' | 'unknown'
  difference?: BaseDifference
}

/** Whether a line of a file on the base is that line here. Undefined if the two commits' diff does not tell. */
export type IsSameLine = (path: string, onBase: number, here: number) => boolean | undefined

export const unknown = (reason: string): Likeness => ({ ...lacking(reason), onBase: 'unknown' })
export const absent = (reason: string): Likeness => ({ ...lacking(reason), onBase: 'absent' })
const differs = (reason: string, difference: BaseDifference): Likeness => ({
  ...lacking(reason),
  onBase: 'differs',
  difference,
})
const SAME: Likeness = { ...proven("The base's step has the same report."), onBase: 'same' }

/** `***` hides a secret, except in a rule or in ScalaTest's `*** FAILED ***`. */
const MASKED = /(?<!\*|FAILED )\*{3}(?!\*| FAILED)/
/** The message of an assertion that compares nothing, such as `expected: <true> but was: <false>`. */
const BARE_ASSERTION = /\b(?:true|false|null|truthy|falsy)\b|AssertionError$/i

export function likenessesOf(
  here: WholeReport[],
  base: WholeReport[],
  isSameLine: IsSameLine,
): Map<ToolReport, Likeness> {
  const [ours, theirs] = [groupBy(here, ({ key }) => key), groupBy(base, ({ key }) => key)]
  const [oursBySubject, theirsBySubject] = [groupBy(here, subjectOf), groupBy(base, subjectOf)]
  const timesIn = (groups: Map<string, WholeReport[]>, report: WholeReport): number =>
    groups.get(subjectOf(report))?.length ?? 0
  const likenessOf = (report: WholeReport): Likeness => {
    const equals = theirs.get(report.key) ?? []
    // Tests of one name and file cannot be told apart, so one more of them makes all new.
    const hasNewNamesake =
      report.found.test !== null && timesIn(oursBySubject, report) > timesIn(theirsBySubject, report)
    if (equals.length >= ours.get(report.key)!.length && !hasNewNamesake)
      return likenessOfEquals(report, equals, isSameLine)
    if (equals.length > 0) return absent('It is reported more often than on the base.')
    const namesake = theirsBySubject.get(subjectOf(report))?.find(({ key }) => !ours.has(key))
    return namesake
      ? differs("The base's report of it differs.", differenceOf(namesake.lines, report.lines))
      : absent("The base's step has no report of it.")
  }
  return new Map(here.map((report) => [report.found, likenessOf(report)]))
}

/** The test that a report is about; or the check, which is the same in words that differ only in names and values. */
function subjectOf({ found: { testKey, testFile, file, ranIn, wording } }: WholeReport): string {
  return JSON.stringify(testKey === null ? [ranIn, file, wording] : [ranIn, testFile, testKey])
}

/** Equal words may still hide a difference: in what was masked or cut, or in which of a test's assertions failed. */
function likenessOfEquals(report: WholeReport, equals: WholeReport[], isSameLine: IsSameLine): Likeness {
  const { lines, found } = report
  const values = lines.filter(({ kind }) => kind === 'value').map(({ text }) => text)
  if (values.some((text) => MASKED.test(text))) return unknown('A compared value is masked.')
  if (lines.some(({ text }) => OUTPUT_CUT.test(text))) return unknown('The tool cut its report short.')
  if (found.test === null) return SAME

  const answersFor = (other: WholeReport): (boolean | undefined)[] =>
    found.places.map(({ path, line }, index) =>
      isSameLine(path, other.found.places[index]?.line ?? line, line),
    )
  const equal = equals.find((other) => !answersFor(other).includes(false))
  if (!equal) {
    const index = answersFor(equals[0]!).indexOf(false)
    const placeIn = ({ places }: ToolReport): string[] =>
      places.slice(index, index + 1).map(({ path, line }) => `at ${path}:${line}`)
    return differs('It fails at other code on the base.', {
      base: placeIn(equals[0]!.found),
      here: placeIn(found),
    })
  }
  if (found.places.length > 0 && !answersFor(equal).includes(undefined)) return SAME

  // Without the diff, the report itself must show that the assertion is the same.
  const codeOf = (it: WholeReport): string =>
    it.lines.map(({ kind, key }) => (kind === 'later-code' ? key : '')).join('')
  if (codeOf(report) !== codeOf(equal))
    return unknown("Its code differs below the failing line, and the commits' diff could not be read.")
  const hasMoved = found.places.some(({ line }, index) => line !== equal.found.places[index]?.line)
  const showsCode = lines.some(({ kind, text }) => kind === 'code' || text.startsWith('> '))
  return hasMoved && !showsCode && values.some((text) => BARE_ASSERTION.test(text))
    ? unknown("Its line number differs, and the commits' diff could not be read.")
    : SAME
}

function groupBy(reports: WholeReport[], keyOf: (report: WholeReport) => string): Map<string, WholeReport[]> {
  const groups = new Map<string, WholeReport[]>()
  for (const report of reports) {
    const key = keyOf(report)
    if (!groups.get(key)?.push(report)) groups.set(key, [report])
  }
  return groups
}
