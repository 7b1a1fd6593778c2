// Runs end in any order, and a green one leaves no issue behind. So GitHub is asked what later runs made of each job.
import { isLater } from '../../../claims/flaky.js'
import { listJobs, type WorkflowJob } from '../../jobs.js'
import { listRunsLike, type WorkflowRun } from '../../workflow-runs.js'
import { fatesOf, rememberFailedJobs, settledOf } from '../comment/failed-jobs.js'
import { type ReportedJob, resultsOfRun } from '../comment/job-results.js'
import type { RunnerContext } from '../context.js'
import type { IssueState } from './issue-state.js'
import { seriesOf } from './red-jobs.js'

const MAX_RUNS = 5

/** The results, with no verdict in those that a later run overrules. If GitHub does not tell, only the issues do. */
export async function standingResults(
  context: RunnerContext,
  results: readonly ReportedJob[],
  { redJobs, passes }: IssueState,
  runOf: (id: number) => Promise<WorkflowRun>,
): Promise<ReportedJob[]> {
  const failed = results.filter(({ state }) => state === 'failed')
  const fixed = results.filter(
    ({ job, state }) => state === 'passed' && redJobs.some((red) => red.job === job),
  )
  const overruled = failed.filter((result) =>
    [...redJobs, ...passes].some((known) => seriesOf(known) === seriesOf(result) && isLater(known, result)),
  )
  for (const id of new Set([...failed, ...fixed].map(({ runId }) => runId))) {
    const ofRun = [...failed, ...fixed].filter(({ runId }) => runId === id)
    const found = runOf(id).then((run) => findOverruled(context, run, ofRun))
    overruled.push(...(await found.catch(() => [])))
  }
  return results.map((result) => (overruled.includes(result) ? { ...result, state: 'none' } : result))
}

/** Of these results of `run`, the failures that have passed in a later run, and the passes that have failed in one. */
async function findOverruled(
  context: RunnerContext,
  run: WorkflowRun,
  results: readonly ReportedJob[],
): Promise<ReportedJob[]> {
  const laterRuns = (await listRunsLike(context.client, run)).filter(({ id }) => id > run.id)
  const green = laterRuns.find(({ conclusion }) => conclusion === 'success')
  const jobsOf = (of: WorkflowRun): Promise<WorkflowJob[] | null> =>
    listJobs(context.client, of).catch(() => null)
  const step = results.find(({ workflow }) => workflow === undefined)
  const ownJob = step && laterRuns[0] && (await jobsOf(run))?.find(({ id }) => id === context.jobId)
  const overruled: ReportedJob[] = []
  for (const later of laterRuns.filter((other, index) => index < MAX_RUNS || other === green)) {
    const jobs = await jobsOf(later)
    const outcome = later.conclusion === 'success' ? 'success' : 'unknown'
    if (!jobs) {
      if (outcome === 'success') overruled.push(...results.filter(({ state }) => state === 'failed'))
      continue
    }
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
