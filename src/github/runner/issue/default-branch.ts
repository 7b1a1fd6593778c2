// Which runs may touch an issue: those of a push or a schedule on the repository's own default branch.
import { warning } from '@actions/core'
import { type GitHubClient, withApi } from '../../client.js'
import { explainError, isRefusal, statusOf } from '../../problems.js'
import { getDefaultBranch, isOfBranch, type WorkflowRun } from '../../workflow-runs.js'
import type { RunnerContext } from '../context.js'

const EVENTS = ['push', 'schedule']

export function countsForIssue(client: GitHubClient, run: WorkflowRun, branch: string): boolean {
  return EVENTS.includes(run.event) && isOfBranch(client, run, branch)
}

/**
 * The default branch, if the step may keep an issue about it. `run` is the one that `run-id` names. What started
 * the step must count too, or a fork's pull request could start a report on a run of the branch.
 */
export async function findIssueBranch(context: RunnerContext, run?: WorkflowRun): Promise<string | null> {
  const { client, event, eventName, ref } = context
  const trigger = run && event.workflow_run
  // Of the step's own run, the runner has told the event and the ref.
  const runs = [trigger, run].flatMap((other) => (other && other.id !== context.runId ? [other] : []))
  if (![trigger?.event ?? eventName, run?.event ?? eventName].every((name) => EVENTS.includes(name)))
    return null
  try {
    // The payload of a schedule may have no `repository`.
    const branch = event.repository?.default_branch ?? (await getDefaultBranch(client))
    if (runs.some((other) => other.head_branch === branch && !other.head_repository))
      throw new Error('GitHub names no repository for the run')
    if (ref !== `refs/heads/${branch}` || !runs.every((other) => countsForIssue(client, other, branch)))
      return null
    const mayBeOfTag = run?.event === 'push' && run.id !== context.runId
    return mayBeOfTag && (await findTaggedCommit(client, branch)) === run.head_sha ? null : branch
  } catch (error) {
    const problem = explainError(error, 'contents: read', client.remedies)
    warning(`Could not tell whether this is the default branch, so its issue is left alone: ${problem}`)
    return null
  }
}

/**
 * The API gives a pushed tag as the run's `head_branch`, so a tag called `main` looks like the branch. Without
 * `contents: read` the tag cannot be looked up, and passes for the branch.
 */
async function findTaggedCommit(client: GitHubClient, tag: string): Promise<string | null> {
  try {
    const query = { ...client.repository, ref: `tags/${tag}` }
    return (await withApi(client, (api) => api.rest.repos.getCommit(query))).data.sha
  } catch (error) {
    if (statusOf(error) === 422 || isRefusal(error)) return null
    throw error
  }
}
