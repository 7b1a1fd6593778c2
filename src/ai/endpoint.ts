import type { RequestInit, Response } from 'undici'
import { InputError, messageOf } from '../errors.js'

export interface ModelOptions {
  /** An OpenAI-compatible base URL such as `https://api.openai.com/v1`, or its `/chat/completions`. */
  url: string
  /** The model's name at that endpoint. */
  model: string
  /** Sent as a bearer token. Local servers need none. */
  apiKey?: string
  /** For the whole exchange. Default: 20,000. */
  timeoutMs?: number
  /** What the model may spend on thought and answer together. Default: 800. */
  replyTokens?: number
  /** Aborting ends the request, which gives a warning and no summary. */
  signal?: AbortSignal
}

export const SUMMARY_TOKENS = 800
const DEFAULT_TIMEOUT_MS = 20_000
const MAX_REPLY_BYTES = 256 * 1024

export function completionsUrl(base: string): URL {
  const url = URL.canParse(base) ? new URL(base) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError('`url` must be an http or https URL with no credentials, like https://host/v1.')
  }
  const path = url.pathname.replace(/\/$/, '')
  url.pathname = path.endsWith('/chat/completions') ? path : `${path}/chat/completions`
  return url
}

async function readBody(response: Response): Promise<string> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((bytes += chunk.length) > MAX_REPLY_BYTES) throw new Error('the reply is over 256 KiB')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

interface Choice {
  message?: { content?: unknown; refusal?: unknown }
  finish_reason?: string
}

function firstChoice(body: string): Choice | undefined {
  try {
    return (JSON.parse(body) as { choices: Choice[] }).choices[0]
  } catch {
    return undefined
  }
}

function answerIn(body: string): string {
  const { message, finish_reason: finishReason } = firstChoice(body) ?? {}
  if (!message) throw new Error('the reply is not a chat completion; check `url`')
  const answer = typeof message.content === 'string' ? message.content : undefined
  if (finishReason === 'length' && !answer?.trimEnd().endsWith('}')) {
    throw new Error(
      'the model ran out of tokens before it had answered, as a reasoning model can; raise `replyTokens`',
    )
  }
  if (answer !== undefined) return answer
  const refused = message.refusal || finishReason === 'content_filter'
  throw new Error(refused ? 'the model refused to answer' : 'the model answered with no text')
}

/** Compatible servers disagree on two parameters, and name the one they refuse. */
function withoutRefused(request: Record<string, unknown>, complaint: string): typeof request | undefined {
  const { max_tokens: limit, response_format: format } = request
  if (limit && complaint.includes('max_completion_tokens')) {
    return { ...request, max_tokens: undefined, max_completion_tokens: limit }
  }
  if (format && complaint.includes('response_format')) return { ...request, response_format: undefined }
  return undefined
}

async function exchange(request: Record<string, unknown>, url: URL, init: RequestInit): Promise<string> {
  const { fetchWithProxy } = await import('../proxy.js')
  const response = await fetchWithProxy(url, { ...init, body: JSON.stringify(request) })
  const body = await readBody(response)
  if (response.ok) return answerIn(body)
  const amended = response.status === 400 ? withoutRefused(request, body) : undefined
  if (amended) return exchange(amended, url, init)
  // The body is not repeated: servers echo the key in it.
  const check = response.status === 401 || response.status === 403 ? 'the key' : '`url` and `model`'
  const remedy = response.status === 429 || response.status >= 500 ? 'try again later' : `check ${check}`
  throw new Error(`the endpoint answered HTTP ${response.status}; ${remedy}`)
}

/** The model's answer. Throws an Error that says in a few words what went wrong. */
export async function askModel(system: string, user: string, options: ModelOptions): Promise<string> {
  const { model, apiKey, timeoutMs = DEFAULT_TIMEOUT_MS, replyTokens = SUMMARY_TOKENS } = options
  const deadline = AbortSignal.timeout(Math.ceil(timeoutMs))
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ]
  const request = { model, messages, max_tokens: replyTokens, response_format: { type: 'json_object' } }
  try {
    return await exchange(request, completionsUrl(options.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      // The digest and the key go to the address given and no other.
      redirect: 'manual',
      signal: options.signal ? AbortSignal.any([deadline, options.signal]) : deadline,
    })
  } catch (error) {
    const reason = deadline.aborted
      ? `no answer within ${timeoutMs / 1000} s; raise \`timeoutMs\``
      : messageOf((error as Error).cause ?? error) || 'no connection; check `url`'
    throw new Error(reason, { cause: error })
  }
}
