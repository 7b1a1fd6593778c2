import fs from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { InputError, messageOf } from '../errors.js'
import type { LogInput } from './input.js'

const CHUNK_BYTES = 512 * 1024
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
}

export interface ReadingLimits {
  /** Aborting ends the reading with an error. */
  signal?: AbortSignal
  /** Whether a link in a folder may be followed to this real path. Default: any may. */
  allows?: (realPath: string) => boolean
}

/** A log on disk, opened when it is read. */
export class LogFile implements AsyncIterable<Uint8Array> {
  constructor(
    readonly path: string,
    readonly limits: ReadingLimits = {},
  ) {}

  /** Small files are read without a turn of the event loop, and a cancel can arrive only in one. */
  async throwIfCancelled(): Promise<void> {
    if (this.limits.signal) await setImmediate(undefined, { signal: this.limits.signal })
  }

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
    await this.throwIfCancelled()
    try {
      const options = { highWaterMark: CHUNK_BYTES, signal: this.limits.signal }
      const stats = fs.statSync(this.path)
      // Starting a stream takes longer than reading a usual log.
      if (stats.isFile() && stats.size <= CHUNK_BYTES) yield fs.readFileSync(this.path)
      else yield* fs.createReadStream(this.path, options) as AsyncIterable<Uint8Array>
    } catch (error) {
      const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
      throw new InputError(`Cannot read ${this.path}: ${reason}.`)
    }
  }
}

export function openLogFile(path: string): LogInput {
  return new LogFile(path)
}
