import type { Api } from './api.js'
import type { GitHubContext } from './context.js'
import { type Marker, readMarker } from './marker.js'
import { isRefusal } from './problems.js'

export interface OwnComment {
  id: number
  marker: Marker
}

/** The comments that carry this step's marker and were written with this token's login, oldest first. */
export async function findOwnComments(api: Api, context: GitHubContext, pull: number): Promise<OwnComment[]> {
  const marked = await api.paginate(
    api.rest.issues.listComments,
    { ...context.repository, issue_number: pull, per_page: 100 },
    (page) =>
      page.data.flatMap(({ id, user, body }) => {
        const marker = readMarker(body ?? '')
        return user && marker?.key === context.key ? [{ id, user, marker }] : []
      }),
  )
  if (marked.length === 0) return []
  const login = await ownLogin(api)
  return marked.filter(({ user }) => (login === null ? user.type === 'Bot' : user.login === login))
}

/** GraphQL names the owner of every kind of token; REST refuses to name an app. */
async function ownLogin(api: Api): Promise<string | null> {
  try {
    const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')
    return viewer.login
  } catch (error) {
    if (isRefusal(error)) return null
    throw error
  }
}
