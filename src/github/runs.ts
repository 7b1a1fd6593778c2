import { type Api, withApi } from './api.js'
import type { GitHubContext, WorkflowRun } from './context.js'

export interface Run extends WorkflowRun {
  name?: string | null
  status: string | null
  conclusion: string | null
  run_attempt?: number
  html_url: string
}

export interface Job {
  id: number
  name: string
  url: string | null
  /** `skipped` also stands for every other conclusion that is neither good nor bad. */
  state: 'success' | 'failure' | 'timed-out' | 'cancelled' | 'skipped' | 'unfinished'
  /** The step that failed, or that was running when time ran out. */
  step: string | null
  durationMs: number | null
}

type ApiJob = Awaited<ReturnType<Api['rest']['actions']['getJobForWorkflowRun']>>['data']

const STATES: Record<string, Job['state']> = {
  success: 'success',
  failure: 'failure',
  timed_out: 'timed-out',
  cancelled: 'cancelled',
}
/** Other events can name the base branch, yet run the code of a pull request. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch']
/** `timeout-minutes` is a whole number. */
const SHORTEST_TIMEOUT_MS = 60_000
const MAX_TIMEOUT_LOOKUPS = 64

export async function getRun(context: GitHubContext, id: number): Promise<Run> {
  const { data } = await withApi(context, (api) =>
    api.rest.actions.getWorkflowRun({ ...context.repository, run_id: id }),
  )
  return data
}

/** The latest run of the same workflow that tested `branch` itself and was not cut short. */
export async function findBaseRun(context: GitHubContext, run: Run, branch: string): Promise<Run | null> {
  const { owner, repo } = context.repository
  const { data } = await withApi(context, (api) =>
    api.rest.actions.listWorkflowRuns({
      owner,
      repo,
      workflow_id: run.workflow_id,
      branch,
      status: 'completed',
      exclude_pull_requests: true,
      per_page: 50,
    }),
  )
  const isOfBranch = (other: Run): boolean =>
    other.head_branch === branch &&
    other.head_repository?.full_name === `${owner}/${repo}` &&
    BRANCH_EVENTS.includes(other.event)
  // A run of the base branch itself is compared with the one before it.
  const before = isOfBranch(run) ? run.id : Infinity
  const wasCutShort = ({ conclusion }: Run): boolean => conclusion === 'cancelled' || conclusion === 'skipped'
  return data.workflow_runs.find((it) => it.id < before && isOfBranch(it) && !wasCutShort(it)) ?? null
}

/** The jobs of the run's latest attempt. */
export async function listJobs(context: GitHubContext, run: Run): Promise<Job[]> {
  const jobs = await withApi(context, (api) =>
    api.paginate(api.rest.actions.listJobsForWorkflowRunAttempt, {
      ...context.repository,
      run_id: run.id,
      attempt_number: run.run_attempt ?? 1,
      per_page: 100,
    }),
  )
  return jobs.map(describe)
}

export function hasFailed(job: Job): job is Job & { state: 'failure' | 'timed-out' } {
  return job.state === 'failure' || job.state === 'timed-out'
}

/**
 * GitHub concludes a job that ran into its `timeout-minutes` as cancelled, and says why only in an
 * annotation. Corrects the state of such jobs.
 */
export async function markTimeouts(context: GitHubContext, jobs: Job[]): Promise<void> {
  const longestFirst = jobs
    .filter((job) => job.state === 'cancelled' && (job.durationMs ?? 0) >= SHORTEST_TIMEOUT_MS)
    .sort((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0))
  for (const job of longestFirst.slice(0, MAX_TIMEOUT_LOOKUPS)) {
    const { data } = await withApi(context, (api) =>
      api.rest.checks.listAnnotations({ ...context.repository, check_run_id: job.id, per_page: 100 }),
    )
    if (data.some(({ message }) => message?.includes('exceeded the maximum execution time'))) {
      job.state = 'timed-out'
    }
  }
}

function describe(job: ApiJob): Job {
  const stepThat = (conclusion: string): string | undefined =>
    job.steps?.find((step) => step.conclusion === conclusion)?.name
  return {
    id: job.id,
    name: job.name,
    url: job.html_url,
    state: job.conclusion === null ? 'unfinished' : (STATES[job.conclusion] ?? 'skipped'),
    step: stepThat('failure') ?? stepThat('cancelled') ?? null,
    durationMs: job.completed_at ? Date.parse(job.completed_at) - Date.parse(job.started_at) : null,
  }
}
