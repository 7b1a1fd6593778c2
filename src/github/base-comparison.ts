import type { Failure } from '../report/report.js'
import type { GitHubContext } from './context.js'
import type { JobLog, JobReader } from './job-reader.js'
import { findBaseRun, listJobs, type Run } from './runs.js'

export interface Comparison {
  run: Run
  branch: string
  logs: readonly JobLog[]
  reader: JobReader
}

/** Sets `onBase` where the latest run of the base branch gives a certain answer. False if it has no run. */
export async function compareWithBase(
  context: GitHubContext,
  failures: Failure[],
  { run, branch, logs, reader }: Comparison,
): Promise<boolean> {
  const baseRun = await findBaseRun(context, run, branch)
  if (!baseRun) return false
  const baseJobs = await listJobs(context, baseRun)
  const baseLogs = await reader.read(baseRun, baseJobs)
  const onBase = jobsByFingerprint(baseLogs)
  const here = jobsByFingerprint(logs)

  // The jobs of which we know every failure.
  const known = new Set(baseJobs.filter(({ state }) => state === 'success').map(({ id }) => id))
  for (const { job, log, wasRead } of baseLogs) if (wasRead && log.failuresOmitted === 0) known.add(job.id)
  const isKnown = (name: string): boolean => {
    const matching = baseJobs.filter((job) => job.name === name)
    return matching.length > 0 && matching.every(({ id }) => known.has(id))
  }

  for (const failure of failures) {
    const names = here.get(failure.fingerprint)
    if (!names) continue
    if (onBase.has(failure.fingerprint)) failure.onBase = 'also-fails'
    else if (names.every(isKnown)) failure.onBase = 'new'
  }
  return true
}

function jobsByFingerprint(logs: readonly JobLog[]): Map<string, string[]> {
  const names = new Map<string, string[]>()
  for (const { job, log } of logs.filter(({ wasRead }) => wasRead)) {
    for (const { fingerprint } of log.failures) {
      names.set(fingerprint, [...(names.get(fingerprint) ?? []), job.name])
    }
  }
  return names
}
