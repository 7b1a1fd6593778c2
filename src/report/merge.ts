import { isCertain } from './advice.js'
import type { AnalysedLog, JobTimes } from './analysed-log.js'
import { orderByCause } from './order.js'
import type { Failure, Source, VersionChange } from './report.js'

const MAX_FAILURES = 1000
const MAX_TESTS = 1000

interface NamedFailures extends Pick<AnalysedLog, 'failures' | 'failuresOmitted' | 'times'> {
  name: string
}

interface MergedFailure {
  failure: Failure
  /** Its best place in any log's own order. */
  rank: number
  /** Every job that has it started after another job had failed. */
  isLate: boolean
  /** When the first job that has it failed. */
  failedAt: number
}

/** Failures with one key are the same failure, whichever log they are in. */
export function mergeKey({ fingerprint, file, line }: Failure): string {
  return JSON.stringify([fingerprint, file, line])
}

/** One list for many logs: each failure once, with its cause and the logs it is in. */
export function mergeFailures(logs: readonly NamedFailures[]): {
  failures: Failure[]
  failuresOmitted: number
} {
  const merged = new Map<string, MergedFailure>()
  const allTimes = logs.flatMap(({ times }) => times ?? [])
  for (const { name, failures, times } of logs) {
    const isLate = startedAfterAFailure(times, allTimes)
    const failedAt = times?.failedAt ?? Number.MAX_SAFE_INTEGER
    for (const [rank, failure] of failures.entries()) {
      const key = mergeKey(failure)
      const known = merged.get(key)
      if (known === undefined) {
        merged.set(key, { failure: { ...failure, sources: [name] }, rank, isLate, failedAt })
        continue
      }
      const same = known.failure
      same.count =
        same.sources.at(-1) === name ? same.count + failure.count : Math.max(same.count, failure.count)
      if (same.sources.at(-1) !== name) same.sources.push(name)
      same.tests = [...new Set([...same.tests, ...failure.tests])].slice(
        0,
        Math.max(MAX_TESTS, same.tests.length),
      )
      mergeMarks(same, failure)
      known.rank = Math.min(known.rank, rank)
      known.isLate &&= isLate
      known.failedAt = Math.min(known.failedAt, failedAt)
    }
  }
  const ordered = [...merged.values()].sort(likeliestFirst).map(({ failure }) => failure)
  const consequences = new Set([...merged.values()].filter(isConsequence).map(({ failure }) => failure))
  // What the logs left out cannot be compared, and matrix legs mostly leave out the same.
  const leftOut = Math.max(0, ...logs.map((log) => log.failuresOmitted))
  return {
    failures: orderByCause(ordered.slice(0, MAX_FAILURES), consequences),
    failuresOmitted: leftOut + Math.max(0, ordered.length - MAX_FAILURES),
  }
}

/** Neither the API nor a log says which jobs a job `needs`, but it can start only after they have ended. */
function startedAfterAFailure(job: JobTimes | undefined, all: readonly JobTimes[]): boolean {
  return all.some(({ run, failedAt }) => job !== undefined && run === job.run && failedAt < job.startedAt)
}

/** Each log's first failure comes before any log's second. The other terms decide between the logs. */
function likeliestFirst(a: MergedFailure, b: MergedFailure): number {
  return (
    a.rank - b.rank ||
    Number(a.isLate) - Number(b.isLate) ||
    Number(isCertain(b.failure)) - Number(isCertain(a.failure)) ||
    b.failure.sources.length - a.failure.sources.length ||
    a.failedAt - b.failedAt
  )
}

/**
 * A gate says `Some jobs failed`, and a publisher `No files were found`. A job that was merely queued starts late
 * too, so a tool's report of a test or of a place in the code does not count.
 */
function isConsequence({ failure, isLate }: MergedFailure): boolean {
  return isLate && !(isCertain(failure) && (failure.tests.length > 0 || failure.file !== null))
}

/** An excuse holds only if it holds in every log. */
function mergeMarks(merged: Failure, other: Failure): void {
  if (merged.onBase !== other.onBase)
    merged.onBase = [merged.onBase, other.onBase].includes('new') ? 'new' : null
  merged.differsFromBase ||= other.differsFromBase
  merged.baseDifference ??= other.baseDifference
  merged.transient &&= other.transient
  merged.flaky &&= other.flaky
  merged.flakedBefore ??= other.flakedBefore
  merged.knownFlake &&= other.knownFlake
  merged.flakedOn = [...new Set([...merged.flakedOn, ...other.flakedOn])]
  if (merged.changed.length === 0) merged.changed = other.changed
}

export function mergeFlakyTests(sources: readonly Pick<Source, 'flakyTests'>[]): string[] {
  return [...new Set(sources.flatMap(({ flakyTests }) => flakyTests))]
}

/** Each change once; every log's first, which is the likeliest to matter, before any log's second. */
export function mergeDrift(sources: readonly Pick<Source, 'drift'>[]): VersionChange[] {
  const changes = sources
    .flatMap(({ drift }) => drift.map((change, turn) => ({ change, turn })))
    .sort((a, b) => a.turn - b.turn)
  return [...new Map(changes.map(({ change }) => [JSON.stringify(change), change])).values()]
}
