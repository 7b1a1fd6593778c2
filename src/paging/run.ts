import path from 'node:path'
import { jobOf } from '../analysis/job.js'
import type { DigestOptions } from '../analysis/options.js'
import { InputError } from '../errors.js'
import { bytesOf } from '../log/input.js'
import type { StoredReport } from './options.js'
import type { StoreOptions } from './store.js'
import { digestAndStore } from './stored-digest.js'

export interface RunOptions extends Omit<DigestOptions, 'exitCode' | 'onWarning'>, StoreOptions {
  /** Stops the command and its children; the outcome is `timed-out` and the exit code 124. */
  timeoutMs?: number
  /** Aborting does the same, with `cancelled` and 130. */
  signal?: AbortSignal
}

export interface RunResult {
  report: StoredReport
  exitCode: number
  /** The exit code and how to read on. It and the digest fit the budget together. */
  closingLine: string
  warnings: string[]
}

/** Runs a program, with no shell and no standard input, then digests and stores what it printed. */
export async function run(command: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  if (typeof command === 'string')
    throw new InputError("Give the command as a list, such as ['npm', 'test'].")
  const [file, ...args] = command
  if (!file) throw new InputError('Name the command to run, as in: logwich run -- npm test')
  const { cwd = process.cwd(), env = process.env, timeoutMs, signal, storeDir, storeMegabytes } = options
  const job = { ...jobOf(options), sniff: false, storeDir, storeMegabytes }
  // Refuses an unknown encoding before the command starts.
  await bytesOf('', job.encoding).next()

  const { startCommand } = await import('../run/command.js')
  const { output, ended } = startCommand({ file, args, cwd, env: { ...env }, timeoutMs, signal })
  // Arguments are left out of the name: secrets get expanded into them.
  const facts = ended.then((ending) => ({ ...ending, name: path.basename(file) }))
  // A failed launch is thrown by `output`.
  facts.catch(() => {})
  const digest = await digestAndStore(output, facts, job)
  return { ...digest, exitCode: (await ended).exitCode }
}
