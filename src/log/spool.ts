import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'

const IN_MEMORY = 4 * 1024 * 1024
const READ_SIZE = 64 * 1024
const read = promisify(fs.read)

/** Keeps a stream's raw bytes for a second reading: in memory at first, then in a file with no name. */
export class Spool {
  /** False once the disk has refused some of it. */
  isWhole = true
  private held: Uint8Array[] = []
  private heldBytes = 0
  private descriptor: number | undefined

  write(chunk: Uint8Array): void {
    if (!this.isWhole) return
    this.held.push(chunk)
    this.heldBytes += chunk.length
    if (this.heldBytes < IN_MEMORY) return
    try {
      this.descriptor ??= openNameless()
      for (const bytes of this.held) fs.writeFileSync(this.descriptor, bytes)
    } catch {
      this.isWhole = false
      this.close()
    }
    this.held = []
    this.heldBytes = 0
  }

  /** Asynchronous, so that timers keep running: one of them follows the runner's pages. */
  async *replay(): AsyncGenerator<Uint8Array> {
    for (let position = 0; this.descriptor !== undefined;) {
      const chunk = Buffer.allocUnsafe(READ_SIZE)
      const { bytesRead: length } = await read(this.descriptor, chunk, 0, READ_SIZE, position)
      if (length === 0) break
      position += length
      yield chunk.subarray(0, length)
    }
    yield* this.held
  }

  close(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor)
    this.descriptor = undefined
  }
}

/** Unlinked at once, so that unredacted bytes never outlive the process, however it ends. */
function openNameless(): number {
  // TMPDIR may name a folder that the command has yet to make, or has removed.
  const folder = fs.existsSync(os.tmpdir()) ? os.tmpdir() : '/tmp'
  const file = path.join(folder, `logwich-${crypto.randomUUID()}`)
  const descriptor = fs.openSync(file, 'wx+', 0o600)
  fs.unlinkSync(file)
  return descriptor
}
