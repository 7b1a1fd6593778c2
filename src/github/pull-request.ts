import { warning } from '@actions/core'
import { type Api, withApi } from './api.js'
import type { ApiPullRequest, GitHubContext, WorkflowRun } from './context.js'
import { explain } from './problems.js'

export interface PullRequest {
  number: number
  /** The commit of the pull request that this run is about. It may no longer be the head. */
  headSha: string
  /** The event names no commit, so `headSha` is merely the head as it is now. */
  headIsAssumed: boolean
  baseBranch: string
}

const searches = new WeakMap<GitHubContext, Promise<PullRequest | null>>()

/**
 * The pull request this run is about. Null, quietly, if there is none; null and a warning on failure.
 * Asking again costs no further request or warning.
 */
export function findPullRequest(context: GitHubContext): Promise<PullRequest | null> {
  const search =
    searches.get(context) ??
    lookUp(context).catch((error: unknown) => {
      const check = context.prNumber === null ? '' : ', and check the `pr-number` input'
      const remedy = `Give the job \`permissions: pull-requests: write\`${check}.`
      warning(`Could not find the pull request: ${explain(error, remedy)}`)
      return null
    })
  searches.set(context, search)
  return search
}

async function lookUp(context: GitHubContext): Promise<PullRequest | null> {
  const { event, watchedRun, prNumber } = context
  const inEvent = watchedRun ? undefined : event.pull_request
  if (inEvent && (prNumber ?? inEvent.number) === inEvent.number) return describe(inEvent)

  const number = prNumber ?? (event.issue?.pull_request && !watchedRun ? event.issue.number : null)
  if (number !== null) {
    const { data } = await withApi(context, (api) =>
      api.rest.pulls.get({ ...context.repository, pull_number: number }),
    )
    if (watchedRun?.head_branch === data.head.ref) return describe(data, watchedRun.head_sha)
    if (context.ref === `refs/heads/${data.head.ref}` && context.eventName === 'push') {
      return describe(data, context.sha)
    }
    return { ...describe(data), headIsAssumed: true }
  }
  if (watchedRun) return ofRun(context, watchedRun)
  if (context.eventName === 'push' && context.ref.startsWith('refs/heads/')) {
    return withApi(context, (api) => ofPush(api, context))
  }
  return null
}

async function ofPush(api: Api, context: GitHubContext): Promise<PullRequest | null> {
  const pulls = await api.paginate(api.rest.repos.listPullRequestsAssociatedWithCommit, {
    ...context.repository,
    commit_sha: context.sha,
    per_page: 100,
  })
  // Merged ones are listed too, and so are those of other branches that hold the commit.
  const pull = pulls.find(
    (pull) =>
      pull.state === 'open' &&
      `refs/heads/${pull.head.ref}` === context.ref &&
      isOurs(context, pull) &&
      pull.head.repo?.full_name === pull.base.repo.full_name,
  )
  return pull ? describe(pull, context.sha) : null
}

async function ofRun(context: GitHubContext, run: WorkflowRun): Promise<PullRequest | null> {
  const { head_repository: repository, head_branch: branch, head_sha: sha } = run
  const isOfRun = (pull: ApiPullRequest): boolean =>
    isOurs(context, pull) && pull.head.ref === branch && pull.head.sha === sha
  const listed = run.pull_requests?.find(isOfRun)
  if (listed) return describe(listed)
  if (!repository || !branch) return null

  // The run of a fork's pull request lists none.
  const pulls = await withApi(context, (api) =>
    api.paginate(api.rest.pulls.list, {
      ...context.repository,
      state: 'open',
      head: `${repository.full_name.split('/')[0]}:${branch}`,
      per_page: 100,
    }),
  )
  const pull = pulls.find((pull) => isOfRun(pull) && pull.head.repo?.full_name === repository.full_name)
  return pull ? describe(pull) : null
}

/** Lists also hold pull requests from this repository into others, whose numbers mean nothing here. */
function isOurs({ repository }: GitHubContext, pull: ApiPullRequest): boolean {
  return pull.base.repo?.url?.endsWith(`/repos/${repository.owner}/${repository.repo}`) ?? true
}

function describe(pull: ApiPullRequest, headSha = pull.head.sha): PullRequest {
  return { number: pull.number, headSha, headIsAssumed: false, baseBranch: pull.base.ref }
}
