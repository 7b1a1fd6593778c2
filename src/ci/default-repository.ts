// The repository that is meant when the target names none. The choice is gh's, so both report on the same one.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Checkout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { type Environment, hostOfGh, knownHosts, preferredHost, serverOf } from './hosts.js'
import { type GitRemote, listRemotes } from './local-git.js'
import { parseRepository, type RepositoryAddress } from './target.js'

const SSH_TIMEOUT_MS = 10_000

export async function defaultRepository(checkout: Checkout, env: Environment): Promise<RepositoryAddress> {
  if (env.GH_REPO) {
    const repository = parseRepository(env.GH_REPO.trim())
    if (!repository) throw new InputError('GH_REPO must be OWNER/REPO or HOST/OWNER/REPO.')
    return repository
  }
  const known = knownHosts(env)
  const isKnown = ({ host }: GitRemote): boolean => known.includes(serverOf(host, env).host)
  const remotes = await Promise.all(
    listRemotes(checkout).map(async (remote) => {
      const aliased = remote.isSsh && !isKnown(remote) && (await withoutSshAlias(remote, env))
      return aliased && isKnown(aliased) ? aliased : remote
    }),
  )

  const preferred = preferredHost(env)
  const onPreferred = remotes.filter(({ host }) => serverOf(host, env).host === preferred)
  if (hostOfGh(env) && remotes.length > 0 && onPreferred.length === 0) {
    throw new InputError(
      `No git remote here is on ${preferred}, which GH_HOST names. Give a URL, set GH_REPO, or unset GH_HOST.`,
    )
  }
  const eligible = onPreferred.length > 0 ? onPreferred : remotes.filter(isKnown)
  const chosen = eligible.find(({ ghResolved }) => ghResolved) ?? eligible[0]
  if (chosen) return repositoryOf(chosen)
  // A remote on an unknown host has no token, and the message for that says how to log in to it.
  const repository = parseRepository(env.GITHUB_REPOSITORY ?? '') ?? remotes[0]
  if (repository) return repository
  throw new InputError(
    'No git remote here names a repository on GitHub. Give a URL, or set GH_REPO to OWNER/REPO.',
  )
}

/** `gh repo set-default` may choose a repository that has no remote, such as the parent of a fork. */
function repositoryOf(remote: GitRemote): RepositoryAddress {
  if (!remote.ghResolved || remote.ghResolved === 'base') return remote
  const named = parseRepository(remote.ghResolved)
  if (named) return { ...named, host: remote.host }
  throw new InputError(`remote.${remote.name}.gh-resolved is not OWNER/REPO. Run: gh repo set-default`)
}

/** `git@work:a/b` may stand for github.com in `~/.ssh/config`. `ssh -G` prints its settings without connecting. */
async function withoutSshAlias(remote: GitRemote, env: Environment): Promise<GitRemote | undefined> {
  try {
    const { stdout } = await promisify(execFile)('ssh', ['-G', remote.host], { env, timeout: SSH_TIMEOUT_MS })
    const name = /^hostname (\S+)/m.exec(stdout)?.[1]
    const host = name && parseRepository(`${name}/${remote.owner}/${remote.repo}`)?.host
    return host ? { ...remote, host } : undefined
  } catch {
    return undefined
  }
}
