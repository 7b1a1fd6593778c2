import type { Checkout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { type GitHubClient, repositoryName } from '../github/client.js'
import { findTestedCommit, latestRuns, listRunsOfCommit } from '../github/commit-runs.js'
import { findPullRequestOfBranch, getPullRequest, type PullRequest } from '../github/pull-request.js'
import { getRunOfJob, getWorkflowRun, type WorkflowRun } from '../github/workflow-runs.js'
import { type CurrentBranch, currentBranch, listRemotes } from './local-git.js'
import { parseRepository, type Wanted } from './target.js'

export interface FoundRuns {
  commit: string
  runs: WorkflowRun[]
  /** Only if the runs were found through it. */
  pull?: PullRequest
}

/** The runs that a target stands for at this moment. A commit that was just pushed may have none. */
export async function findRuns(client: GitHubClient, wanted: Wanted, checkout: Checkout): Promise<FoundRuns> {
  switch (wanted.kind) {
    case 'pull':
      return ofPullRequest(client, await getPullRequest(client, wanted.number))
    case 'run':
      return ofRun(await getWorkflowRun(client, wanted.id, wanted.attempt))
    case 'job':
      return ofRun(await getRunOfJob(client, wanted.id))
    case 'commit':
      return ofCommit(client, wanted.sha, null)
    case 'current-branch':
      return ofCurrentBranch(client, checkout)
  }
}

export function describeWanted(wanted: Wanted): string {
  if (wanted.kind === 'pull') return `pull request #${wanted.number}`
  if (wanted.kind === 'commit') return `commit ${wanted.sha.slice(0, 7)}`
  return wanted.kind === 'current-branch' ? 'the current branch' : `${wanted.kind} ${wanted.id}`
}

function ofRun(run: WorkflowRun): FoundRuns {
  return { commit: run.head_sha, runs: [run] }
}

async function ofCommit(client: GitHubClient, commit: string, branch: string | null): Promise<FoundRuns> {
  return { commit, runs: latestRuns(await listRunsOfCommit(client, commit), branch) }
}

async function ofPullRequest(client: GitHubClient, pull: PullRequest): Promise<FoundRuns> {
  return { ...(await ofCommit(client, pull.headSha, pull.headBranch)), pull }
}

/** The branch's pull request; without one, its latest tested commit. */
async function ofCurrentBranch(client: GitHubClient, checkout: Checkout): Promise<FoundRuns> {
  const branch = currentBranch(checkout)
  const pull = branch && (await pullRequestOfBranch(client, branch, checkout))
  if (pull) return ofPullRequest(client, pull)
  const tested = branch && (await findTestedCommit(client, branch.name))
  if (tested) return ofCommit(client, tested, branch.name)
  const head = checkout.commit()
  if (head) return ofCommit(client, head, null)
  throw new InputError(`There is no current branch here. Name a pull request of ${repositoryName(client)}.`)
}

async function pullRequestOfBranch(
  client: GitHubClient,
  { name, remote = '', tracks = '' }: CurrentBranch,
  checkout: Checkout,
): Promise<PullRequest | null> {
  // `gh pr checkout` leaves either the number, or the fork's URL and its name for the branch.
  const number = /^refs\/pull\/(\d+)\/head$/.exec(tracks)?.[1]
  if (number) return getPullRequest(client, Number(number))
  const fork = remote.includes(':') ? parseRepository(remote) : undefined
  if (fork) return findPullRequestOfBranch(client, fork.owner, tracks.replace(/^refs\/heads\//, '') || name)

  // A branch may track `upstream/main` and yet be pushed to another remote.
  const remotes = listRemotes(checkout)
  const likeliestFirst = [...remotes.filter((other) => other.name === remote), ...remotes, client.repository]
  for (const owner of new Set(likeliestFirst.map(({ owner }) => owner))) {
    const pull = await findPullRequestOfBranch(client, owner, name)
    if (pull) return pull
  }
  return null
}
