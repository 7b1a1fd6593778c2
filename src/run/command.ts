import { drain } from './drain.js'
import { launch, type Launch, type Launched } from './launch.js'
import { stopTree, trySignal } from './process-tree.js'

export interface Command extends Launch {
  timeoutMs?: number | undefined
  /** Aborting cancels the command. */
  signal?: AbortSignal | undefined
}

export interface Ending {
  outcome: 'success' | 'failure' | 'timed-out' | 'cancelled'
  /** As a shell reports it: 128 + n after signal n, 127 if not found; 124 on timeout, 130 on cancel. */
  exitCode: number
  durationMs: number
}

export interface RunningCommand {
  /** Standard output and error in the order written. The command waits while this is not read. */
  output: AsyncIterable<Uint8Array>
  ended: Promise<Ending>
}

const STOPS = {
  'timed-out': { signal: 'SIGTERM', exitCode: 124 },
  cancelled: { signal: 'SIGINT', exitCode: 130 },
} as const
type Stop = keyof typeof STOPS

const LONGEST_TIMER_MS = 2 ** 31 - 1

export function startCommand(command: Command): RunningCommand {
  const launched = launch(command)
  const ended = launched.then((running) => supervise(running, command))
  // A caller that learns of a failed launch from `output` need not look here too.
  ended.catch(() => {})
  async function* output(): AsyncGenerator<Uint8Array> {
    yield* drain((await launched).output, ended)
  }
  return { output: output(), ended }
}

async function supervise(launched: Launched, command: Command): Promise<Ending> {
  const { pids, exited } = launched
  const startedAt = performance.now()
  const result = await exitOrStop(exited, command)
  const durationMs = launched.durationMs() ?? Math.round(performance.now() - startedAt)
  if (typeof result !== 'string') {
    return { outcome: result === 0 ? 'success' : 'failure', exitCode: result ?? 137, durationMs }
  }
  if (pids !== null) {
    let relayEnded = false
    void exited.then(() => (relayEnded = true))
    await stopTree(pids.command, STOPS[result].signal)
    // It would wait for ever on a command that we may not signal.
    if (!relayEnded) trySignal(pids.relay, 'SIGKILL')
  }
  return { outcome: result, exitCode: STOPS[result].exitCode, durationMs }
}

async function exitOrStop(exited: Launched['exited'], command: Command): Promise<number | null | Stop> {
  const { timeoutMs, signal } = command
  if (signal?.aborted) return 'cancelled'
  let stop: (reason: Stop) => void
  const stopped = new Promise<Stop>((resolve) => (stop = resolve))
  const cancel = (): void => stop('cancelled')
  const timer = timeoutMs
    ? setTimeout(() => stop('timed-out'), Math.min(timeoutMs, LONGEST_TIMER_MS))
    : undefined
  signal?.addEventListener('abort', cancel)
  try {
    return await Promise.race([exited, stopped])
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', cancel)
  }
}
