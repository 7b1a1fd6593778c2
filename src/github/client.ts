import { setTimeout as sleep } from 'node:timers/promises'
import type { getOctokit } from '@actions/github'
import pRetry from 'p-retry'
import {
  BrokenReplyError,
  DeadlineError,
  isWorthRetrying,
  NeedsGitHubError,
  type Remedies,
  requestedWaitMs,
} from './problems.js'

/** All that is needed to talk to one repository. */
export interface GitHubClient {
  token: string
  /** Such as `https://api.github.com`. */
  apiUrl: string
  repository: { owner: string; repo: string }
  /** What a warning tells this entry's users to do. */
  remedies: Remedies
  /** Aborting ends the requests under way, and no other is sent. */
  signal?: AbortSignal | undefined
}

export type Octokit = ReturnType<typeof getOctokit>

/** GitHub itself ends a request after ten seconds. */
export const SILENCE_MS = 10_000
const DEADLINE_MS = 30_000
const LONGEST_WAIT_MS = 10_000
/** Such as `/repos/{owner}/{repo}/actions/runs`. A list's URL comes with the names filled in. */
const ACTIONS_API = /\/repos\/[^/]+\/[^/]+\/actions\//

export function repositoryName({ repository }: GitHubClient): string {
  return `${repository.owner}/${repository.repo}`
}

/** Gitea and its fork Forgejo imitate GitHub's API under `/api/v1`. An Enterprise Server has `/api/v3`. */
export function isGitea({ apiUrl }: Pick<GitHubClient, 'apiUrl'>): boolean {
  return apiUrl.endsWith('/api/v1')
}

/**
 * Does one piece of work with the API, within a deadline. After a 5xx, a broken reply or a short rate limit
 * the whole work starts again, so a write that failed only in its reply is seen before it is repeated.
 */
export async function withApi<T>(
  client: GitHubClient,
  work: (api: Octokit) => Promise<T>,
  mayRetry: (error: unknown) => boolean = isWorthRetrying,
): Promise<T> {
  if (!client.token) throw Object.assign(new Error('There is no token'), { status: 401 })
  // Loaded on first use: many runs need no request at all.
  const { getOctokit } = await import('@actions/github')
  const { fetchWithProxy: fetch } = await import('../proxy.js')
  const api = getOctokit(client.token, { baseUrl: client.apiUrl, userAgent: 'logwich', request: { fetch } })
  const deadline = Date.now() + DEADLINE_MS

  api.hook.wrap('request', async (request, options) => {
    // Gitea has no attempts of runs, and its 404 would be taken for a missing permission.
    if (isGitea(client) && ACTIONS_API.test(options.url)) throw new NeedsGitHubError()
    // The address of a list's next page comes from the reply, and the token would follow it anywhere.
    const { origin } = new URL(options.url, client.apiUrl)
    if (origin !== new URL(client.apiUrl).origin)
      throw new Error(`The API pointed to another host, ${origin}`)
    // A download brings its own signal, since it may take any time while it makes progress.
    const signal =
      options.request.signal ?? AbortSignal.timeout(Math.max(0, Math.min(SILENCE_MS, deadline - Date.now())))
    options.request = {
      ...options.request,
      signal: client.signal ? AbortSignal.any([signal, client.signal]) : signal,
    }
    const [result] = await Promise.allSettled([request(options)])
    if (signal.aborted) throw new DeadlineError()
    if (result.status === 'rejected') throw result.reason
    // Octokit hands over a body that broke off, or is not JSON, as text or bytes, and lists take it for empty.
    const data: unknown = result.value.data
    const isParsed = typeof data === 'object' && data !== null && !(data instanceof ArrayBuffer)
    if (!isParsed && result.value.status !== 204) throw new BrokenReplyError()
    return result.value
  })

  return pRetry(() => work(api), {
    signal: client.signal,
    retries: 2,
    minTimeout: 1000,
    shouldRetry: async ({ error }) => {
      const wait = requestedWaitMs(error)
      if (!mayRetry(error) || wait > Math.min(LONGEST_WAIT_MS, deadline - Date.now())) return false
      await sleep(wait, undefined, { signal: client.signal })
      return true
    },
  })
}
