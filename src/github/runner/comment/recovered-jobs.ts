// An earlier release's comment does not list its failed jobs, and its text may say just `test` for twelve legs. But it
// links to the log of at least one job of each failed run, so GitHub can tell which jobs failed there.
import { listJobs, markTimeouts } from '../../jobs.js'
import { getRunOfJob } from '../../workflow-runs.js'
import type { RunnerContext } from '../context.js'
import { rememberFailedJobs } from './failed-jobs.js'
import { type ReportedJob, resultsOfRun } from './job-results.js'
import type { FailedJob } from '../../comment/memory.js'
import type { MarkedComment } from './own-comments.js'

const JOB_LINK = /\/actions\/runs\/(\d+)\/job\/(\d+)\)/g
const MAX_RUNS = 20

/** Throws if a run cannot be read, since the others' failures would then pass for all. */
export async function recoverFailedJobs(
  context: RunnerContext,
  { body, marker: { commit } }: MarkedComment,
  current: readonly ReportedJob[],
): Promise<FailedJob[]> {
  const jobOfRun = new Map([...body.matchAll(JOB_LINK)].map(([, run, job]) => [run, Number(job)]))
  if (jobOfRun.size > MAX_RUNS) return []
  const results: ReportedJob[] = []
  for (const jobId of jobOfRun.values()) results.push(...(await readAttemptWith(context, commit, jobId)))
  // Only the names of the current results have been redacted.
  const nameOf = ({ job }: ReportedJob): string => current.find((result) => result.job === job)?.name ?? ''
  return rememberFailedJobs(
    [],
    [],
    results.map((result) => ({ ...result, name: nameOf(result) })),
    commit,
  )
}

/** The results of the attempt that has this job. None if the run is of another commit, as one that a log quotes. */
async function readAttemptWith(
  context: RunnerContext,
  commit: string,
  jobId: number,
): Promise<ReportedJob[]> {
  const run = await getRunOfJob(context.client, jobId)
  if (run.head_sha !== commit) return []
  const listed = await listJobs(context.client, run)
  await markTimeouts(context.client, listed)
  const jobs = listed.map((job) => ({ job, name: '' }))
  return resultsOfRun(context, commit, { run, jobs, outcome: 'unknown', name: '' })
}
