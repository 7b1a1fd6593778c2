// Reads and writes the issues that carry a step's key and were written by the token's owner.
import { warning } from '@actions/core'
import { type Octokit, withApi } from '../../client.js'
import type { TokenOwner } from '../../comment/author.js'
import { readMarker } from '../../comment/marker.js'
import type { MarkedComment } from '../comment/own-comments.js'
import type { RunnerContext } from '../context.js'

/** Its `id` is its number. */
export interface MarkedIssue extends MarkedComment {
  /** `dismissed` is closed as "not planned" or as a duplicate. */
  state: 'open' | 'closed' | 'dismissed'
}

export interface IssueEdit {
  body: string
  /** Absent if it stays as it is. */
  state?: 'open' | 'closed' | undefined
}

type ApiIssue = Awaited<ReturnType<Octokit['rest']['issues']['get']>>['data']

const MAX_OPEN_PAGES = 5
const UNKNOWN_OWNER =
  "GitHub does not name the token's owner, so no later run will find the new issue, and each red one will open " +
  'another. Use another `token`, or set `issue: never`.'

export class OwnIssues {
  /** GitHub's list can lag behind a new issue. */
  private created: MarkedIssue[] = []

  constructor(
    private readonly context: RunnerContext,
    private readonly owner: TokenOwner,
  ) {}

  /** Oldest first. It looks among the owner's 100 last updated issues, and their 500 last updated open ones. */
  async list(api: Octokit): Promise<MarkedIssue[]> {
    const { client, key } = this.context
    const creator = this.owner.login ?? undefined
    const query = { ...client.repository, creator, sort: 'updated', per_page: 100 } as const
    let reply = await api.rest.issues.listForRepo({ ...query, state: 'all' })
    const listed = [...reply.data]
    for (let page = 1; page <= MAX_OPEN_PAGES && reply.headers.link?.includes('rel="next"'); page++) {
      reply = await api.rest.issues.listForRepo({ ...query, state: 'open', page })
      listed.push(...reply.data)
    }
    const own = listed.filter(({ user, pull_request }) => user && this.owner.isOwn(user) && !pull_request)
    const byNumber = new Map([...this.created, ...own.flatMap(ifMarked)].map((issue) => [issue.id, issue]))
    return [...byNumber.values()].filter(({ marker }) => marker.key === key).sort((a, b) => a.id - b.id)
  }

  async create(api: Octokit, title: string, body: string): Promise<MarkedIssue | undefined> {
    const { data } = await api.rest.issues.create({ ...this.context.client.repository, title, body })
    if (data.user && !this.owner.isOwn(data.user)) warning(UNKNOWN_OWNER)
    this.created = ifMarked(data)
    return this.created[0]
  }

  /** Undefined if nothing would change. */
  async edit(api: Octokit, issue: MarkedIssue, { body, state }: IssueEdit): Promise<MarkedIssue | undefined> {
    if (body.trimEnd() === issue.body && !state) return undefined
    const target = { ...this.context.client.repository, issue_number: issue.id }
    return ifMarked((await api.rest.issues.update({ ...target, body, state })).data)[0]
  }

  /** Closes an issue that should not have been opened. Without its marker, it is no longer the step's. */
  async withdraw(api: Octokit, { id }: MarkedIssue, body: string): Promise<void> {
    const closed = { body, state: 'closed', state_reason: 'not_planned' } as const
    await api.rest.issues.update({ ...this.context.client.repository, issue_number: id, ...closed })
    this.created = this.created.filter((issue) => issue.id !== id)
  }

  /** A second try first looks whether only the reply to the first was lost. */
  async comment({ id }: MarkedIssue, body: string): Promise<void> {
    const target = { ...this.context.client.repository, issue_number: id }
    let tries = 0
    await withApi(this.context.client, async ({ paginate, rest: { issues } }) => {
      const posted = ++tries > 1 ? await paginate(issues.listComments, { ...target, per_page: 100 }) : []
      if (!posted.some((comment) => comment.body === body)) await issues.createComment({ ...target, body })
    })
  }
}

function ifMarked({ number, html_url: url, body, state, state_reason }: ApiIssue): MarkedIssue[] {
  // An edit in the browser, as by ticking a box, saves the text with CRLF.
  const text = (body ?? '').replaceAll('\r\n', '\n').trimEnd()
  const marker = readMarker(text)
  const closed = state_reason === 'not_planned' || state_reason === 'duplicate' ? 'dismissed' : 'closed'
  return marker ? [{ id: number, url, body: text, marker, state: state === 'open' ? 'open' : closed }] : []
}
