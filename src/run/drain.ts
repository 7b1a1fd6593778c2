import { spawn } from 'node:child_process'
import os from 'node:os'
import type { Readable } from 'node:stream'

/** How long, after the command has ended, we wait for what its background processes still print. */
const LINGER_MS = 1000
/** More than any pipe holds: what follows this much was written after the command ended. */
const PIPE_BYTES = 2 * 1024 * 1024

/** Reads to the end of the output, or until soon after `exited` if a background process holds it open. */
export async function* drain(stream: Readable, exited: Promise<unknown>): AsyncGenerator<Uint8Array> {
  let wake = (): void => {}
  let exitedAt = Infinity
  const onExit = (): void => {
    exitedAt = performance.now()
    wake()
  }
  exited.then(onExit, onExit)
  for (const event of ['readable', 'end', 'error']) stream.on(event, () => wake())
  const isOpen = (): boolean => !stream.readableEnded && !stream.destroyed

  // Only time spent waiting counts, so a slow reader loses nothing.
  let patience = LINGER_MS
  let lateBytes = 0
  try {
    while (isOpen()) {
      const now = performance.now()
      const isLate = now >= exitedAt
      const chunk = stream.read() as Buffer | null
      if (chunk !== null) {
        yield chunk
        if (isLate) lateBytes += chunk.length
        if (lateBytes > PIPE_BYTES && now > exitedAt + LINGER_MS) return
      } else if (patience > 0) {
        const timer = isLate ? setTimeout(() => wake(), patience) : undefined
        await new Promise<void>((resolve) => (wake = resolve))
        clearTimeout(timer)
        if (isLate) patience -= performance.now() - now
      } else return
    }
  } finally {
    if (isOpen()) handOver(stream)
  }
}

/** A process dies when it writes to a pipe nobody reads, so leave a reader that ends with the last writer. */
function handOver(stream: Readable): void {
  spawn(process.execPath, ['-e', 'process.stdin.resume()'], {
    stdio: [stream, 'ignore', 'ignore'],
    cwd: os.tmpdir(),
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    detached: true,
    windowsHide: true,
  })
    .on('error', () => {})
    .unref()
  stream.destroy()
}
