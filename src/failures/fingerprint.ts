/** Recognises one failure across runs, machines and shifted lines. */
import { createHash } from 'node:crypto'
import { baseName } from './locating/paths.js'

/** Uses only the file's base name, which is the same with and without a checkout. */
export function fingerprintOf(path: string | undefined, cause: string): string {
  const hash = createHash('sha256').update(`${baseName(path ?? '')}\n${cause}`)
  return hash.digest('hex').slice(0, 16)
}

export function wordsOf({ type, message }: { type: string | null; message: string }): string {
  return type === null ? message : `${type}: ${message}`
}
