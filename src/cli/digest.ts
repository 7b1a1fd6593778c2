import fs from 'node:fs'
import { verdictOf } from '../analysis/conclude.js'
import { digestAll, type Digested, type DigestJob, jobOf, type Log } from '../analysis/job.js'
import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import { AI_FLAGS, modelOptionsOf } from './ai.js'
import { DIGEST_FLAGS, digestFlagsOf, parseFlags, wholeNumber } from './flags.js'
import { note } from './output.js'
import { present } from './present.js'
import { STORE_FLAGS, storeOptionsOf } from './store-flags.js'

const FLAGS = {
  ...DIGEST_FLAGS,
  ...STORE_FLAGS,
  ...AI_FLAGS,
  'exit-code': { type: 'string' },
  check: { type: 'boolean' },
  store: { type: 'boolean' },
} as const

async function storeOne(
  [log, ...others]: Log[],
  job: DigestJob,
): Promise<Digested & { closingLine?: string }> {
  if (!log || others.length > 0)
    throw new InputError('--store takes one log. logwich show reads files as they are.')
  return (await import('../paging/stored-digest.js')).digestAndStore(log.input, log.facts, job)
}

/** Windows reports a crash as a negative number, and Python a signal. */
function exitCodeOf(value: string | undefined): number | undefined {
  return value !== undefined && /^-\d{1,15}$/.test(value) ? Number(value) : wholeNumber('--exit-code', value)
}

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS)
  const flags = digestFlagsOf(values)
  const model = modelOptionsOf(values)
  const verdict = verdictOf(exitCodeOf(values['exit-code']))
  if (positionals.length === 0 && process.stdin.isTTY) {
    throw new InputError('Name a log file, or pipe one in. See logwich --help.')
  }
  const [first = ''] = positionals
  if (/^[a-z]+$/.test(first) && !fs.existsSync(first)) {
    throw new InputError(
      `There is no file "${first}". A command (run, show or compact) comes first, before any flag. See logwich --help.`,
    )
  }

  const logs = (positionals.length > 0 ? positionals : ['-']).map((name): Log =>
    name === '-'
      ? { input: process.stdin, facts: { ...verdict, name: 'stdin' } }
      : { input: openLogFile(name), facts: { ...verdict, name, file: name } },
  )
  const job = { ...jobOf(flags.options), ...storeOptionsOf(values) }
  const digestLogs: typeof storeOne = values.store ? storeOne : digestAll
  const { report, warnings, closingLine } = await digestLogs(logs, job)
  warnings.forEach(note)
  await present(report, flags, { model, closingLine })
  return values.check && report.failures.length > 0 ? 1 : 0
}
