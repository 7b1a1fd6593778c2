import type { Octokit } from '../../client.js'
import { findTokenOwner } from '../../comment/author.js'
import { readMarker } from '../../comment/marker.js'
import type { MarkedComment } from '../comment/own-comments.js'
import type { RunnerContext } from '../context.js'

/** Its `id` is its number. */
export interface MarkedIssue extends MarkedComment {
  /** `dismissed` is closed as "not planned" or as a duplicate. */
  state: 'open' | 'closed' | 'dismissed'
}

type ApiIssue = Awaited<ReturnType<Octokit['rest']['issues']['get']>>['data']

const MAX_OPEN_PAGES = 5

/**
 * The issues that carry this step's key and were written with this token's login, oldest first. It looks among that
 * login's 100 last updated issues, and if there are more, among its 500 last updated open ones.
 */
export async function listIssuesWithKey(
  api: Octokit,
  { client, key }: RunnerContext,
): Promise<MarkedIssue[]> {
  const { login, isOwn } = await findTokenOwner(api, client)
  const query = { ...client.repository, creator: login ?? undefined, sort: 'updated', per_page: 100 } as const
  let reply = await api.rest.issues.listForRepo({ ...query, state: 'all' })
  const listed = [...reply.data]
  for (let page = 1; page <= MAX_OPEN_PAGES && reply.headers.link?.includes('rel="next"'); page++) {
    reply = await api.rest.issues.listForRepo({ ...query, state: 'open', page })
    listed.push(...reply.data)
  }
  return [...new Map(listed.map((issue) => [issue.number, issue])).values()]
    .filter(({ user, pull_request }) => user && isOwn(user) && !pull_request)
    .flatMap((issue) => markedIssueOf(issue) ?? [])
    .filter(({ marker }) => marker.key === key)
    .sort((a, b) => a.id - b.id)
}

export function markedIssueOf({ number, html_url, body, state, state_reason }: ApiIssue): MarkedIssue | null {
  // An edit in the browser, as by ticking a box, saves the text with CRLF.
  const text = (body ?? '').replaceAll('\r\n', '\n').trimEnd()
  const marker = readMarker(text)
  const closed = state_reason === 'not_planned' || state_reason === 'duplicate' ? 'dismissed' : 'closed'
  return (
    marker && { id: number, url: html_url, body: text, marker, state: state === 'open' ? 'open' : closed }
  )
}
