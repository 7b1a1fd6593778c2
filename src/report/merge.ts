import { orderByCause } from './order.js'
import type { Failure, Source, VersionChange } from './report.js'

const MAX_FAILURES = 1000
const MAX_TESTS = 1000

interface NamedFailures {
  name: string
  failures: readonly Failure[]
  failuresOmitted: number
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
  const merged = new Map<string, { failure: Failure; rank: number }>()
  for (const { name, failures } of logs) {
    for (const [rank, failure] of failures.entries()) {
      const key = mergeKey(failure)
      const known = merged.get(key)
      if (known === undefined) {
        merged.set(key, { failure: { ...failure, sources: [name] }, rank })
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
    }
  }
  // Each log's first failure comes before any log's second.
  const ordered = [...merged.values()]
    .sort((a, b) => a.rank - b.rank || b.failure.sources.length - a.failure.sources.length)
    .map(({ failure }) => failure)
  // What the logs left out cannot be compared, and matrix legs mostly leave out the same.
  const leftOut = Math.max(0, ...logs.map((log) => log.failuresOmitted))
  return {
    failures: orderByCause(ordered.slice(0, MAX_FAILURES)),
    failuresOmitted: leftOut + Math.max(0, ordered.length - MAX_FAILURES),
  }
}

/** An excuse holds only if it holds in every log. */
function mergeMarks(merged: Failure, other: Failure): void {
  if (merged.onBase !== other.onBase)
    merged.onBase = [merged.onBase, other.onBase].includes('new') ? 'new' : null
  merged.transient &&= other.transient
  merged.flaky &&= other.flaky
  merged.flakedBefore ??= other.flakedBefore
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
