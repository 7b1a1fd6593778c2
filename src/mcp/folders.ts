import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { isInside } from '../checkout/checkout.js'
import { InputError } from '../errors.js'

/** The folders that a client may name paths in: its roots, or without any the one that the server started in. */
export class AllowedFolders {
  /** Relative paths begin here. */
  readonly base: string
  private readonly folders: string[]

  constructor(rootUris: readonly string[]) {
    const started = fs.realpathSync(process.cwd())
    this.folders = rootUris.length > 0 ? rootUris.flatMap(folderOfRoot) : [started]
    this.base = this.allows(started) ? started : (this.folders[0] ?? started)
  }

  /** The real path of an existing file or folder. Links are followed before the check. */
  resolve(name: string, kind: 'file or folder' | 'folder'): string {
    const given = path.resolve(this.base, name)
    const real = realPathOf(given)
    // The message is the same whether or not something outside exists.
    if (!this.allows(real)) {
      throw new InputError(`That path is outside the allowed folders: ${this.folders.join(', ')}.`)
    }
    const stats = fs.existsSync(real) ? fs.statSync(real) : undefined
    if (stats?.isDirectory() || (kind !== 'folder' && stats?.isFile())) return real
    throw new InputError(`There is no ${kind} at ${given}.`)
  }

  /** `file` must be a real path. */
  allows(file: string): boolean {
    return this.folders.some((folder) => isInside(file, folder))
  }
}

/** Follows the links in as much of the path as exists. */
function realPathOf(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file)
  const folder = path.dirname(file)
  return folder === file ? file : path.join(realPathOf(folder), path.basename(file))
}

/** A root may be gone, or lie on another machine. */
function folderOfRoot(uri: string): string[] {
  try {
    return [fs.realpathSync(fileURLToPath(uri))]
  } catch {
    return []
  }
}
