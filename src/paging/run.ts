import fs from 'node:fs'
import path from 'node:path'
import { commandIdOf } from '../claims/fixed/command-id.js'
import type { DigestOptions } from '../pipeline/options.js'
import { checkStrings, InputError } from '../errors.js'
import { Redactor } from '../log/redactor.js'
import { quoted } from '../marks/reproduce/shell.js'
import { checkAmount, checkWholeNumber } from '../numbers.js'
import { MAX_RETRIES, RETRY_ON, type RetryOptions } from '../pipeline/retry-options.js'
import { setupOf } from '../pipeline/setup.js'
import type { Command } from '../run/command.js'
import type { StoredReport } from './options.js'
import type { StoreOptions } from './store-options.js'
import { storeAnalysis } from './stored-digest.js'

export interface RunOptions
  extends Omit<DigestOptions, 'exitCode' | 'onWarning'>, StoreOptions, RetryOptions {
  /** Stops an attempt and its children; the outcome is `timed-out` and the exit code 124. */
  timeoutMs?: number
  /** Aborting does the same, with `cancelled` and 130, and no attempt follows. */
  signal?: AbortSignal
}

export interface RunResult {
  /** With the id under which the log was stored. */
  report: StoredReport
  /** The last attempt's, or that of `timeoutMs` or `signal`. A command that fails or is not found does not reject. */
  exitCode: number
  /** The exit code and how to read on. It and the digest fit the budget together. */
  closingLine: string
  /** Problems that still left a report, such as a store that could not be written. */
  warnings: string[]
}

/** Runs a program, with no shell and no standard input, then digests and stores what it printed. */
export function run(command: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  return runAndStore(command, options, 'report')
}

/** With `discard`, aborting throws once the command has stopped, and its log is not stored. */
export async function runAndStore(
  command: readonly string[],
  options: RunOptions,
  ifCancelled: 'report' | 'discard',
): Promise<RunResult> {
  checkStrings("The command, such as ['npm', 'test'],", command)
  const [file, ...args] = command
  if (!file) throw new InputError('Name the command to run, as in: logwich run -- npm test')
  const { cwd = process.cwd(), env = process.env, timeoutMs, signal, storeDir, storeMegabytes } = options
  const { retries = 0, retryOn = 'transient' } = options
  // A URL would reach the relay as `file:///…`, and the command would be reported as not found.
  if (typeof cwd !== 'string') throw new InputError('`cwd` must be a string.')
  checkAmount('`timeoutMs`', timeoutMs)
  checkWholeNumber('`retries`', retries, 0, MAX_RETRIES)
  if (!RETRY_ON.includes(retryOn)) {
    throw new InputError(`\`retryOn\` must be ${RETRY_ON.join(' or ')}, not ${JSON.stringify(retryOn)}.`)
  }
  const setup = { ...setupOf(options), storeDir, storeMegabytes }
  const prepare = (): Command => ({ file, args, cwd, env: { ...env }, timeoutMs, signal })
  // Arguments are left out of the name: secrets get expanded into them.
  const text = command.map(quoted).join(' ')
  const facts = { name: path.basename(file), command: { text, folder: path.resolve(cwd) } }
  const realFolder = fs.existsSync(cwd) ? fs.realpathSync(cwd) : path.resolve(cwd)
  const { checkout, secrets } = setup
  const inCheckout = checkout.root === undefined ? null : new Redactor(secrets).redact(checkout.cwd)

  const { analyseCommand } = await import('../pipeline/command.js')
  const digest = await storeAnalysis(
    async (reading) => {
      const analysis = await analyseCommand(prepare, { ...setup, ...reading, facts, retries, retryOn })
      if (ifCancelled === 'discard') signal?.throwIfAborted()
      return analysis
    },
    setup,
    { briefIfPassed: true, command: commandIdOf(command, env, realFolder, inCheckout) },
  )
  return { ...digest, exitCode: digest.report.exitCode! }
}
