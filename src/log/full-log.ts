import fs from 'node:fs'
import { messageOf } from '../errors.js'

/** The redacted log on disk. Failing to write it must not stop the reading, so errors are only noted. */
export class FullLog {
  error: string | undefined
  private descriptor: number | undefined

  constructor(private readonly path: string) {
    this.attempt(() => (this.descriptor = fs.openSync(path, 'w', 0o600)))
  }

  write(bytes: Uint8Array): void {
    const { descriptor } = this
    if (descriptor !== undefined) this.attempt(() => fs.writeFileSync(descriptor, bytes))
  }

  close(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor)
    this.descriptor = undefined
  }

  /** Part of a log would pass for all of it, and on a full disk the summary needs the room. */
  discard(reason: string): void {
    const wasOpened = this.descriptor !== undefined
    this.error = reason
    this.close()
    if (wasOpened && fs.lstatSync(this.path, { throwIfNoEntry: false })?.isFile()) fs.rmSync(this.path)
  }

  private attempt(action: () => void): void {
    try {
      action()
    } catch (error) {
      this.discard(messageOf(error))
    }
  }
}
