// Anyone can post a text that begins with our marker. Only what the token's owner wrote is ours.
import { messageOf } from '../../errors.js'
import { type GitHubClient, isGitea, type Octokit } from '../client.js'
import { isRefusal } from '../problems.js'

export interface Author {
  login: string
  type?: string | undefined
}

export interface TokenOwner {
  /** As in the `user` of a comment or an issue, such as `alice` or `github-actions[bot]`. Null if GitHub names none. */
  login: string | null
  /** Without a login, any bot counts. */
  isOwn: (author: Author) => boolean
}

/** Throws if GraphQL is down and REST names no person. With `anyBotInOutage`, an app's token gets no login then. */
export async function findTokenOwner(
  api: Octokit,
  client: GitHubClient,
  { anyBotInOutage = false } = {},
): Promise<TokenOwner> {
  // Gitea has no GraphQL and marks no user as a bot, but names the owner of a job's token too.
  const own = isGitea(client)
    ? (await api.rest.users.getAuthenticated()).data.login
    : await ownLogin(api, anyBotInOutage)
  return { login: own, isOwn: ({ login, type }) => (own === null ? type === 'Bot' : login === own) }
}

/** GraphQL names the owner of every kind of token, but may call an app `github-actions`, which a person could be too. */
async function ownLogin(api: Octokit, anyBotInOutage: boolean): Promise<string | null> {
  try {
    const { login } = (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer
    return !login.endsWith('[bot]') && (await askRest(api)).isApp ? `${login}[bot]` : login
  } catch (error) {
    const { person, isApp } = await askRest(api)
    if (person !== null || isRefusal(error) || (isApp && anyBotInOutage)) return person
    throw error
  }
}

/** `GET /user` names a person, and refuses an app with "Resource not accessible by integration". */
async function askRest(api: Octokit): Promise<{ person: string | null; isApp: boolean }> {
  try {
    return { person: (await api.rest.users.getAuthenticated()).data.login, isApp: false }
  } catch (error) {
    return { person: null, isApp: messageOf(error).includes('by integration') }
  }
}
