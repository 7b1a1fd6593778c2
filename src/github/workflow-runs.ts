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
  const { data } = await withApi(client, (api) =>
    api.rest.actions.listWorkflowRuns({
      ...client.repository,
      workflow_id: run.workflow_id,
      branch,
      status: 'completed',
      exclude_pull_requests: true,
      per_page: 50,
    }),
  )
  const isOfBranch = (other: WorkflowRun): boolean =>
    other.head_branch === branch &&
    other.head_repository?.full_name.toLowerCase() === repositoryName(client).toLowerCase() &&
    BRANCH_EVENTS.includes(other.event)
  // A run of the base branch itself is compared with those before it.
  const before = isOfBranch(run) ? run.id : Infinity
  return data.workflow_runs
    .filter((other) => other.id < before && isOfBranch(other))
    .filter(({ conclusion }) => conclusion !== 'cancelled' && conclusion !== 'skipped')
    .sort((a, b) => b.id - a.id)
}
