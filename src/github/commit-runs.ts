// The workflow runs that decide whether a commit is green.
import { type GitHubClient, repositoryName, withApi } from './client.js'
import type { WorkflowRun } from './workflow-runs.js'

/** GitHub files these runs under the tip of the default branch, whatever they work on. */
const EVENTS_WITHOUT_COMMIT = ['workflow_run', 'issue_comment', 'issues', 'discussion', 'discussion_comment']
const NO_RESULT = ['skipped', 'neutral', 'stale']

const isOfItsCommit = ({ event }: WorkflowRun): boolean => !EVENTS_WITHOUT_COMMIT.includes(event)

export function listRunsOfCommit(client: GitHubClient, commit: string): Promise<WorkflowRun[]> {
  return withApi(client, (api) =>
    api.paginate(api.rest.actions.listWorkflowRunsForRepo, {
      ...client.repository,
      head_sha: commit,
      per_page: 100,
    }),
  )
}

/**
 * Each workflow's latest run, the oldest first. A workflow that ran for two events counts twice, since
 * `push` tests the branch and `pull_request` its merge. With `branch`, runs of the same commit on other branches
 * are left out.
 */
export function latestRuns(runs: readonly WorkflowRun[], branch: string | null = null): WorkflowRun[] {
  const withResult = runs
    .filter((run) => isOfItsCommit(run) && (branch === null || run.head_branch === branch))
    .filter(({ conclusion }) => !NO_RESULT.includes(conclusion ?? ''))
  // A `concurrency` group cancels a run in favour of a later one, also of another event.
  const isReplaced = (run: WorkflowRun): boolean =>
    withResult.some(
      (later) =>
        later.id > run.id &&
        later.workflow_id === run.workflow_id &&
        (later.event === run.event || run.conclusion === 'cancelled'),
    )
  return withResult.filter((run) => !isReplaced(run)).sort((a, b) => a.id - b.id)
}

/** The commit that was last tested on a branch of this repository. A fork's branch may have the same name. */
export async function findTestedCommit(client: GitHubClient, branch: string): Promise<string | undefined> {
  const { data } = await withApi(client, (api) =>
    api.rest.actions.listWorkflowRunsForRepo({ ...client.repository, branch, per_page: 100 }),
  )
  const repository = repositoryName(client).toLowerCase()
  return data.workflow_runs
    .filter((run) => isOfItsCommit(run) && run.head_repository?.full_name.toLowerCase() === repository)
    .sort((a, b) => b.id - a.id)[0]?.head_sha
}
