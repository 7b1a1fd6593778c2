// What the working copy says of its repository on GitHub and of the current branch.
import { type Checkout, git } from '../checkout/checkout.js'
import { parseRepository, type RepositoryAddress } from './target.js'

export interface GitRemote extends RepositoryAddress {
  name: string
}

export interface CurrentBranch {
  name: string
  /** The remote that it is pushed to. */
  remote: string | undefined
  /** The ref that it tracks, such as `refs/heads/fix` or `refs/pull/7/head`. */
  tracks: string | undefined
}

/** gh's order. In a fork, pull requests are in `upstream`. */
const PREFERRED_REMOTES = ['upstream', 'github', 'origin']

function ask({ root }: Checkout, ...args: string[]): string | undefined {
  return (
    (root &&
      git(root, ...args)
        ?.toString()
        .trim()) ||
    undefined
  )
}

/** The likeliest home of pull requests comes first: the one chosen with `gh repo set-default`, if any. */
export function listRemotes(checkout: Checkout): GitRemote[] {
  const lines = (ask(checkout, 'remote', '-v') ?? '').matchAll(/^(\S+)\t(\S+) \(fetch\)/gm)
  const remotes = [...lines].flatMap(([, name, url]) => {
    const address = parseRepository(url!)
    // A remote without a host is a folder.
    return address?.host && url!.includes(':') ? [{ ...address, name: name! }] : []
  })
  const chosen = ask(checkout, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$', '^base$')
  const order = [/^remote\.(\S+)\.gh-resolved/.exec(chosen ?? '')?.[1], ...PREFERRED_REMOTES]
  const rank = ({ name }: GitRemote): number => (order.includes(name) ? order.indexOf(name) : order.length)
  return remotes.sort((a, b) => rank(a) - rank(b))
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
