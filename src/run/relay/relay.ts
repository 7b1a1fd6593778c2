import type { Readable } from 'node:stream'
import type { openFifos } from './fifos.js'
import type { mergeLines } from './merge-lines.js'
import type { LoadModule, RelayEvent, RelayOrder } from './protocol.js'
import type { spawnAndWait } from './spawn-and-wait.js'

interface RelayParts {
  openFifos: typeof openFifos
  mergeLines: typeof mergeLines
  spawnAndWait: typeof spawnAndWait
}

/**
 * Runs the command with a pipe for each output, as the runner does, and writes their lines to its own standard output.
 * It does nothing else, so it reads the two in the order they were written even while logwich is busy.
 *
 * As on the runner, lines written to both in the same instant can change places; `exec 2>&1` keeps their order. And
 * while a Node program shares a pipe, as after `node server.js &`, another's large write to it can fail with "Resource
 * temporarily unavailable".
 */
export function relay(load: LoadModule, parts: RelayParts, order: RelayOrder): void {
  /** The command is held back while this much waits to be read. */
  const BACKLOG_BYTES = 4 * 1024 * 1024
  /** After the command has ended, background processes are heard until they fall silent, within these limits. */
  const LINGER = { silenceMs: 1000, totalMs: 5000, bytes: 64 * 1024 * 1024 }

  const fs = load('fs')
  const { stdout } = process
  let outputBytes = 0
  const merger = parts.mergeLines((bytes) => {
    outputBytes += bytes.length
    stdout.write(bytes)
  })
  const open = new Map<number, Readable>()
  /** Set once the command has ended. */
  let silence: NodeJS.Timeout | undefined
  let lateBytes = 0
  let isFinished = false

  function listen(pipe: Readable, stream: number): void {
    open.set(stream, pipe)
    pipe.on('data', (chunk: Buffer) => {
      merger.write(stream, chunk)
      if (silence && (lateBytes += chunk.length) < LINGER.bytes) silence.refresh()
      // The larger backlog has room for all that the ended command left in its pipes.
      if (stdout.writableLength > (silence ? 4 : 1) * BACKLOG_BYTES) pipe.pause()
    })
    pipe.on('error', () => {})
    pipe.on('close', () => {
      open.delete(stream)
      if (silence && open.size === 0) finish()
    })
  }

  function resume(): void {
    for (const pipe of open.values()) pipe.resume()
  }

  function onEvent(event: RelayEvent): void {
    fs.writeSync(2, `${JSON.stringify(event)}\n`)
    if (event.type === 'started' && order.timeoutMs > 0)
      setTimeout(() => setImmediate(timeOut), order.timeoutMs)
    if (event.type === 'started' || event.type === 'timed-out') return
    if (event.type === 'refused') {
      const missing = fs.existsSync(order.cwd)
        ? 'command not found'
        : `the working directory ${order.cwd} does not exist`
      const reason = { ENOENT: missing, EACCES: 'Permission denied' }[event.code ?? '']
      merger.write(1, Buffer.from(`${order.file}: ${reason ?? event.message}\n`))
    }
    // After a timer, let the event loop read the pipes once more.
    silence = setTimeout(() => setImmediate(finish), LINGER.silenceMs)
    setTimeout(() => setImmediate(finish), LINGER.totalMs)
    resume()
    if (open.size === 0) finish()
  }

  /** An unfinished line, such as the name of the test that hangs, belongs before the replies to any signal. */
  function timeOut(): void {
    if (silence) return
    for (const stream of [0, 1]) merger.flush(stream)
    onEvent({ type: 'timed-out', outputBytes })
  }

  /** A process dies when it writes to a pipe that nobody reads, so leave a reader that ends with the last writer. */
  function discardRest(pipe: Readable): void {
    load('child_process')
      .spawn(process.execPath, ['-e', 'process.title = "logwich"; process.stdin.resume()'], {
        stdio: [pipe, 'ignore', 'ignore'],
        env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
        detached: true,
        windowsHide: true,
      })
      .on('error', () => {})
    pipe.destroy()
  }

  function finish(): void {
    if (isFinished) return
    isFinished = true
    for (const pipe of open.values()) discardRest(pipe)
    for (const stream of [0, 1]) merger.flush(stream)
    stdout.write('', () => process.exit())
  }

  // Neither a script's `killall node` nor a terminal's signal to its foreground group is meant for the relay.
  if (order.platform !== 'win32') process.title = 'logwich'
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {})
  stdout.on('drain', resume).on('error', () => process.exit())

  const fifos = order.platform === 'linux' ? parts.openFifos(load) : null
  if (fifos === null) {
    const child = parts.spawnAndWait(load, order, null, onEvent)
    if (child) [child.stdout!, child.stderr!].forEach(listen)
    return
  }
  fifos.map(({ read }) => new (load('net').Socket)({ fd: read, writable: false })).forEach(listen)
  const descriptors = fifos.map(({ write }) => write)
  const inThread = `const { parentPort, workerData } = require('worker_threads')
    void (${parts.spawnAndWait.toString()})(require, ...workerData, (event) => parentPort.postMessage(event))`
  new (load('worker_threads').Worker)(inThread, { eval: true, workerData: [order, descriptors] })
    .once('message', () => descriptors.forEach((descriptor) => fs.closeSync(descriptor)))
    .on('message', onEvent)
}
