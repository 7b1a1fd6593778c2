/**
 * The claim "already on the base". Its proof has two parts:
 *
 * 1. The base's step has a report of the same test or check, and the two are the same from first line to last.
 * 2. The step holds no failure or failed command that the base's lacks.
 */
import { meaningOf } from '../failures/exit-codes.js'
import { wordingOf } from '../lines/normalise.js'
import { clipLine } from '../log/clip.js'
import { MASK } from '../log/redaction/spans.js'
import type { FailedStep, ToolReport } from '../report/analysed-log.js'
import type { BaseDifference } from '../report/report.js'
import { commandOutputOf } from './base/command-output.js'
import { differenceOf } from './base/difference.js'
import { type ReadStep, unmatchedLine } from './base/rest-of-step.js'
import { linesOfReport, type ReportLine } from './base/whole-report.js'
import { lacking, type Proof, proven } from './proof.js'

/** How one report stands to the base's step. `unknown` is for a gap in the proof. */
export interface Likeness extends Proof {
  onBase: 'same' | 'differs' | 'absent' | 'unknown'
  difference?: BaseDifference
}

export interface StepComparison {
  reports: Map<ToolReport, Likeness>
  /** The second part of the proof. */
  nothingElseFails: Proof
}

/** Whether a line of a file on the base is that line here. Undefined if the two commits' diff does not tell. */
export type IsSameLine = (path: string, onBase: number, here: number) => boolean | undefined

interface WholeReport extends ToolReport {
  source: ToolReport
  lines: ReportLine[]
  /** All that must be equal in the two steps. */
  key: string
}

const QUOTED_LENGTH = 100
/** The message of an assertion that compares nothing, such as `expected: <true> but was: <false>`. */
const BARE_ASSERTION = /\b(?:true|false|null|truthy|falsy)\b|AssertionError$/im

export function compareSteps(here: FailedStep, base: FailedStep, isSameLine: IsSameLine): StepComparison {
  const [ours, theirs] = [read(here), read(base)]
  if (!ours || !theirs) {
    const gap = lacking(`${ours ? "The base's step" : 'The step'} printed too much to be compared.`)
    return { reports: new Map(here.reports.map((it) => [it, { ...gap, onBase: 'unknown' }])), nothingElseFails: gap }
  }
  const unpaired = byKey(theirs.reports)
  const timesHere = byKey(ours.reports)
  const likenesses = ours.reports.map((report): Likeness => {
    const equals = unpaired.get(report.key) ?? []
    if (equals.length >= timesHere.get(report.key)!.length) return likenessOfEquals(report, equals, isSameLine)
    if (equals.length > 0) return { ...lacking('It is reported more often than on the base.'), onBase: 'absent' }
    const namesake = theirs.reports.find((it) => !timesHere.has(it.key) && isSameTestOrCheck(it, report))
    if (!namesake) return { ...lacking("The base's step has no report of it."), onBase: 'absent' }
    const difference = differenceOf(namesake.lines, report.lines)
    return { ...lacking("The base's report of it differs."), onBase: 'differs', difference }
  })
  const hasSameReports = ours.reports.length === theirs.reports.length
  return {
    reports: new Map(ours.reports.map((it, index) => [it.source, likenesses[index]!])),
    nothingElseFails: likenesses.every(({ holds }) => holds)
      ? provesNothingElseFails({ ...here, ...ours }, { ...base, ...theirs }, hasSameReports)
      : lacking('Another report in the step is not the same on the base.'),
  }
}

export function read(step: FailedStep): (ReadStep & { reports: WholeReport[] }) | undefined {
  const output = commandOutputOf(step)
  if (!output) return undefined
  const starts = new Set(step.reports.map(({ span }) => span.from))
  const reported: ReadStep['reported'] = new Map()
  const reports = step.reports.flatMap((report) => {
    const lines = linesOfReport(report, output, starts)
    for (const { number } of lines) reported.set(number, report.test === null ? 'check' : 'test')
    const keys = lines.map(({ key, isValue }) => key || (isValue ? ' ' : '')).filter(Boolean)
    const key = JSON.stringify([report.test, report.file, report.ranIn, keys])
    return lines.length > 0 ? { ...report, source: report, lines, key } : []
  })
  return { output, reported, reports }
}

/** Equal words may still hide a difference: in a masked value, or in which of a test's assertions failed. */
function likenessOfEquals(report: WholeReport, equals: WholeReport[], isSameLine: IsSameLine): Likeness {
  const values = report.lines.filter(({ isValue }) => isValue).map(({ text }) => text).join('\n')
  if (values.includes(MASK)) return { ...lacking('A compared value is masked.'), onBase: 'unknown' }
  const same: Likeness = { ...proven("The base's step has the same report."), onBase: 'same' }
  if (report.test === null) return same
  const answersFor = ({ places }: WholeReport): (boolean | undefined)[] =>
    report.places.map(({ path, line }, index) => {
      const onBase = places[index]?.line ?? line
      return isSameLine(path, onBase, line) ?? (onBase === line || undefined)
    })
  const answers = equals.map(answersFor).find((all) => !all.includes(false))
  if (!answers) {
    const index = answersFor(equals[0]!).indexOf(false)
    const [base, here] = [equals[0]!, report].map(({ places }) => [`at ${places[index]?.path}:${places[index]?.line}`])
    return { ...lacking('It fails at another line of code on the base.'), onBase: 'differs', difference: { base: base!, here: here! } }
  }
  const showsSource = report.lines.some(({ key }) => /^>?\||^> /.test(key))
  if (!answers.includes(undefined) || showsSource || !BARE_ASSERTION.test(values)) return same
  return { ...lacking('Its line number differs, and nothing shows that it is the same assertion.'), onBase: 'unknown' }
}

function isSameTestOrCheck(a: WholeReport, b: WholeReport): boolean {
  if (a.test !== null || b.test !== null) return a.test === b.test && a.ranIn === b.ranIn
  return a.file === b.file && a.ranIn === b.ranIn && (a.fingerprint === b.fingerprint || wordingOf(a.lines[0]!.key) === wordingOf(b.lines[0]!.key))
}

type ReadFailedStep = ReadStep & Pick<FailedStep, 'exitCode'>

function provesNothingElseFails(here: ReadFailedStep, base: ReadFailedStep, hasSameReports: boolean): Proof {
  // A job's log does not give the exit code of a wrapped step, and some runners exit with their count of failures.
  const mayCompareCodes = here.exitCode !== null && base.exitCode !== null && hasSameReports
  if (here.exitCode !== base.exitCode && (mayCompareCodes || meaningOf(here.exitCode) !== undefined))
    return lacking(`The step ended with exit code ${here.exitCode}, unlike the base's.`)
  const unmatched = unmatchedLine(here, base, hasSameReports)
  if (!unmatched) return proven("The step printed nothing else that the base's lacks.")
  const { line, isOnBase } = unmatched
  const quoted = `\`${clipLine(line.text.trim().replaceAll('`', "'"), QUOTED_LENGTH)}\``
  return lacking(isOnBase ? `Only the base's step printed ${quoted}.` : `Only this step printed ${quoted}, on line ${line.number}.`)
}

function byKey(reports: WholeReport[]): Map<string, WholeReport[]> {
  const groups = new Map<string, WholeReport[]>()
  for (const report of reports) groups.get(report.key)?.push(report) ?? groups.set(report.key, [report])
  return groups
}
