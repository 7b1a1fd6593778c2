import { type GitHubClient, isGitea } from '../client.js'
import type { Remedies } from '../problems.js'

/** A classic or a fine-grained token, on which a job's `permissions` have no effect. */
const PERSONAL_TOKEN = /^(?:ghp|github_pat)_/

/** What the Action's warnings tell the author of a workflow to do. */
export function workflowRemedies(client: Pick<GitHubClient, 'token' | 'apiUrl'>): Remedies {
  const isSelfHosted = isGitea(client) || client.apiUrl.endsWith('/api/v3')
  const status = isSelfHosted ? 'the server' : 'https://www.githubstatus.com'
  return {
    refused(permission) {
      if (isGitea(client))
        return "Pass a `token` with the scopes `write:issue`, `read:repository` and `read:user`, or the job's own."
      return PERSONAL_TOKEN.test(client.token)
        ? `Give the personal token in \`token\` access to this repository, with \`${permission}\`.`
        : `Add \`${permission}\` to the job's \`permissions\`.`
    },
    badToken: 'Check that the `token` input is set and has not expired.',
    rateLimit: "Re-run the job once the rate limit has reset, or pass a GitHub App's token as `token`.",
    other: `Check ${status} and the runner's network or proxy, then re-run the job.`,
  }
}
