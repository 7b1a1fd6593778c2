/** Remembers that a log could not be stored, so that `last` does not stand for the one before it. */
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { contentId } from './content.js'

/**
 * Empty files whose time is that of the failure. A full disk has room for one in the store. A sandbox that makes
 * the store read-only usually leaves the temporary folder writable.
 */
function marksOf(folder: string): string[] {
  const ofThisStore = `logwich-unstored-${contentId([Buffer.from(folder)])}`
  return [path.join(folder, 'unstored'), path.join(os.tmpdir(), ofThisStore)]
}

export function markUnstored(folder: string): void {
  for (const mark of marksOf(folder)) {
    try {
      // A new file, so that no link in a shared folder is followed.
      fs.rmSync(mark, { force: true })
      fs.writeFileSync(mark, '', { mode: 0o600, flag: 'wx' })
      fs.lutimesSync(mark, new Date(), new Date())
      return
    } catch {
      // The caller has already warned that the log was not stored.
    }
  }
}

export function hasUnstoredSince(folder: string, timeMs: number): boolean {
  return marksOf(folder).some((mark) => fs.existsSync(mark) && fs.lstatSync(mark).mtimeMs > timeMs)
}
