/** The files of a folder or of a zip, alike. */
import fs from 'node:fs'
import path from 'node:path'
import { InputError, messageOf } from '../../errors.js'
import { openLogFile } from '../../log/file.js'
import type { LogInput } from '../../log/input.js'

export interface ArchivedFile {
  /** Inside the folder or zip, with `/`. */
  path: string
  /** Null inside a zip. */
  onDisk: string | null
  open(): LogInput
}

export interface Archive {
  files: ArchivedFile[]
  close(): void
}

/** A run has up to 256 jobs for each matrix, and a file for each of their steps. */
const MAX_FILES = 50_000
/** A run's folder, a job's, and a step's file. */
const MAX_DEPTH = 3

const isClutter = (name: string): boolean => /^(?:\..*|__MACOSX|node_modules)$/.test(name)

function tooManyFiles(name: string): InputError {
  return new InputError(`${name} holds over 50,000 files. Name the logs to read.`)
}

export function openFolder(folder: string): Archive {
  const files: ArchivedFile[] = []
  function list(names: string[]): void {
    for (const entry of fs.readdirSync(path.join(folder, ...names), { withFileTypes: true })) {
      if (isClutter(entry.name)) continue
      const parts = [...names, entry.name]
      const onDisk = path.join(folder, ...parts)
      if (!entry.isDirectory()) files.push({ path: parts.join('/'), onDisk, open: () => openLogFile(onDisk) })
      else if (parts.length < MAX_DEPTH) list(parts)
      if (files.length > MAX_FILES) throw tooManyFiles(folder)
    }
  }
  try {
    list([])
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${folder}: ${messageOf(error)}.`)
  }
  return { files, close() {} }
}

/** Nothing is written to disk: each file is unpacked as it is read. */
export async function openZip(file: string): Promise<Archive> {
  const { default: yauzl } = await import('yauzl')
  const unreadable = (error: unknown): InputError =>
    new InputError(`Cannot read ${file} as a zip (${messageOf(error)}). Download it again, or unzip it.`)
  const zip = await yauzl.openPromise(file, { autoClose: false }).catch((error: unknown) => {
    throw unreadable(error)
  })
  const files: ArchivedFile[] = []
  try {
    if (zip.entryCount > MAX_FILES) throw tooManyFiles(file)
    for await (const entry of zip.eachEntry()) {
      async function* open(): AsyncGenerator<Uint8Array> {
        try {
          yield* await zip.openReadStreamPromise(entry)
        } catch (error) {
          throw unreadable(error)
        }
      }
      const isWanted = !entry.fileName.endsWith('/') && !entry.fileName.split('/').some(isClutter)
      if (isWanted) files.push({ path: entry.fileName, onDisk: null, open })
    }
  } catch (error) {
    zip.close()
    throw error instanceof InputError ? error : unreadable(error)
  }
  return { files, close: () => zip.close() }
}
