import { posix } from 'node:path'
import type { Tree } from '../../failures/findings.js'
import type { Place } from '../../failures/format.js'
import { Locator, type Scope } from '../../failures/locating/locator.js'
import { isPlainRelative, normalizePath, parentOf } from '../../failures/locating/paths.js'
import { pathWord } from './shell.js'

/** Where a tool's files and folders lie in the repository. All paths are from its root, which is ''. */
export class Project {
  private readonly locator: Locator

  constructor(private readonly tree: Tree) {
    this.locator = new Locator(tree)
  }

  has(folder: string, name: string): boolean {
    return this.tree.files().has(posix.join(folder, name))
  }

  /** Undefined if the place lies outside the repository, or could be one of several files. */
  fileAt(place: Place, scope: Scope): string | undefined {
    const found = this.locator.tracked([place], scope)
    if (found) return 'file' in found ? found.file : undefined
    return place.isSuffix || place.onlyIfTracked ? undefined : this.locator.untracked(place, scope)?.file
  }

  folderAt(logged: string): string | undefined {
    const { path, rooted } = normalizePath(`${logged}/_`, this.tree.root)
    const inside = rooted || !isPlainRelative(path) ? path : posix.join(this.tree.cwd, path)
    return isPlainRelative(inside) ? parentOf(inside) : undefined
  }

  /** The folder that the log says a tool ran in, or else the command's. */
  workingFolder(scope: Scope): string {
    return (
      scope.folders.map((folder) => this.folderAt(folder)).find((it) => it !== undefined) ?? this.tree.cwd
    )
  }

  /** The nearest folder, from this one upwards, that holds one of these files. */
  nearest(folder: string, ...names: string[]): string | undefined {
    if (names.some((name) => this.has(folder, name))) return folder
    return folder === '' ? undefined : this.nearest(parentOf(folder), ...names)
  }
}

/** A file as an argument of a command that runs in the folder. */
export function pathFrom(folder: string, file: string): string {
  return pathWord(posix.relative(`/${folder}`, `/${file}`))
}

/** The folder that a runner's relative path starts from: `api`, for `api/a.py` logged as `a.py`. */
export function startOf(logged: string, file: string): string | undefined {
  const ending = `/${logged.replaceAll('\\', '/').replace(/^\.\//, '')}`
  return `/${file}`.endsWith(ending) ? file.slice(0, Math.max(0, file.length - ending.length)) : undefined
}
