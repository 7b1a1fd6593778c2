import type { Checkout } from '../checkout/checkout.js'
import type { GitHubClient } from '../github/client.js'
import type { Remedies } from '../github/problems.js'
import { defaultRepository } from './default-repository.js'
import { type Environment, findToken, noTokenError, serverOf } from './hosts.js'
import type { RepositoryAddress } from './target.js'

export interface Connection {
  client: GitHubClient
  repositoryUrl: string
}

/** A client for the named repository, or else for the user's default one. Makes no request. */
export async function connect(
  named: RepositoryAddress | undefined,
  checkout: Checkout,
  env: Environment,
): Promise<Connection> {
  const { host, owner, repo } = named ?? (await defaultRepository(checkout, env))
  const server = serverOf(host, env)
  const found = await findToken(server, env)
  if (!found) throw noTokenError(server, env)
  const remedies = remediesFor(server.host, found.origin)
  const client = { token: found.token, apiUrl: server.apiUrl, repository: { owner, repo }, remedies }
  return { client, repositoryUrl: `${server.serverUrl}/${owner}/${repo}` }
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
