import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

/** Gives `use` a private path that is removed afterwards, or undefined if there is no temporary folder to write in. */
export async function withScratchFile<T>(use: (file: string | undefined) => Promise<T>): Promise<T> {
  let folder: string
  try {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-'))
  } catch {
    return use(undefined)
  }
  try {
    return await use(path.join(folder, 'redacted.log'))
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
  }
}
