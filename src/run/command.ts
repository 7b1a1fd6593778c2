import { type Exit, launch, type Launch, type Launched } from './launch.js'
import { stopTree } from './process-tree.js'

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
  /** Standard output and error, merged by whole lines. The command waits while this is not read. */
  output: AsyncIterable<Uint8Array>
  ended: Promise<Ending>
}

const STOPS = {
  'timed-out': { signal: 'SIGTERM', exitCode: 124 },
  cancelled: { signal: 'SIGINT', exitCode: 130 },
} as const
type Stop = keyof typeof STOPS

/** The verdict after a cancel, also one that comes between two attempts. */
export const CANCELLED = { outcome: 'cancelled', exitCode: STOPS.cancelled.exitCode } as const

const LONGEST_TIMER_MS = 2 ** 31 - 1
/** How long a killed command may take to go. One that runs under sudo never does. */
const ABANDON_AFTER_MS = 1000

export function startCommand(command: Command): RunningCommand {
  const launched = launch(command)
  const ended = launched.then((running) => supervise(running, command))
  // A caller that learns of a failed launch from `output` need not look here too.
  ended.catch(() => {})
  async function* output(): AsyncGenerator<Uint8Array> {
    yield* (await launched).output
  }
  return { output: output(), ended }
}

async function supervise(launched: Launched, command: Command): Promise<Ending> {
  const startedAt = performance.now()
  const result = await exitOrStop(launched.exited, command)
  const durationMs = Math.round(performance.now() - startedAt)
  if (typeof result !== 'string') {
    return { outcome: result.exitCode === 0 ? 'success' : 'failure', durationMs, ...result }
  }
  if (launched.pid !== null) await stopTree(launched.pid, STOPS[result].signal)
  const abandon = setTimeout(() => launched.abandon(), ABANDON_AFTER_MS)
  await launched.exited
  clearTimeout(abandon)
  return { outcome: result, exitCode: STOPS[result].exitCode, durationMs }
}

async function exitOrStop(exited: Promise<Exit>, command: Command): Promise<Exit | Stop> {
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
