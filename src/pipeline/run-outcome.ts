import { hasJobFailed, type WorkflowJob } from '../github/jobs.js'
import type { WorkflowRun } from '../github/workflow-runs.js'
import type { Outcome } from '../report/report.js'

/** How a run ended, or stands. `isOwnRun` says that one of its unfinished jobs is the caller. */
export function outcomeOfRun(run: WorkflowRun, jobs: readonly WorkflowJob[], isOwnRun: boolean): Outcome {
  const states = jobs.map(({ state }) => state)
  // A job that failed in a run that passed was allowed to, by `continue-on-error`. The API does not say which jobs
  // have that, so a last job, which never sees its own run end, takes such a job for a failure.
  if (run.conclusion === 'success') return 'success'
  if (jobs.some(hasJobFailed) || run.conclusion === 'failure' || run.conclusion === 'startup_failure')
    return 'failure'
  if (run.conclusion === 'timed_out') return 'timed-out'
  if (run.conclusion === 'cancelled' || states.includes('cancelled')) return 'cancelled'
  return isOwnRun && !hasOtherUnfinishedJobs(jobs) && states.includes('success') ? 'success' : 'unknown'
}

export function hasOtherUnfinishedJobs(jobsOfOwnRun: readonly WorkflowJob[]): boolean {
  return jobsOfOwnRun.filter(({ state }) => state === 'unfinished').length > 1
}
