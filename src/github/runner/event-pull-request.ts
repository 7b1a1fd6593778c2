import { warning } from '@actions/core'
import { explainError, isRefusal } from '../problems.js'
import {
  findPullRequestOfPush,
  findPullRequestOfRun,
  getPullRequest,
  type PullRequest,
  pullRequestOf,
} from '../pull-request.js'
import type { RunnerContext } from './context.js'

export interface EventPullRequest extends PullRequest {
  /** The event names no commit, so `headSha` is merely the head as it is now. */
  headIsAssumed?: boolean
}

const searches = new WeakMap<RunnerContext, Promise<EventPullRequest | null>>()

/**
 * The pull request this run is about. Null, quietly, if there is none; null and a warning on failure.
 * Asking again costs no further request or warning.
 */
export function findEventPullRequest(context: RunnerContext): Promise<EventPullRequest | null> {
  const search =
    searches.get(context) ??
    lookUp(context).catch((error: unknown) => {
      const problem = explainError(error, 'pull-requests: write', context.client.remedies)
      const check = context.prNumber !== null && isRefusal(error) ? ' Check the `pr-number` input.' : ''
      warning(`Could not find the pull request: ${problem}${check}`)
      return null
    })
  searches.set(context, search)
  return search
}

async function lookUp(context: RunnerContext): Promise<EventPullRequest | null> {
  const { client, event, watchedRun, prNumber } = context
  const inEvent = watchedRun ? undefined : event.pull_request
  if (inEvent && (prNumber ?? inEvent.number) === inEvent.number) return pullRequestOf(inEvent)

  const pushedBranch = context.eventName === 'push' ? /^refs\/heads\/(.+)/.exec(context.ref)?.[1] : undefined
  const number = prNumber ?? (event.issue?.pull_request && !watchedRun ? event.issue.number : null)
  if (number !== null) {
    const pull = await getPullRequest(client, number)
    if (watchedRun?.head_branch === pull.headBranch) return { ...pull, headSha: watchedRun.head_sha }
    if (pushedBranch === pull.headBranch) return { ...pull, headSha: context.sha }
    return { ...pull, headIsAssumed: true }
  }
  if (watchedRun) return findPullRequestOfRun(client, watchedRun)
  return pushedBranch ? findPullRequestOfPush(client, pushedBranch, context.sha) : null
}
