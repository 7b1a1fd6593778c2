/** Spells the paths of a log in one way, and tells which of them lie outside the project. */
import { posix } from 'node:path'
import { LIBRARY_PATH } from '../../lines/vocabulary/library.js'
import { stripWorkspace } from '../../log/workspace.js'
import type { Place } from '../text/places.js'

/** Whether a path lies in a dependency, a runtime or the runner's own files. */
export function isDependency(path: string): boolean {
  return LIBRARY_PATH.test(path.replaceAll('\\', '/'))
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

/** Spells a path from a log with `/`, and without URL scheme and workspace. */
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

/** `shop/cart.py` for `…/site-packages/shop/cart.py`. It may be the project's, which tox installs there. */
export function installedModule(path: string): string | undefined {
  return /\/site-packages\/(?:[^/]+\.egg\/)?((?!_pytest|pluggy)\w+\/.+)/.exec(path.replaceAll('\\', '/'))?.[1]
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** Tells which of Python's frames are the project's, where their folders do not. The innermost comes first. */
export function withInstalledProject(places: Place[], isDoctest = false): Place[] {
  // Where the tests themselves run from `site-packages`, as under `--pyargs`, their package is the project.
  const modules = places.flatMap(({ path }) => installedModule(path) ?? [])
  const test = modules.findLast((path) => isDoctest || /\/test_[^/]+$|_test\.py$/.test(path))
  return places.map((place) => {
    // Cython's frames are relative to where their package was built, as in `pandas/_libs/index.pyx`.
    if (/\.px[id]$|\.pyx$/.test(place.path)) return { ...place, onlyIfTracked: true }
    const path = installedModule(place.path)
    return test !== undefined && path?.startsWith(`${test.split('/')[0]}/`) ? { ...place, path } : place
  })
}
