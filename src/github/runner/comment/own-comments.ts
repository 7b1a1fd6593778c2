import type { Octokit } from '../../client.js'
import { findTokenOwner } from '../../comment/author.js'
import type { RunnerContext } from '../context.js'
import { isSameAttempt, type Marker, readMarker } from '../../comment/marker.js'

export interface MarkedComment {
  id: number
  url: string
  body: string
  marker: Marker
}

/** The comments that carry this step's key and were written with this token's login, oldest first. */
export async function listCommentsWithKey(
  api: Octokit,
  { client, key }: RunnerContext,
  pull: number,
): Promise<MarkedComment[]> {
  const marked = await api.paginate(
    api.rest.issues.listComments,
    { ...client.repository, issue_number: pull, per_page: 100 },
    (page) =>
      page.data.flatMap(({ id, html_url: url, user, body = '' }) => {
        const marker = readMarker(body)
        return user && marker?.key === key ? [{ id, url, user, body, marker }] : []
      }),
  )
  if (marked.length === 0) return []
  const { isOwn } = await findTokenOwner(api, client)
  return marked.filter(({ user }) => isOwn(user))
}

/**
 * The steps of a composite action have one key, and so have the calls of a reusable workflow. A comment
 * with another script is this step's own, from before an edit, unless the key is known to be shared.
 */
export function ownComments<Marked extends MarkedComment>(
  comments: readonly Marked[],
  now: Marker,
): { own: Marked[]; shared: boolean } {
  const shared =
    now.shared ||
    comments.some(({ marker }) => marker.shared || (isSameAttempt(marker, now) && !hasScriptOf(marker, now)))
  const same = comments.filter(({ marker }) => hasScriptOf(marker, now))
  return { own: shared || same.length > 0 ? same : [...comments], shared }
}

function hasScriptOf(earlier: Marker, now: Marker): boolean {
  return earlier.script === now.script || earlier.script === ''
}
