import path from 'node:path'
import type { DigestOptions } from '../analysis/digest.js'
import { checkSettings, DEFAULT_SETTINGS } from '../analysis/settings.js'
import { findCheckout } from '../checkout/checkout.js'
import { InputError } from '../errors.js'
import { compilePatterns } from '../failures/patterns.js'
import { bytesOf } from '../log/input.js'
import { secretsFor, type StoredReport } from './options.js'
import type { StoreOptions } from './store.js'
import { digestAndStore } from './stored-digest.js'

export interface RunOptions extends Omit<DigestOptions, 'exitCode' | 'patterns' | 'onWarning'>, StoreOptions {
  /** Regexes for in-house tools, with the named groups file, line, type and message. */
  patterns?: readonly string[]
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
export async function run([file, ...args]: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  if (!file) throw new InputError('Name the command to run, as in: logwich run -- npm test')
  const {
    cwd = process.cwd(),
    env = process.env,
    timeoutMs,
    signal,
    encoding,
    storeDir,
    storeMegabytes,
  } = options
  const settings = checkSettings(
    {
      head: options.head ?? DEFAULT_SETTINGS.head,
      tail: options.tail ?? DEFAULT_SETTINGS.tail,
      maxTokens: options.maxTokens ?? DEFAULT_SETTINGS.maxTokens,
      evidence: options.evidence ?? DEFAULT_SETTINGS.evidence,
      patterns: compilePatterns([...(options.patterns ?? [])]),
    },
    { head: 'head', tail: 'tail', maxTokens: 'maxTokens' },
  )
  // Refuses an unknown encoding before the command starts.
  await bytesOf('', encoding).next()
  const job = { settings, secrets: secretsFor(options), encoding, sniff: false, storeDir, storeMegabytes }

  const { startCommand } = await import('../run/command.js')
  const { output, ended } = startCommand({ file, args, cwd, env: { ...env }, timeoutMs, signal })
  // Arguments are left out of the name: secrets get expanded into them.
  const facts = ended.then((ending) => ({ ...ending, name: path.basename(file) }))
  // A failed launch is thrown by `output`.
  facts.catch(() => {})
  const digest = await digestAndStore(output, facts, { ...job, checkout: findCheckout(cwd, env) })
  return { ...digest, exitCode: (await ended).exitCode }
}
