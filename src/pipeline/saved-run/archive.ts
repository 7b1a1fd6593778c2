/** The files of a folder or of a zip, alike. */
import fs from 'node:fs'
import path from 'node:path'
import { isInside } from '../../checkout/checkout.js'
import { InputError, messageOf } from '../../errors.js'
import { LogFile } from '../../log/file.js'
import type { LogInput } from '../../log/input.js'

export interface ArchivedFile {
  /** Inside the folder or zip, with `/`. It ends in one for a folder that could not be entered. */
  path: string
  /** Null inside a zip. */
  onDisk: string | null
  /** Why it is not to be opened. */
  unreadable?: string | undefined
  open(): LogInput
}

export interface Archive {
  files: ArchivedFile[]
  close(): void
}

/** A run has up to 256 jobs for each matrix, and a file for each of their steps. */
const MAX_ZIP_ENTRIES = 50_000
/** What git and macOS keep for themselves. `._a.log` holds the attributes of `a.log`. */
const isMetadata = (name: string): boolean => /^(?:\.git|\.DS_Store|__MACOSX|\._.*)$/.test(name)
const DEPENDENCIES = 'node_modules'

export async function openFolder(folder: LogFile): Promise<Archive> {
  const files: ArchivedFile[] = []
  const root = fs.realpathSync(folder.path)

  function keep(parts: string[], unreadable?: string): void {
    const onDisk = path.join(folder.path, ...parts)
    files.push({ path: parts.join('/'), onDisk, unreadable, open: () => new LogFile(onDisk, folder.limits) })
  }

  function follow(parts: string[]): void {
    const onDisk = path.join(folder.path, ...parts)
    const target = fs.existsSync(onDisk) ? fs.realpathSync(onDisk) : undefined
    // One message, so that a link does not tell what exists outside the allowed folders.
    if (!target || folder.limits.allows?.(target) === false) return keep(parts, 'its link cannot be followed')
    const stats = fs.statSync(target)
    if (stats.isFile()) keep(parts)
    else if (!stats.isDirectory()) keep(parts, 'it is not a regular file')
    // A linked folder that lies inside is listed under its own name.
    else if (!isInside(target, root)) keep([...parts, ''], 'it links to a folder elsewhere')
  }

  async function list(parts: string[]): Promise<void> {
    await folder.throwIfCancelled()
    const entries = await fs.promises
      .readdir(path.join(folder.path, ...parts), { withFileTypes: true })
      .catch((error: unknown) => {
        if (parts.length === 0) throw new InputError(`Cannot read ${folder.path}: ${messageOf(error)}.`)
        keep([...parts, ''], `it cannot be listed (${(error as NodeJS.ErrnoException).code})`)
        return []
      })
    for (const entry of entries) {
      if (isMetadata(entry.name)) continue
      const inner = [...parts, entry.name]
      if (entry.name === DEPENDENCIES) keep(inner, 'it holds dependencies')
      else if (entry.isDirectory()) await list(inner)
      else if (entry.isFile()) keep(inner)
      else follow(inner)
    }
  }
  await list([])
  return { files, close() {} }
}

/** Nothing is written to disk: each file is unpacked as it is read. */
export async function openZip({ path: file, limits }: LogFile): Promise<Archive> {
  const { default: yauzl } = await import('yauzl')
  const unreadable = (error: unknown): InputError =>
    new InputError(`Cannot read ${file} as a zip (${messageOf(error)}). Download it again, or unzip it.`)
  const zip = await yauzl.openPromise(file, { autoClose: false }).catch((error: unknown) => {
    throw unreadable(error)
  })
  const files: ArchivedFile[] = []
  try {
    if (zip.entryCount > MAX_ZIP_ENTRIES) throw new InputError(`${file} holds over 50,000 files. Unzip it.`)
    for await (const entry of zip.eachEntry()) {
      async function* open(): AsyncGenerator<Uint8Array> {
        try {
          for await (const chunk of await zip.openReadStreamPromise(entry)) {
            limits.signal?.throwIfAborted()
            yield chunk as Uint8Array
          }
        } catch (error) {
          throw unreadable(error)
        }
      }
      // Some packers write `./a.log`.
      const name = path.posix.normalize(entry.fileName)
      if (!name.endsWith('/') && !name.split('/').some(isMetadata))
        files.push({ path: name, onDisk: null, open })
    }
  } catch (error) {
    zip.close()
    throw error instanceof InputError ? error : unreadable(error)
  }
  return { files, close: () => zip.close() }
}
