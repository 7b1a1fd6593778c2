/** Decides which file of the repository a path in a log means. */
import { posix } from 'node:path'
import type { Place } from '../text/places.js'
import type { FileIndex } from './file-index.js'
import { baseName, isAbsolute, isPlainRelative, normalizePath, parentOf } from './paths.js'

/** The repository that a log's paths are resolved against. */
export interface Tree {
  /** The absolute path of the checkout; undefined if there is none. */
  root: string | undefined
  /** The command's folder, relative to the root, with `/`; empty for the root itself. */
  cwd: string
  /** The files git tracks. Listed on first use, since a green run needs none. */
  files(): FileIndex
}

/** What the log says of where a tool ran. Some tools say it only after their failures. */
export interface Scope {
  id: number
  /** As logged, innermost first. */
  folders: string[]
  /** The name that a task runner or package manager gave. */
  packageName?: string | undefined
  /** The name came from a task's prefix, so the task did not run in the command's folder. */
  isTask: boolean
  importPath?: string
}

/** For paths that are already relative to the repository's root. */
export const REPOSITORY: Scope = { id: -1, folders: [], isTask: false }

export interface Location {
  file: string
  line: number | null
}

/** The tracked files that a place may be: none, one, or too many to say. */
type Matches = readonly string[]

/** Turns the places of a log into files of the repository. */
export class Locator {
  private readonly filesByHint = new Map<Matches, Map<string, Matches>>()
  private readonly foldersByScope = new Map<Scope, string[]>()

  constructor(private readonly tree: Tree) {}

  /** The location of the innermost place that git tracks. If several files could be meant, the place as logged. */
  tracked(places: readonly Place[], scope: Scope): Location | Place | undefined {
    if (places.length === 0 || (scope !== REPOSITORY && this.files.isEmpty)) return undefined
    for (const loosely of [false, true]) {
      for (const place of places) {
        let files = loosely ? this.byBaseName(place) : this.withLeadingWords(place, scope)
        if (files.length > 1) files = this.besideOthers(place, places, scope) ?? files
        if (files.length > 1 && place.onlyIfTracked) continue
        if (files.length > 1) return place
        if (files[0] !== undefined) return { file: files[0], line: place.line }
      }
    }
    return undefined
  }

  /** A place as the log alone gives it, unless it lies outside the repository. */
  untracked(place: Place, scope: Scope): Location | undefined {
    const { path, rooted } = normalizePath(place.path, this.tree.root)
    const file = place.isSuffix ? baseName(path) : rooted ? path : this.inFolder(path, scope)
    return isPlainRelative(file) ? { file, line: place.line } : undefined
  }

  private get files(): FileIndex {
    return this.tree.files()
  }

  private inFolder(path: string, scope: Scope): string {
    if (isAbsolute(path)) return path
    const folder = this.folders(scope).find((known) => !isAbsolute(known))
    // The checkout lacks the file, so the log comes from elsewhere. Only folders that it names are trusted.
    return posix.join(folder ?? '', path)
  }

  private folders(scope: Scope): string[] {
    const folders =
      this.foldersByScope.get(scope) ??
      scope.folders.map((folder) => {
        const { path, rooted } = normalizePath(`${folder}/_`, this.tree.root)
        return posix.dirname(rooted || isAbsolute(path) ? path : posix.join(this.tree.cwd, path))
      })
    this.foldersByScope.set(scope, folders)
    return folders
  }

  private withLeadingWords(place: Place, scope: Scope): Matches {
    const path = place.withLeadingWords
    const whole = path === undefined ? [] : this.matchesOf({ ...place, path }, scope)
    return whole.length > 0 ? whole : this.matchesOf(place, scope)
  }

  private matchesOf(place: Place, scope: Scope): Matches {
    const { path, rooted } = normalizePath(place.path, this.tree.root)
    if (scope === REPOSITORY) return [path]
    if (rooted && this.files.has(path)) return [path]
    const folders = this.folders(scope)
    // The repository may be checked out in a folder of the workspace.
    if (rooted) return this.byEnding(path, [''], 2).filter((file) => path.endsWith(`/${file}`))
    if (isAbsolute(path)) return this.underOtherRoot(path, folders, scope)
    if (place.isSuffix && scope.importPath !== undefined) {
      return this.underOtherRoot(`${scope.importPath}/${path}`, folders, scope, 1)
    }

    for (const folder of place.isSuffix ? [] : folders) {
      const joined = posix.join(folder, path)
      const found = isAbsolute(joined) ? this.byEnding(joined, [''], path.split('/').length) : [joined]
      if (found[0] !== undefined && this.files.has(found[0])) return found
    }
    const segments = path.split('/').filter((segment) => segment !== '..')
    const match = this.files.match(segments)
    const isVendored = match.files.length === 1 && /(?:vendor|third.?party)\//.test(match.files[0] ?? '')
    const files =
      match.segments === segments.length && !(place.onlyIfTracked && isVendored) ? match.files : []
    // With -trimpath, Go's paths start with the module's name.
    if (files.length === 0 && path.endsWith('.go')) return this.underOtherRoot(path, folders, scope, 1)
    const hinted = this.narrowed(files, folders, scope)
    if (scope.isTask && hinted.length === 1) return hinted
    const exact = [posix.join(this.tree.cwd, path), path].find((file) => this.files.has(file))
    return exact !== undefined && !place.isSuffix ? [exact] : hinted
  }

  /** A path whose start is not the repository's: a container's `/app/src/a.js`, or Go's `example.com/m/a.go`. */
  private underOtherRoot(path: string, folders: string[], scope: Scope, minSegments = 2): Matches {
    const exact = this.byEnding(path, [...folders, this.tree.cwd, ''], 1)
    const match = this.files.match(path.split('/'))
    const exactLength = exact[0]?.split('/').length ?? 0
    if (exactLength > 1 || (exactLength === 1 && (minSegments === 2 || match.segments < 2))) return exact
    return match.segments >= minSegments ? this.narrowed(match.files, folders, scope) : []
  }

  /** The longest ending of a path that is a tracked file in one of the folders. */
  private byEnding(path: string, folders: string[], minSegments: number): Matches {
    const segments = path.split('/').slice(-30)
    for (let from = 0; from <= segments.length - minSegments; from++) {
      const ending = segments.slice(from).join('/')
      const file = folders.map((folder) => posix.join(folder, ending)).find((it) => this.files.has(it))
      if (file !== undefined) return [file]
    }
    return []
  }

  /** Keeps the files in the scope's folder or package, if it has any. */
  private narrowed(files: Matches, folders: string[], scope: Scope): Matches {
    if (files.length < 2) return files
    const name = scope.packageName === undefined ? [] : [baseName(scope.packageName)]
    const known = this.filesByHint.get(files) ?? new Map<string, Matches>()
    this.filesByHint.set(files, known)
    for (const hint of [...folders, ...name, this.tree.cwd]) {
      const inside = known.get(hint) ?? files.filter((file) => `/${file}`.includes(`/${hint}/`))
      known.set(hint, inside)
      if (inside.length > 0) return inside
    }
    return files
  }

  /** Another frame of the same trace may show which package the paths are relative to. */
  private besideOthers(place: Place, places: readonly Place[], scope: Scope): Matches | undefined {
    const own = normalizePath(place.path, this.tree.root).path
    for (const other of places) {
      const [file, second] = this.matchesOf(other, scope)
      if (file === undefined || second !== undefined) continue
      for (let folder = parentOf(file); folder !== ''; folder = parentOf(folder)) {
        const siblings = [folder, folder.replace('src/test/', 'src/main/')].map((it) => posix.join(it, own))
        const sibling = siblings.find((it) => this.files.has(it))
        if (sibling !== undefined) return [sibling]
      }
    }
    return undefined
  }

  /** The last resort, for a class whose folder is not its package, and a Helm chart whose folder is not its name. */
  private byBaseName(place: Place): Matches {
    if (place.onlyIfTracked) return []
    if (place.isSuffix) return this.files.match(place.path.split('/')).files
    const segments = /^[\w-]+\/(templates\/.+\.(?:ya?ml|tpl))$/.exec(place.path)?.[1]?.split('/') ?? []
    const match = this.files.match(segments)
    return match.segments === segments.length ? match.files : []
  }
}
