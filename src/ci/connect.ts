import type { Checkout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import type { GitHubClient } from '../github/client.js'
import type { Remedies } from '../github/problems.js'
import { type Environment, findToken, noTokenError, serverOf } from './hosts.js'
import { listRemotes } from './local-git.js'
import { parseRepository, type RepositoryAddress } from './target.js'

export interface Connection {
  client: GitHubClient
  repositoryUrl: string
}

/** A client for the named repository, or else for the first of the user's that has a token. Makes no request. */
export async function connect(
  named: RepositoryAddress | undefined,
  checkout: Checkout,
  env: Environment,
): Promise<Connection> {
  const candidates = named ? [named] : defaultRepositories(checkout, env)
  for (const { host, owner, repo } of candidates) {
    const server = serverOf(host, env)
    const found = await findToken(server, env)
    if (!found) continue
    const remedies = remediesFor(server.host, found.origin)
    const client = { token: found.token, apiUrl: server.apiUrl, repository: { owner, repo }, remedies }
    return { client, repositoryUrl: `${server.serverUrl}/${owner}/${repo}` }
  }
  if (candidates[0]) throw noTokenError(serverOf(candidates[0].host, env), env)
  throw new InputError(
    'No git remote here names a repository on GitHub. Give a URL, or set GH_REPO to OWNER/REPO.',
  )
}

function defaultRepositories(checkout: Checkout, env: Environment): RepositoryAddress[] {
  if (!env.GH_REPO) {
    const ofWorkflow = parseRepository(env.GITHUB_REPOSITORY ?? '')
    return [...listRemotes(checkout), ...(ofWorkflow ? [ofWorkflow] : [])]
  }
  const repository = parseRepository(env.GH_REPO.trim())
  if (!repository) throw new InputError('GH_REPO must be OWNER/REPO or HOST/OWNER/REPO.')
  return [repository]
}

function remediesFor(host: string, tokenOrigin: string): Remedies {
  const token = `the token from ${tokenOrigin}`
  return {
    refused: (permission) => `Check that it exists, and that ${token} has "${permission}" on the repository.`,
    // Messages are redacted, and a host after `GH_TOKEN:` would be taken for its value.
    badToken: `Renew ${token}, which ${host} does not accept.`,
    rateLimit: 'Try again when the rate limit has reset.',
    other: `Check your connection to ${host}, and try again.`,
  }
}
