import fs from 'node:fs'
import path from 'node:path'
import { messageOf } from '../errors.js'

const COPY_BYTES = 1024 * 1024

/** The redacted log on disk. Failing to write it must not stop the reading, so errors are only noted. */
export class FullLog {
  error: string | undefined
  private descriptor: number | undefined

  constructor(private readonly file: string) {
    this.attempt(() => (this.descriptor = fs.openSync(file, 'w+', 0o600)))
  }

  write(bytes: Uint8Array): void {
    const { descriptor } = this
    if (descriptor !== undefined) this.attempt(() => fs.writeFileSync(descriptor, bytes))
  }

  close(): void {
    const { descriptor } = this
    if (descriptor !== undefined && !fs.existsSync(this.file)) this.attempt(() => this.restore(descriptor))
    this.release()
  }

  private release(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor)
    this.descriptor = undefined
  }

  /** Part of a log would pass for all of it, and on a full disk the summary needs the room. */
  discard(reason: string): void {
    const wasOpened = this.descriptor !== undefined
    this.error = reason
    this.release()
    if (wasOpened && fs.lstatSync(this.file, { throwIfNoEntry: false })?.isFile()) fs.rmSync(this.file)
  }

  /** The command that printed the log has emptied our folder, but the open descriptor still has the bytes. */
  private restore(descriptor: number): void {
    fs.mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 })
    const chunk = Buffer.allocUnsafe(COPY_BYTES)
    for (let position = 0, length = -1; length !== 0; position += length) {
      length = fs.readSync(descriptor, chunk, 0, COPY_BYTES, position)
      fs.appendFileSync(this.file, chunk.subarray(0, length), { mode: 0o600 })
    }
  }

  private attempt(action: () => void): void {
    try {
      action()
    } catch (error) {
      this.discard(messageOf(error))
    }
  }
}
