import type { Readable } from 'node:stream'
import { exec } from '@actions/exec'
import { which } from '@actions/io'
import { createPipe } from './pipe.js'
import { RELAY, type RelayOrder } from './relay.js'

/** A few turns of the event loop, in which exec starts the relay and hands it its order. */
const HANDOVER_MS = 10

export interface Program {
  file: string
  args: readonly string[]
  /** On Windows, pass the arguments without quoting them, as cmd needs. */
  verbatim?: boolean
}

export interface Launched {
  output: Readable
  /** Null if the program could not be started; the output says why. */
  pids: { relay: number; command: number } | null
  /** Null if the relay itself was killed. */
  exited: Promise<number | null>
  /** How long the command ran, once it has exited. This process may be too busy to time it. */
  durationMs(): number | undefined
}

export interface Launch extends Program {
  cwd: string
  env: NodeJS.ProcessEnv
  /** Called once the command is on its way, and work in this process no longer delays its start. */
  onLaunch?: (() => void) | undefined
}

export async function launch({ cwd, env, onLaunch, ...program }: Launch): Promise<Launched> {
  const { file, args, verbatim = false } = process.platform === 'win32' ? await onWindows(program) : program
  const pipe = await createPipe()
  const order: RelayOrder = { file, args, verbatim, cwd, env, fifo: pipe.fifo }

  let durationMs: number | undefined
  let onStart: (pids: Launched['pids']) => void
  const started = new Promise<Launched['pids']>((resolve) => (onStart = resolve))
  const exited: Promise<number | null> = exec(`"${process.execPath}"`, ['-e', RELAY], {
    env: { ...env, NODE_OPTIONS: '' },
    input: Buffer.from(JSON.stringify(order)),
    silent: true,
    ignoreReturnCode: true,
    // Do not wait for a background process to let go of the output.
    delay: 1,
    listeners: {
      stderr(data) {
        const [, relay, command] = /^(\d+) (\d+)$/m.exec(data.toString()) ?? []
        if (command) onStart({ relay: Number(relay), command: Number(command) })
        const [, took] = /^(\d+) ms$/m.exec(data.toString()) ?? []
        if (took) durationMs = Number(took)
      },
    },
  })
  if (onLaunch) setTimeout(onLaunch, HANDOVER_MS)
  const pids = await Promise.race([started, exited.then(() => null)])
  return { output: pipe.open(), pids, exited, durationMs: () => durationMs }
}

/** Windows starts only programs by itself; a batch file such as `npm.cmd` needs cmd. */
async function onWindows(program: Program): Promise<Program> {
  const file = (await which(program.file)) || program.file
  if (!/\.(cmd|bat)$/i.test(file)) return { ...program, file }
  const line = [file, ...program.args].map(quoteForCmd).join(' ')
  return { file: process.env.ComSpec ?? 'cmd.exe', args: ['/D', '/S', '/C', `"${line}"`], verbatim: true }
}

function quoteForCmd(word: string): string {
  return /^[\w\-./\\:@]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`
}
