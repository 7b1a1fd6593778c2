// The flaky tests that our comments on a repository's pull requests remember.
import type { Sighting } from '../../claims/known-flake.js'
import { type GitHubClient, withApi } from '../client.js'
import { ownAuthorTest } from './author.js'
import { readMarker } from './marker.js'
import { readMemory } from './memory.js'

const MAX_PAGES = 5
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000
/** Only the repository's own workflows can write with this login, so it is ours to a person's token too. */
const WORKFLOW_LOGIN = 'github-actions[bot]'
/** A comment on a plain issue has `/issues/` here. */
const ON_PULL = /\/pull\/(\d+)#[^/]*$/

/** From the 500 comments that were updated last, within 30 days; the latest first. `ownPull` is left out. */
export function listRecentFlakes(client: GitHubClient, ownPull: number | undefined): Promise<Sighting[]> {
  const since = new Date(Date.now() - MAX_AGE_MS).toISOString().replace(/\.\d+/, '')
  const query = { ...client.repository, sort: 'updated', direction: 'desc', since, per_page: 100 } as const
  return withApi(client, async (api) => {
    let pages = 0
    const comments = await api.paginate(api.rest.issues.listCommentsForRepo, query, ({ data }, done) => {
      if (++pages === MAX_PAGES) done()
      return data.flatMap(({ html_url: url, user, body = '' }) => {
        const pull = Number(ON_PULL.exec(url)?.[1])
        const flaky = pull > 0 && pull !== ownPull && readMarker(body) ? readMemory(body).flaky : []
        return user && flaky.length > 0 ? [{ user, pull, flaky }] : []
      })
    })
    const isOwn = comments.some(({ user }) => user.login !== WORKFLOW_LOGIN)
      ? await ownAuthorTest(api, client)
      : undefined
    return comments
      .filter(({ user }) => user.login === WORKFLOW_LOGIN || isOwn?.(user))
      .flatMap(({ pull, flaky }) => flaky.map((test) => ({ ...test, pull })))
  })
}
