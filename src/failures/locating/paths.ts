import { posix } from 'node:path'
import { stripWorkspace } from '../../log/workspace.js'

const DEPENDENCY = new RegExp(
  [
    /^(?:<|node:|internal\/(?:modules|process|timers)|ext:|bun:|https?:|native$|_testmain\.go|\[)/,
    /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.?venv|\.tox|\.yarn|_deps|_temp)\//,
    /\/(?:\.cargo|\.rustup|\.m2|\.gradle|\.nuget|\.pyenv|\.rvm|\.rbenv|\.nvm|\.travis|hostedtoolcache|tool_cache)\//,
    // act keeps its workspaces in the user's cache. Projects have folders named `_actions` too.
    /\/\.cache\/(?!act\/)|\/act\/actions\/|(?:\/_?work|\/__w|:\/a)\/_(?:actions|tool)\//,
    /\/(?:pkg\/mod|gems|lib\/(?:python|pypy)[\d.]*|lib\/ruby|libsanitizer|compiler-rt|sysdeps|csu)\//,
    /\/go[\d.-]{0,10}\/src\/(?![\w-]{1,40}\.)|^(?:library\/|(?:src\/)?lib)(?:core|std|alloc)\//,
    /^\/(?:rustc|usr\/(?:local\/)?(?:lib|lib64|include|share|bin)|lib|Library|Applications|nix\/store|opt\/homebrew)\//,
    /^[A-Z]:\/Program Files|@v\d+\.\d+\.\d[\w.+-]{0,60}\//,
  ]
    .map(({ source }) => source)
    .join('|'),
)

/** Whether a path lies in a dependency, a runtime or the runner's own files. */
export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path.replaceAll('\\', '/'))
}

export function isAbsolute(path: string): boolean {
  return /^(?:\/|[A-Za-z]:\/)/.test(path)
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

/** A path inside the repository: not absolute, with no `..` and nothing that is not text. */
export function isPlainRelative(path: string): boolean {
  return path !== '' && !/^[/~]|^[A-Za-z][\w+]*:|:\/|[\\\x00-\x1f]|(?:^|\/)\.\.?(?:\/|$)/.test(path)
}

export interface LoggedPath {
  path: string
  /** It was under the checkout or a runner's workspace, and is now relative to that. */
  rooted: boolean
}

/** Spells a path from a log with `/`, less URL scheme and workspace. */
export function normalizePath(logged: string, root: string | undefined): LoggedPath {
  const plain = decoded(logged.replace(/^(?:file:\/\/|webpack(?:-internal)?:\/\/[^/]*\/)/, ''))
    .replaceAll('\\', '/')
    .replace(/^\/(?=[A-Za-z]:\/)/, '')
  const path = posix.normalize(plain)
  if (!isAbsolute(path)) return { path, rooted: false }
  const checkout = `${root?.replaceAll('\\', '/') ?? ''}/`
  const inside =
    checkout !== '/' && path.startsWith(checkout) ? path.slice(checkout.length) : stripWorkspace(path)
  return path.endsWith(inside) && !isAbsolute(inside)
    ? { path: inside, rooted: true }
    : { path, rooted: false }
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

/** A project under test may be installed, as tox does; its modules then lie among its dependencies. */
export function installedModule(path: string): string | undefined {
  return /\/site-packages\/((?!_pytest|pluggy)\w+\/.+)/.exec(path.replaceAll('\\', '/'))?.[1]
}
