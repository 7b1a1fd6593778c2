import { setTimeout as sleep } from 'node:timers/promises'
import type { getOctokit } from '@actions/github'
import pRetry from 'p-retry'
import type { GitHubContext } from './context.js'
import { DeadlineError, isRateLimit, requestedWaitMs, statusOf } from './problems.js'

export type Api = ReturnType<typeof getOctokit>

/** GitHub itself ends a request after ten seconds. */
export const SILENCE_MS = 10_000
const DEADLINE_MS = 30_000
const LONGEST_WAIT_MS = 10_000

/**
 * Does one piece of work with the API, within a deadline. After a 5xx or a rate limit the whole work
 * starts again, so a write that failed only in its reply is seen before it is repeated.
 */
export async function withApi<T>(context: GitHubContext, work: (api: Api) => Promise<T>): Promise<T> {
  if (!context.token) throw Object.assign(new Error('There is no token'), { status: 401 })
  // Loaded on first use: many runs need no request at all.
  const { getOctokit } = await import('@actions/github')
  const api = getOctokit(context.token, { baseUrl: context.apiUrl, userAgent: 'logwich' })
  const deadline = Date.now() + DEADLINE_MS

  api.hook.wrap('request', async (request, options) => {
    // A download brings its own signal, since it may take long as long as it makes progress.
    const signal =
      options.request.signal ?? AbortSignal.timeout(Math.max(0, Math.min(SILENCE_MS, deadline - Date.now())))
    options.request = { ...options.request, signal }
    const [result] = await Promise.allSettled([request(options)])
    // Also after a success: Octokit takes a body that broke off for an empty one.
    if (signal.aborted) throw new DeadlineError()
    if (result.status === 'rejected') throw result.reason
    return result.value
  })

  return pRetry(() => work(api), {
    retries: 2,
    minTimeout: 1000,
    shouldRetry: async ({ error }) => {
      const wait = requestedWaitMs(error)
      const transient = isRateLimit(error) || (statusOf(error) ?? 0) >= 500
      if (!transient || wait > Math.min(LONGEST_WAIT_MS, deadline - Date.now())) return false
      await sleep(wait)
      return true
    },
  })
}
