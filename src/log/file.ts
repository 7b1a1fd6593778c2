import fs from 'node:fs'
import { InputError, messageOf } from '../errors.js'
import type { LogInput } from './input.js'

const CHUNK_BYTES = 512 * 1024
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
}

/** A log on disk, opened when it is read. */
export class LogFile implements AsyncIterable<Uint8Array> {
  constructor(readonly path: string) {}

  get isFolder(): boolean {
    try {
      return fs.statSync(this.path).isDirectory()
    } catch {
      // Reading it will say what is wrong.
      return false
    }
  }

  /** A regular file can be read a second time; a pipe cannot. */
  get isRereadable(): boolean {
    return fs.statSync(this.path).isFile()
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    try {
      const stats = fs.statSync(this.path)
      // Starting a stream takes longer than reading a usual log.
      if (stats.isFile() && stats.size <= CHUNK_BYTES) yield fs.readFileSync(this.path)
      else yield* fs.createReadStream(this.path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Uint8Array>
    } catch (error) {
      const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
      throw new InputError(`Cannot read ${this.path}: ${reason}.`)
    }
  }
}

export function openLogFile(path: string): LogInput {
  return new LogFile(path)
}
