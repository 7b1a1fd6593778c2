/** Compares a run with an earlier, failing one of the same command: what is fixed, what remains, what is new. */
import { estimateTokens } from '../digest/tokens.js'
import { clipLine } from '../log/clip.js'
import type { AnalysedLog } from './analysed-log.js'
import { buildReport } from './build.js'
import type { Failure, Progress, ProgressItem, Report } from './report.js'
import { joinPresent, placeOf, singleLine } from './text.js'

type Occurrence = Failure & { test: string | null }

/** What makes two occurrences the same, the strictest first. A test may fail in new words, and lines shift. */
const IDENTITIES: ((occurrence: Occurrence) => unknown)[] = [
  ({ test, file, line, fingerprint }) => [test, file, line, fingerprint],
  ({ test, file, fingerprint }) => [test ?? fingerprint, file],
  ({ test, file, fingerprint }) => test ?? [fingerprint, file],
]
const KINDS = ['new', 'fixed', 'remaining', 'unchecked'] as const
const SHARE_OF_BUDGET = 1 / 4
const MAX_LISTED = 10
const MAX_ITEM_LENGTH = 160

function occurrencesOf(failures: readonly Failure[]): Set<Occurrence> {
  const testsOf = ({ tests }: Failure): (string | null)[] => (tests.length > 0 ? tests : [null])
  return new Set(failures.flatMap((failure) => testsOf(failure).map((test) => ({ ...failure, test }))))
}

function progressSince(earlier: readonly Failure[], report: Report): Progress {
  const [gone, added] = [occurrencesOf(earlier), occurrencesOf(report.failures)]
  const current = [...added]
  for (const identityOf of IDENTITIES) {
    const keyOf = (occurrence: Occurrence): string => JSON.stringify(identityOf(occurrence))
    const unpaired = new Map<string, Occurrence[]>()
    for (const old of gone) unpaired.set(keyOf(old), [...(unpaired.get(keyOf(old)) ?? []), old])
    for (const occurrence of added) {
      const old = unpaired.get(keyOf(occurrence))?.shift()
      if (old && gone.delete(old)) added.delete(occurrence)
    }
  }
  const items = (occurrences: Occurrence[]): ProgressItem[] =>
    occurrences.map(({ file, line, type, message, test }) => ({ file, line, type, message, test }))
  return {
    fixed: items([...gone].filter((old) => wasChecked(old, report))),
    remaining: items(current.filter((occurrence) => !added.has(occurrence))),
    new: items([...added]),
    unchecked: items([...gone].filter((old) => !wasChecked(old, report))),
  }
}

/** A test that no longer fails is not fixed if the run ended, say at a syntax error, before it got there. */
function wasChecked({ test }: Occurrence, { outcome, failures, failuresOmitted }: Report): boolean {
  if (outcome === 'timed-out' || outcome === 'cancelled' || failuresOmitted > 0) return false
  return test === null || failures.length === 0 || failures.some(({ tests }) => tests.length > 0)
}

/** The counts, then items of each kind in turn while there is room. */
function progressText(progress: Progress, budget: number): string {
  const { fixed, remaining, unchecked } = progress
  const counts = joinPresent(', ', [
    `${fixed.length} fixed, ${remaining.length} remaining, ${progress.new.length} new`,
    unchecked.length > 0 && `${unchecked.length} unchecked`,
  ])
  const listed = KINDS.map((): string[] => [])
  const text = (): string => `\nSince the baseline: ${counts}\n${listed.flat().join('')}`
  for (let turn = 0; turn < MAX_LISTED; turn++) {
    for (const [index, kind] of KINDS.entries()) {
      const item = progress[kind][turn]
      if (!item) continue
      const words = singleLine(joinPresent(' ', [placeOf(item), item.test ?? item.message]))
      listed[index]!.push(`   ${kind}: ${clipLine(words, MAX_ITEM_LENGTH)}\n`)
      if (estimateTokens(text()) > budget) listed[index]!.pop()
    }
  }
  return text()
}

/** As `buildReport`. Given an earlier run's failures, the digest ends with the progress since, within its budget. */
export function buildReportSince(
  earlier: readonly Failure[] | undefined,
  logs: readonly AnalysedLog[],
  maxTokens: number,
): Report {
  const whole = buildReport(logs, maxTokens)
  if (!earlier) return whole
  const progress = progressSince(earlier, whole)
  const text = progressText(progress, (maxTokens || Infinity) * SHARE_OF_BUDGET)
  const report = maxTokens === 0 ? whole : buildReport(logs, maxTokens - estimateTokens(text))
  return { ...report, digest: report.digest + text, progress }
}
