import type { Failure } from './report.js'

const MAX_FAILURES = 1000
const MAX_TESTS = 20

interface NamedFailures {
  name: string
  failures: readonly Failure[]
  failuresOmitted: number
}

/** One list for many logs: each failure once, with the logs it is in, and each log's first before any second. */
export function mergeFailures(logs: readonly NamedFailures[]): {
  failures: Failure[]
  failuresOmitted: number
} {
  const merged = new Map<string, { failure: Failure; rank: number }>()
  for (const { name, failures } of logs) {
    for (const [rank, failure] of failures.entries()) {
      const key = JSON.stringify([failure.fingerprint, failure.file, failure.line])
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
      known.rank = Math.min(known.rank, rank)
    }
  }
  const ordered = [...merged.values()]
    .sort((a, b) => a.rank - b.rank || b.failure.sources.length - a.failure.sources.length)
    .map(({ failure }) => failure)
  // What the logs left out cannot be compared, and matrix legs mostly leave out the same.
  const leftOut = Math.max(0, ...logs.map((log) => log.failuresOmitted))
  return {
    failures: ordered.slice(0, MAX_FAILURES),
    failuresOmitted: leftOut + Math.max(0, ordered.length - MAX_FAILURES),
  }
}
