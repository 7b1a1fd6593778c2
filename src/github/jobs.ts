import type { KnownStep } from '../failures/findings.js'
import { RUNNER_FAULT } from '../lines/vocabulary/runner.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Outcome } from '../report/report.js'
import { type GitHubClient, type Octokit, withApi } from './client.js'
import type { WorkflowRun } from './workflow-runs.js'

export interface WorkflowJob {
  id: number
  name: string
  url: string | null
  run: WorkflowRun
  /** `skipped` also stands for every other conclusion that is neither good nor bad. */
  state: 'success' | 'failure' | 'timed-out' | 'cancelled' | 'skipped' | 'unfinished'
  /** The steps that failed the job, or the one that ran when it was stopped. A tolerated step is not one. */
  failedSteps: KnownStep[]
  /** All its steps, in order. One that was allowed to fail counts as passed. */
  steps: JobStep[]
  /** The names of its skipped steps, unless a step that passed has the same. */
  skippedSteps: string[]
  /** In milliseconds since 1970. */
  startedAt: number
  durationMs: number | null
  /** GitHub's words, if the job failed because its runner was lost. Its log does not have them. */
  lostRunner?: string | undefined
}

export interface JobStep {
  name: string
  /** Null while it runs or waits. */
  conclusion: string | null
  startedAt: number | null
}

/** A workflow run with all its jobs, and the logs of those that failed. The names are those of sources, redacted. */
export interface ReadRun {
  run: WorkflowRun
  name: string
  outcome: Outcome
  jobs: readonly { job: WorkflowJob; name: string; log?: AnalysedLog | undefined }[]
}

type ApiJob = Awaited<ReturnType<Octokit['rest']['actions']['getJobForWorkflowRun']>>['data']

const STATES: Record<string, WorkflowJob['state']> = {
  success: 'success',
  failure: 'failure',
  timed_out: 'timed-out',
  cancelled: 'cancelled',
}
/** `timeout-minutes` is a whole number. */
const SHORTEST_TIMEOUT_MS = 60_000
const MAX_LOOKUPS = 64

/** The jobs of the attempt that `run` describes. */
export async function listJobs(client: GitHubClient, run: WorkflowRun): Promise<WorkflowJob[]> {
  const jobs = await withApi(client, (api) =>
    api.paginate(api.rest.actions.listJobsForWorkflowRunAttempt, {
      ...client.repository,
      run_id: run.id,
      attempt_number: run.run_attempt ?? 1,
      per_page: 100,
    }),
  )
  return jobs.filter((job) => !isFailedCheck(job)).map((job) => workflowJobOf(job, run))
}

/**
 * GitHub lists a check run that a step posted, such as a test report, among the jobs of some run of the commit.
 * A job that failed before its first step differs from that by the labels of its `runs-on`, or by its runner.
 */
function isFailedCheck({ conclusion, steps = [], labels = [], runner_id }: ApiJob): boolean {
  return (
    conclusion === 'failure' && steps.length === 0 && labels.length === 0 && typeof runner_id !== 'number'
  )
}

export function hasJobFailed({ state }: WorkflowJob): boolean {
  return state === 'failure' || state === 'timed-out'
}

/**
 * GitHub concludes a job that ran into its `timeout-minutes` as cancelled, and says why only in an
 * annotation. Corrects the state of such jobs.
 */
export async function markTimeouts(client: GitHubClient, jobs: readonly WorkflowJob[]): Promise<void> {
  const longestFirst = jobs
    .filter((job) => job.state === 'cancelled' && (job.durationMs ?? 0) >= SHORTEST_TIMEOUT_MS)
    .sort((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0))
  for (const job of longestFirst.slice(0, MAX_LOOKUPS)) {
    const messages = await listAnnotations(client, job)
    if (messages.some((text) => text.includes('exceeded the maximum execution time'))) job.state = 'timed-out'
  }
}

/** A job whose runner was lost fails without a failed step, and GitHub says why only in an annotation. */
export async function markLostRunners(client: GitHubClient, jobs: readonly WorkflowJob[]): Promise<void> {
  const unexplained = jobs.filter(({ state, failedSteps }) => state === 'failure' && failedSteps.length === 0)
  for (const job of unexplained.slice(0, MAX_LOOKUPS)) {
    job.lostRunner = (await listAnnotations(client, job)).find((text) => RUNNER_FAULT.test(text))
  }
}

async function listAnnotations(client: GitHubClient, { id }: WorkflowJob): Promise<string[]> {
  const { data } = await withApi(client, (api) =>
    api.rest.checks.listAnnotations({ ...client.repository, check_run_id: id, per_page: 100 }),
  )
  return data.map(({ message }) => message ?? '')
}

function workflowJobOf(job: ApiJob, run: WorkflowRun): WorkflowJob {
  const failedSteps = (job.steps ?? []).filter(
    ({ conclusion }) => conclusion === 'failure' || conclusion === 'cancelled',
  )
  const namesOf = (wanted: string): string[] =>
    (job.steps ?? []).filter(({ conclusion }) => conclusion === wanted).map(({ name }) => name)
  const passedSteps = new Set(namesOf('success'))
  return {
    id: job.id,
    name: job.name,
    url: job.html_url,
    run,
    state: job.conclusion === null ? 'unfinished' : (STATES[job.conclusion] ?? 'skipped'),
    failedSteps: failedSteps.map(({ name, started_at, completed_at }) => ({
      name,
      startedAt: started_at ? Date.parse(started_at) : null,
      completedAt: completed_at ? Date.parse(completed_at) : null,
    })),
    steps: (job.steps ?? []).map(({ name, conclusion, started_at }) => ({
      name,
      conclusion,
      startedAt: started_at ? Date.parse(started_at) : null,
    })),
    skippedSteps: namesOf('skipped').filter((name) => !passedSteps.has(name)),
    startedAt: Date.parse(job.started_at),
    durationMs: job.completed_at ? Date.parse(job.completed_at) - Date.parse(job.started_at) : null,
  }
}
