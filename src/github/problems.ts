import { messageOf } from '../errors.js'

/** What Octokit throws. A failed connection has status 500 and no response. */
interface RequestError {
  status?: number
  response?: { headers: Record<string, string | undefined> }
}

export class DeadlineError extends Error {
  constructor() {
    super('GitHub did not answer in time')
  }
}

export const TRY_AGAIN =
  "Check https://www.githubstatus.com and the runner's network or proxy, then re-run the job."

export function statusOf(error: unknown): number | undefined {
  return (error as RequestError).status
}

function headersOf(error: unknown): Record<string, string | undefined> {
  return (error as RequestError).response?.headers ?? {}
}

export function isRateLimit(error: unknown): boolean {
  const headers = headersOf(error)
  const saysSo =
    headers['retry-after'] !== undefined ||
    headers['x-ratelimit-remaining'] === '0' ||
    /rate limit/i.test(messageOf(error))
  return statusOf(error) === 429 || (statusOf(error) === 403 && saysSo)
}

/** GitHub answers 404 as well as 403 for what a token may not see. */
export function isRefusal(error: unknown): boolean {
  return (statusOf(error) === 403 || statusOf(error) === 404) && !isRateLimit(error)
}

/** How long GitHub asks us to wait before the next request. */
export function requestedWaitMs(error: unknown): number {
  const headers = headersOf(error)
  const spent = headers['x-ratelimit-remaining'] === '0'
  const untilReset = spent ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : 0
  return Math.max(0, Number(headers['retry-after'] ?? untilReset) || 0) * 1000
}

/** One short line, though a proxy may have answered with a whole HTML page. */
export function causeOf(error: unknown): string {
  const [line = ''] = messageOf(error)
    .trim()
    .split(/[\r\n]| - https:\/\/docs\./, 1)
  const status = (error as RequestError).response ? `HTTP ${statusOf(error)} ` : ''
  return `${status}${line.slice(0, 200)}`.replace(/[. ]$/, '')
}

/** The cause and the remedy. `ifRefused` is the remedy for a token that may not do this. */
export function explain(error: unknown, ifRefused: string): string {
  return `${causeOf(error)}. ${remedyFor(error, ifRefused)}`
}

function remedyFor(error: unknown, ifRefused: string): string {
  if (isRateLimit(error)) {
    return "Re-run the job once the rate limit has reset, or pass a GitHub App's token as `token`."
  }
  if (statusOf(error) === 401) return 'Check that the `token` input is set and has not expired.'
  return isRefusal(error) ? ifRefused : TRY_AGAIN
}
