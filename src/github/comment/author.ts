// Anyone can post a text that begins with our marker. Only what the token's owner wrote is ours.
import { type GitHubClient, isGitea, type Octokit } from '../client.js'
import { isRefusal } from '../problems.js'

export interface Author {
  login: string
  type?: string | undefined
}

/** Tells whether a comment or an issue was written with this token's login. If GitHub names none, any bot counts. */
export async function ownAuthorTest(
  api: Octokit,
  client: GitHubClient,
): Promise<(author: Author) => boolean> {
  return (await findTokenOwner(api, client)).isOwn
}

/** The same test, with the login to filter a list by. */
export async function findTokenOwner(
  api: Octokit,
  client: GitHubClient,
): Promise<{ login: string | null; isOwn: (author: Author) => boolean }> {
  // Gitea has no GraphQL and marks no user as a bot, but names the owner of a job's token too.
  const own = isGitea(client) ? (await api.rest.users.getAuthenticated()).data.login : await ownLogin(api)
  return { login: own, isOwn: ({ login, type }) => (own === null ? type === 'Bot' : login === own) }
}

/** GraphQL names the owner of every kind of token; REST refuses to name an app. */
async function ownLogin(api: Octokit): Promise<string | null> {
  try {
    const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')
    return viewer.login
  } catch (error) {
    if (isRefusal(error)) return null
    throw error
  }
}
