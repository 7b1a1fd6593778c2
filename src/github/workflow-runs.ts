import { type GitHubClient, repositoryName, withApi } from './client.js'
import type { ApiPullRequest } from './pull-request.js'

/** One attempt of a workflow run: the fields we read, which the REST API and the `workflow_run` event share. */
export interface WorkflowRun {
  id: number
  name?: string | null
  workflow_id: number
  run_attempt?: number
  event: string
  /** Null until the run has ended. */
  conclusion: string | null
  html_url: string
  head_sha: string
  head_branch: string | null
  head_repository: { full_name: string } | null
  pull_requests: ApiPullRequest[] | null
}

/** Other events can name the base branch, yet run the code of a pull request. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch']

/** By default the run's latest attempt. */
export async function getWorkflowRun(
  client: GitHubClient,
  id: number,
  attempt?: number,
): Promise<WorkflowRun> {
  const run = { ...client.repository, run_id: id }
  const { data } = await withApi<{ data: WorkflowRun }>(client, ({ rest: { actions } }) =>
    attempt === undefined
      ? actions.getWorkflowRun(run)
      : actions.getWorkflowRunAttempt({ ...run, attempt_number: attempt }),
  )
  return data
}

/** The attempt that a job ran in. */
export async function getRunOfJob(client: GitHubClient, jobId: number): Promise<WorkflowRun> {
  const { data: job } = await withApi(client, (api) =>
    api.rest.actions.getJobForWorkflowRun({ ...client.repository, job_id: jobId }),
  )
  return getWorkflowRun(client, job.run_id, job.run_attempt)
}

/** The base of a run that has no pull request. */
export async function getDefaultBranch(client: GitHubClient): Promise<string> {
  return (await withApi(client, (api) => api.rest.repos.get(client.repository))).data.default_branch
}

/** The recent runs of the same workflow that tested `branch` itself and were not cut short, newest first. */
export async function listBaseRuns(
  client: GitHubClient,
  run: WorkflowRun,
  branch: string,
): Promise<WorkflowRun[]> {
  const runs = await listRunsOfBranch(client, { workflow_id: run.workflow_id, branch, status: 'completed' })
  // A run of the base branch itself is compared with those before it.
  const before = isOfBranch(client, run, branch) ? run.id : Infinity
  return runs.filter(
    ({ id, conclusion }) => id < before && conclusion !== 'cancelled' && conclusion !== 'skipped',
  )
}

/** The recent runs that have the workflow, branch and event of `run`, newest first. */
export function listRunsLike(
  client: GitHubClient,
  run: WorkflowRun,
  status?: 'success',
): Promise<WorkflowRun[]> {
  const { workflow_id, head_branch, event } = run
  return listRunsOfBranch(client, { workflow_id, branch: head_branch ?? '', event, status })
}

/** Whether the run tested this repository's `branch` itself. A fork's branch may have the same name. */
export function isOfBranch(client: GitHubClient, run: WorkflowRun, branch: string): boolean {
  return (
    run.head_branch === branch &&
    run.head_repository?.full_name.toLowerCase() === repositoryName(client).toLowerCase() &&
    BRANCH_EVENTS.includes(run.event)
  )
}

async function listRunsOfBranch(
  client: GitHubClient,
  filter: {
    workflow_id: number
    branch: string
    event?: string
    status: 'completed' | 'success' | undefined
  },
): Promise<WorkflowRun[]> {
  const query = { ...client.repository, ...filter, exclude_pull_requests: true, per_page: 50 }
  const { data } = await withApi(client, (api) => api.rest.actions.listWorkflowRuns(query))
  return data.workflow_runs
    .filter((run) => isOfBranch(client, run, filter.branch))
    .sort((a, b) => b.id - a.id)
}
