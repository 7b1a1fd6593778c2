import { type GitHubClient, type Octokit, repositoryName, withApi } from './client.js'

/** The fields we read of a pull request, which the REST API and the events share. */
export interface ApiPullRequest {
  number: number
  head: { ref: string; sha: string; repo?: { url?: string } | null }
  base: { ref: string; repo?: { url?: string } }
}

type ListedPull = Awaited<ReturnType<Octokit['rest']['pulls']['list']>>['data'][number]

export interface PullRequest {
  number: number
  /** The commit of the pull request that a report is about. It may no longer be the head. */
  headSha: string
  headBranch: string
  baseBranch: string
}

/** What a workflow run says of where its commit came from. */
interface RunHead {
  head_sha: string
  head_branch: string | null
  head_repository: { full_name: string } | null
  pull_requests: ApiPullRequest[] | null
}

export function pullRequestOf({ number, head, base }: ApiPullRequest): PullRequest {
  return { number, headSha: head.sha, headBranch: head.ref, baseBranch: base.ref }
}

export async function getPullRequest(client: GitHubClient, number: number): Promise<PullRequest> {
  const { data } = await withApi(client, (api) =>
    api.rest.pulls.get({ ...client.repository, pull_number: number }),
  )
  return pullRequestOf(data)
}

/** The open pull request from a branch of this repository, to which `commit` was pushed. */
export async function findPullRequestOfPush(
  client: GitHubClient,
  branch: string,
  commit: string,
): Promise<PullRequest | null> {
  const pulls = await listOpenPulls(client, client.repository.owner, branch)
  const pull = pulls.find(({ head, base }) => head.repo?.full_name === base.repo.full_name)
  return pull ? { ...pullRequestOf(pull), headSha: commit } : null
}

/** The open pull request from a branch of `owner`'s copy of the repository. */
export async function findPullRequestOfBranch(
  client: GitHubClient,
  owner: string,
  branch: string,
): Promise<PullRequest | null> {
  const [pull] = await listOpenPulls(client, owner, branch)
  return pull ? pullRequestOf(pull) : null
}

/** The open pull request whose head is the run's repository, branch and commit. */
export async function findPullRequestOfRun(client: GitHubClient, run: RunHead): Promise<PullRequest | null> {
  const { head_repository: repository, head_branch: branch, head_sha: sha } = run
  const isOfRun = (pull: ApiPullRequest): boolean =>
    isIntoRepository(client, pull) && pull.head.ref === branch && pull.head.sha === sha
  const listed = run.pull_requests?.find(isOfRun)
  if (listed) return pullRequestOf(listed)
  if (!repository || !branch) return null

  // The run of a fork's pull request lists none.
  const pulls = await listOpenPulls(client, repository.full_name.split('/')[0]!, branch)
  const pull = pulls.find((pull) => isOfRun(pull) && pull.head.repo?.full_name === repository.full_name)
  return pull ? pullRequestOf(pull) : null
}

async function listOpenPulls(client: GitHubClient, owner: string, branch: string): Promise<ListedPull[]> {
  const query = { ...client.repository, state: 'open', head: `${owner}:${branch}`, per_page: 100 } as const
  const pulls = await withApi(client, (api) => api.paginate(api.rest.pulls.list, query))
  // Gitea ignores `head`, and lists them all.
  return pulls.filter(({ head }) => head.ref === branch)
}

/** A run also lists pull requests from this repository into others, whose numbers mean nothing here. */
function isIntoRepository(client: GitHubClient, pull: ApiPullRequest): boolean {
  return pull.base.repo?.url?.toLowerCase().endsWith(`/repos/${repositoryName(client).toLowerCase()}`) ?? true
}
