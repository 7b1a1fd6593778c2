/** Stores a report's order of failures with its logs, so that `--failure N` is its Nth FAIL line. */
import { isDeepStrictEqual } from 'node:util'
import { mergeKey } from '../report/merge.js'
import type { Failure, Report } from '../report/report.js'
import { factsOf, readFacts, type StoredFacts, type StoredLog, writeFacts } from './store.js'

/** The stored logs of a report, by their source's `file`. */
export type StoredSources = ReadonlyMap<string | null | undefined, StoredLog>

/** The stored log that holds a failure's `logRange`. */
export function logOfFailure(
  failure: Failure,
  { sources }: Report,
  logs: StoredSources,
): StoredLog | undefined {
  return logs.get(sources.find(({ name }) => name === failure.sources[0])?.file)
}

/** The report's failures as they are kept with one of its logs. For those in `own`, its own lines are used. */
export function failuresToStore(
  report: Report,
  logs: StoredSources,
  { id }: StoredLog,
  own: readonly Failure[] = [],
): StoredFacts['failures'] {
  const ownLines = new Map(own.map((failure) => [mergeKey(failure), failure.logRange]))
  return report.failures.map((failure) => {
    const home = logOfFailure(failure, report, logs)?.id
    if (home === id) return failure.logRange
    const elsewhere = home && failure.logRange ? { ...failure.logRange, id: home } : null
    return ownLines.get(mergeKey(failure)) ?? elsewhere
  })
}

/** For logs that were digested again, perhaps alone or with other options. Returns warnings. */
export function renumber(report: Report, logs: readonly StoredLog[]): string[] {
  const byFile = new Map(logs.map((log) => [log.file, log]))
  return logs.flatMap((log) => {
    const failures = failuresToStore(report, byFile, log)
    const isCurrent = isDeepStrictEqual(failures, readFacts(log)?.failures)
    return isCurrent ? [] : writeFacts(log, { ...factsOf(log), failures })
  })
}
