import type { ChildProcess } from 'node:child_process'
import type { LoadModule, RelayEvent, RelayOrder } from './protocol.js'

/**
 * Starts the command in a process group of its own, and reports its start and its end. Given descriptors for its
 * outputs, which happens only on Linux, this blocks the thread until the command ends.
 */
export function spawnAndWait(
  load: LoadModule,
  { file, args, verbatim, cwd, env, platform }: RelayOrder,
  descriptors: number[] | null,
  report: (event: RelayEvent) => void,
): ChildProcess | undefined {
  const refuse = ({ code, message }: NodeJS.ErrnoException): void =>
    report({ type: 'refused', code, message })

  /** Node takes death by a real-time signal for exit code 0, so read the status before Node collects it. */
  function waitForFatalSignal(pid: number): number {
    const EXIT_STATUS_FIELD = 49
    const never = new Int32Array(new SharedArrayBuffer(4))
    try {
      for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 1.1, 50)) {
        const stat = load('fs').readFileSync(`/proc/${pid}/stat`, 'latin1')
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
        if (Number(fields[1]) !== process.pid) return 0
        if (fields[0] === 'Z') return Number(fields[EXIT_STATUS_FIELD]) & 0x7f
        Atomics.wait(never, 0, 0, pauseMs)
      }
    } catch {
      return 0
    }
  }

  const startedAt = performance.now()
  let child: ChildProcess
  try {
    child = load('child_process').spawn(file, args, {
      cwd,
      env,
      stdio: ['ignore', ...(descriptors ?? (['pipe', 'pipe'] as const))],
      detached: platform !== 'win32',
      windowsVerbatimArguments: verbatim,
      argv0: verbatim ? `"${file}"` : file,
    })
  } catch (error) {
    refuse(error as Error)
    return undefined
  }
  child.on('error', refuse)
  if (child.pid === undefined) return undefined
  report({ type: 'started', pid: child.pid })
  const fatalSignal = descriptors ? waitForFatalSignal(child.pid) : 0
  return child.on('exit', (code, name) => {
    const signal = name ? load('os').constants.signals[name] : fatalSignal
    const durationMs = Math.round(performance.now() - startedAt)
    report({ type: 'exited', exitCode: signal ? 128 + signal : code!, durationMs })
  })
}
