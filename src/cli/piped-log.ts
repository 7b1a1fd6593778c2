import { once } from 'node:events'
import fs from 'node:fs'
import { note } from './output.js'

/** A program that starts logwich often gives it a socket, and neither writes to it nor closes it. */
const SOCKET_WAIT_MS = 1000

/** With `--test-report` and no file: whether standard input has a log. A shell's pipe is waited for. */
export async function hasPipedLog(): Promise<boolean> {
  const { stdin } = process
  if (stdin.isTTY) return false
  const signal = fs.fstatSync(0).isSocket() ? AbortSignal.timeout(SOCKET_WAIT_MS) : undefined
  try {
    await Promise.race([once(stdin, 'readable', { signal }), once(stdin, 'end')])
    return stdin.readableLength > 0
  } catch {
    stdin.destroy()
    note('Nothing came on standard input, so the test reports are read alone. To wait for a log, name `-`.')
    return false
  }
}
