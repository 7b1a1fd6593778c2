// Runs end in any order, and a green one leaves no issue behind. So GitHub is asked what later runs made of each job.
import { listJobs, type WorkflowJob } from '../../jobs.js'
import { listRunsLike, type WorkflowRun } from '../../workflow-runs.js'
import { fatesOf, rememberFailedJobs, settledOf } from '../comment/failed-jobs.js'
import { type ReportedJob, resultsOfRun } from '../comment/job-results.js'
import type { RunnerContext } from '../context.js'

const MAX_RUNS = 5

/** Of these results of `run`, the failures that have passed in a later run, and the passes that have failed in one. */
export async function findOverruled(
  context: RunnerContext,
  run: WorkflowRun,
  results: readonly ReportedJob[],
): Promise<ReportedJob[]> {
  const { client, jobId } = context
  const laterRuns = (await listRunsLike(client, run)).filter(({ id }) => id > run.id).slice(0, MAX_RUNS)
  const step = results.find(({ workflow }) => workflow === undefined)
  const ownJob =
    step && laterRuns.length > 0 ? (await listJobs(client, run)).find(({ id }) => id === jobId) : undefined
  const overruled: ReportedJob[] = []
  for (const later of laterRuns) {
    const jobs = await listJobs(client, later)
    const outcome = later.conclusion === 'success' ? 'success' : 'unknown'
    const read = { run: later, name: '', outcome, jobs: jobs.map((job) => ({ job, name: '' })) } as const
    const theirs = step
      ? [{ ...step, runId: later.id, state: stateOfStep(ownJob, later, jobs) }]
      : resultsOfRun(context, later.head_sha, read)
    const isOverruled = (result: ReportedJob): boolean =>
      result.state === 'failed'
        ? settledOf(fatesOf(rememberFailedJobs([], [], [result], run.head_sha), theirs, later.head_sha))
            .length > 0
        : theirs.some(({ job, state }) => job === result.job && state === 'failed')
    overruled.push(...results.filter(isOverruled))
  }
  return overruled
}

/** How the step that runs in `ownJob` ended in a later run. If the API does not show that step, the run stands for it. */
function stateOfStep(
  ownJob: WorkflowJob | undefined,
  later: WorkflowRun,
  jobs: readonly WorkflowJob[],
): ReportedJob['state'] {
  const ownStep = ownJob?.steps.find(({ conclusion }) => conclusion === null)
  if (!ownStep) return later.conclusion === 'success' ? 'passed' : 'none'
  const conclusions = jobs
    .filter(({ name }) => name === ownJob?.name)
    .flatMap(({ steps }) => steps.filter(({ name }) => name === ownStep.name))
    .map(({ conclusion }) => conclusion)
  if (conclusions.includes('failure')) return 'failed'
  return conclusions.length > 0 && conclusions.every((conclusion) => conclusion === 'success')
    ? 'passed'
    : 'none'
}
