import fs from 'node:fs'
import path from 'node:path'
import { execFileSync } from 'node:child_process'
import type { Tree } from '../failures/findings.js'

export interface Checkout extends Tree {
  commit(): string | null
  /** The text of a tracked, regular file inside the checkout; undefined for any other path. */
  read(file: string): string | undefined
}

export const NO_CHECKOUT: Checkout = {
  root: undefined,
  cwd: '',
  files: () => [],
  commit: () => null,
  read: () => undefined,
}

const MAX_SOURCE_BYTES = 1024 * 1024

/** `GITHUB_WORKSPACE`, else the git root above the command's folder. */
export function findCheckout(cwd: string, env: Readonly<Record<string, string | undefined>>): Checkout {
  const folder = realPath(cwd)
  const workspace = env.GITHUB_WORKSPACE ? realPath(env.GITHUB_WORKSPACE) : undefined
  const gitRoot = gitRootOf(folder)
  // A repository may be checked out into a folder of the workspace.
  const isNested = workspace && gitRoot && isInside(gitRoot, workspace) && gitRootOf(workspace) !== workspace
  const root = isNested ? gitRoot : (workspace ?? gitRoot)
  if (root === undefined) return NO_CHECKOUT

  let tracked: string[] | undefined
  const files = (): string[] => (tracked ??= git(root, 'ls-files', '-z').split('\0').filter(Boolean))
  return {
    root,
    cwd: isInside(folder, root) ? path.relative(root, folder).replaceAll(path.sep, '/') : '',
    files,
    commit: () => git(root, 'rev-parse', '--verify', '--quiet', 'HEAD').trim() || null,
    read: (file) => (files().includes(file) ? readRegular(path.join(root, file)) : undefined),
  }
}

function gitRootOf(folder: string): string | undefined {
  if (fs.existsSync(path.join(folder, '.git'))) return folder
  const parent = path.dirname(folder)
  return parent === folder ? undefined : gitRootOf(parent)
}

function isInside(folder: string, root: string): boolean {
  const relative = path.relative(root, folder)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

function realPath(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file)
}

function readRegular(file: string): string | undefined {
  try {
    // A link anywhere along the path could lead out of the checkout.
    const stats = fs.realpathSync(file) === file ? fs.statSync(file) : undefined
    return stats?.isFile() && stats.size <= MAX_SOURCE_BYTES ? fs.readFileSync(file, 'utf8') : undefined
  } catch {
    return undefined
  }
}

/** Empty where there is no git or no repository: locations then come from the log alone. */
function git(root: string, ...args: string[]): string {
  // In a job container the checkout belongs to another user. Its hooks stay off.
  const config = ['-c', `safe.directory=${root}`, '-c', 'core.fsmonitor=false']
  try {
    return execFileSync('git', [...config, ...args], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'ignore'],
    })
  } catch {
    return ''
  }
}
