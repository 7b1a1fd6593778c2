/** Tells apart the ways in which a request to GitHub fails, and words each with its remedy. */
import { messageOf } from '../errors.js'

type HeaderValues = Record<string, string | undefined>

/** The fields that we read of the errors of three clients: REST, GraphQL and blob storage. */
interface RequestError {
  /** REST. A failed connection has status 500 and no response. */
  status?: number
  response?: { status?: number; headers?: HeaderValues; data?: unknown }
  /** GraphQL, which reports errors in a reply of status 200. */
  errors?: { type?: string; message?: string }[]
  headers?: HeaderValues
}

/** One sentence for each kind of problem, since a workflow and a terminal are mended differently. */
export interface Remedies {
  /** The token may not do this. `permission` is such as `actions: read`. */
  refused(permission: string): string
  badToken: string
  rateLimit: string
  other: string
}

/** What GitHub's documentation asks for after a rate limit whose reply names no time. */
const UNSTATED_WAIT_MS = 60_000

export class DeadlineError extends Error {
  constructor() {
    super('GitHub did not answer in time')
  }
}

export class BrokenReplyError extends Error {
  constructor(message = "GitHub's reply broke off or was not JSON") {
    super(message)
  }
}

export class NeedsGitHubError extends Error {
  constructor() {
    super('Reading workflow runs needs GitHub, and this server has the API of Gitea')
  }
}

export function statusOf(error: unknown): number | undefined {
  return (error as RequestError).status
}

function headersOf(error: unknown): HeaderValues {
  const { response, headers } = error as RequestError
  return response?.headers ?? headers ?? {}
}

function hasGraphqlError(error: unknown, type: RegExp): boolean {
  return (error as RequestError).errors?.some((item) => type.test(item.type ?? '')) ?? false
}

function isRateLimit(error: unknown): boolean {
  const headers = headersOf(error)
  const saysSo =
    headers['retry-after'] !== undefined ||
    headers['x-ratelimit-remaining'] === '0' ||
    /rate limit/i.test(messageOf(error))
  const status = statusOf(error)
  return status === 429 || (status === 403 && saysSo) || hasGraphqlError(error, /^RATE_LIMIT/)
}

/** GitHub answers 404 as well as 403 for what a token may not see. */
export function isRefusal(error: unknown): boolean {
  const isDenied = statusOf(error) === 403 || statusOf(error) === 404 || hasGraphqlError(error, /^FORBIDDEN/)
  return isDenied && !isRateLimit(error)
}

export function isWorthRetrying(error: unknown): boolean {
  return error instanceof BrokenReplyError || isRateLimit(error) || (statusOf(error) ?? 0) >= 500
}

/** How long GitHub asks us to wait before the next request. */
export function requestedWaitMs(error: unknown): number {
  const headers = headersOf(error)
  const spent = headers['x-ratelimit-remaining'] === '0'
  const untilReset = spent ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : NaN
  const seconds = Number(headers['retry-after'] ?? untilReset)
  if (seconds >= 0) return seconds * 1000
  return isRateLimit(error) ? UNSTATED_WAIT_MS : 0
}

/** One short line, though storage answers in XML and a proxy may answer with a whole HTML page. */
export function describeError(error: unknown): string {
  const { errors, response } = error as RequestError
  const body = response?.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : ''
  const text = errors?.[0]?.message ?? (body || messageOf(error))
  const message = /<Message>([^<]{1,200})/.exec(text)?.[1] ?? text
  const [line = ''] = message.trim().split(/[\r\n]| - https:\/\/docs\./, 1)
  const status = response?.status ? `HTTP ${response.status} ` : ''
  return `${status}${line.slice(0, 200)}`.replace(/[. ]$/, '')
}

/** What went wrong and what to do. `permission` is the one that the request needed. */
export function explainError(error: unknown, permission: string, remedies: Remedies): string {
  if (error instanceof NeedsGitHubError) return `${error.message}.`
  return `${describeError(error)}. ${remedyFor(error, permission, remedies)}`
}

function remedyFor(error: unknown, permission: string, remedies: Remedies): string {
  if (isRateLimit(error)) return remedies.rateLimit
  if (statusOf(error) === 401) return remedies.badToken
  if (!isRefusal(error)) return remedies.other
  // GitHub refuses a fine-grained token with "Resource not accessible by personal access token".
  return permission.startsWith('checks:') && messageOf(error).includes('by personal access token')
    ? "A fine-grained token cannot be given access to checks: use a classic token, an app's or a workflow's."
    : remedies.refused(permission)
}
