import { execFile, type ChildProcess } from 'node:child_process'
import diagnostics from 'node:diagnostics_channel'
import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { promisify } from 'node:util'
import { RELAY } from './relay.js'

/**
 * The way the command's output reaches us. It never passes through @actions/exec, which has no
 * back-pressure and takes quadratic time on a long line.
 */
export interface Pipe {
  fifo: string | null
  /** Call once the relay has started the command, or has ended. */
  open(): Readable
}

/** A FIFO where there can be one: Node's own pipes are sockets, on which `> /dev/stderr` fails. */
export async function createPipe(): Promise<Pipe> {
  return process.platform === 'win32' ? relayOutput() : fifo().catch(relayOutput)
}

async function fifo(): Promise<Pipe> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-pipe-'))
  const file = path.join(folder, 'output')
  const remove = (): void => fs.rmSync(folder, { recursive: true, force: true })
  try {
    await promisify(execFile)('mkfifo', [file])
  } catch (error) {
    remove()
    throw error
  }
  const fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
  return {
    fifo: file,
    open() {
      remove()
      return new net.Socket({ fd, readable: true, writable: false })
    },
  }
}

/** Takes the relay's standard output from exec, which offers no handle on the process it spawns. */
function relayOutput(): Pipe {
  let stdout: Readable | null = null
  const onProcess = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process
    // By `spawn`, exec has added its listener and no output has been read yet.
    child.once('spawn', () => {
      if (stdout !== null || !child.spawnargs.includes(RELAY) || !child.stdout?.listenerCount('data')) return
      // Node discards the unread output of an ended process, unless `readable` is listened to.
      stdout = child.stdout.removeAllListeners('data').on('readable', () => {})
    })
  }
  diagnostics.subscribe('child_process', onProcess)
  return {
    fifo: null,
    open() {
      diagnostics.unsubscribe('child_process', onProcess)
      if (stdout === null) throw new Error("Could not attach to the command's output.")
      return stdout
    },
  }
}
