// The flaky tests that our comments on a repository's pull requests remember.
import type { Sighting } from '../../claims/known-flake.js'
import { type GitHubClient, withApi } from '../client.js'
import { findTokenOwner } from './author.js'
import { readMarker } from './marker.js'
import { readMemory } from './memory.js'

const MAX_PAGES = 5
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000
/** Only the repository's own workflows can write with this login, so it is ours to a person's token too. */
const WORKFLOW_LOGIN = 'github-actions[bot]'

export interface RecentFlakes {
  sightings: Sighting[]
  /** Why a later page, or the token's owner, is not known. */
  problem: unknown
}

/**
 * From the 500 comments that were updated last, within 30 days; the latest first. `ownPull` is left out. GitHub cannot
 * filter them by author, so everyone's comments count towards the 500, also those on issues.
 */
export function listRecentFlakes(client: GitHubClient, ownPull: number | undefined): Promise<RecentFlakes> {
  const since = new Date(Date.now() - MAX_AGE_MS).toISOString().replace(/\.\d+/, '')
  const query = { ...client.repository, sort: 'updated', direction: 'desc', since, per_page: 100 } as const
  return withApi(client, async (api) => {
    const found: { login: string; sighting: Sighting }[] = []
    let pages = 0
    let owner: string | null = null
    let problem: unknown
    try {
      for await (const { data } of api.paginate.iterator(api.rest.issues.listCommentsForRepo, query)) {
        for (const { issue_url: url, user, body = '' } of data) {
          const pull = Number(/\d+$/.exec(url)?.[0])
          if (!user || !pull || pull === ownPull || !readMarker(body)) continue
          for (const test of readMemory(body).flaky)
            found.push({ login: user.login, sighting: { ...test, pull } })
        }
        if (++pages === MAX_PAGES) break
      }
    } catch (error) {
      if (pages === 0) throw error
      problem = error
    }
    try {
      // If GitHub names no owner, another app's comment could not be told from ours.
      if (found.some(({ login }) => login !== WORKFLOW_LOGIN))
        owner = (await findTokenOwner(api, client)).login
    } catch (error) {
      problem ??= error
    }
    const own = found.filter(({ login }) => login === WORKFLOW_LOGIN || login === owner)
    return { sightings: own.map(({ sighting }) => sighting), problem }
  })
}
