// What the working copy says of its repository on GitHub and of the current branch.
import { type Checkout, git } from '../checkout/checkout.js'
import { parseRepository, type RepositoryAddress } from './target.js'

export interface GitRemote extends RepositoryAddress {
  name: string
  host: string
  isSsh: boolean
  /** What `gh repo set-default` noted on it: `base` for the remote's own repository, or an `OWNER/REPO`. */
  ghResolved: string | undefined
}

export interface CurrentBranch {
  name: string
  /** The remote that it is pushed to. */
  remote: string | undefined
  /** The ref that it tracks, such as `refs/heads/fix` or `refs/pull/7/head`. */
  tracks: string | undefined
}

/** gh's order, the most preferred last. In a fork, pull requests are in `upstream`. */
const PREFERRED_REMOTES = ['origin', 'github', 'upstream']

function ask({ root }: Checkout, ...args: string[]): string | undefined {
  return (
    (root &&
      git(root, ...args)
        ?.toString()
        .trim()) ||
    undefined
  )
}

/** The likeliest home of pull requests comes first. A remote's push URL counts if it fetches from no repository. */
export function listRemotes(checkout: Checkout): GitRemote[] {
  const settings = ask(checkout, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$') ?? ''
  const resolved = new Map(
    [...settings.matchAll(/^remote\.(\S+)\.gh-resolved (.+)/gm)].map(([, name, value]) => [name, value]),
  )
  const remotes = new Map<string, GitRemote>()
  for (const [, name = '', url = ''] of (ask(checkout, 'remote', '-v') ?? '').matchAll(
    /^(\S+)\t(\S+) \(/gm,
  )) {
    const address = parseRepository(url)
    // A remote without a host is a folder.
    if (remotes.has(name) || !address?.host || !url.includes(':')) continue
    const isSsh = !url.includes('://') || /^(?:git\+)?ssh:/.test(url)
    remotes.set(name, { ...address, host: address.host, name, isSsh, ghResolved: resolved.get(name) })
  }
  const rank = ({ name }: GitRemote): number => PREFERRED_REMOTES.indexOf(name.toLowerCase())
  return [...remotes.values()].sort((a, b) => rank(b) - rank(a))
}

/** Undefined with a detached HEAD, or outside a repository. */
export function currentBranch(checkout: Checkout): CurrentBranch | undefined {
  const name = ask(checkout, 'branch', '--show-current')
  if (name === undefined) return undefined
  const setting = (key: string): string | undefined => ask(checkout, 'config', '--get', key)
  return {
    name,
    remote:
      setting(`branch.${name}.pushRemote`) ??
      setting('remote.pushDefault') ??
      setting(`branch.${name}.remote`),
    tracks: setting(`branch.${name}.merge`),
  }
}

/** `HEAD`, if it is the tip of a branch on a remote. */
export function pushedHead(checkout: Checkout): string | undefined {
  return ask(
    checkout,
    'for-each-ref',
    '--count=1',
    '--points-at=HEAD',
    '--format=%(objectname)',
    'refs/remotes',
  )
}
