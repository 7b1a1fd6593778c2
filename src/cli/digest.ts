import fs from 'node:fs'
import { InputError } from '../errors.js'
import { renumber } from '../paging/numbering.js'
import { findStored } from '../paging/store.js'
import { verdictOf } from '../pipeline/conclude.js'
import { digestAll, type Digested, type NamedLog, noLog, withoutReports } from '../pipeline/digest-all.js'
import { type DigestSetup, setupOf } from '../pipeline/setup.js'
import { AI_FLAGS, modelOptionsOf } from './ai.js'
import { type CliCommand, count, toggle, usageError } from './flags.js'
import { note } from './output.js'
import { hasPipedLog } from './piped-log.js'
import { present } from './present.js'
import {
  COMMAND_FLAGS,
  baselineOf,
  DIGEST_FLAGS,
  digestOptionsOf,
  logNamed,
  STORE_FLAG,
  STORE_FLAGS,
} from './shared-flags.js'

const FLAGS = {
  // Windows reports a crash as a negative number, and Python a signal.
  exitCode: count("The command's exit code; without it the log is judged on its text", -Infinity),
  check: toggle('Exit 1 if there is a FAIL line; else 2 if a log was not read'),
  ...DIGEST_FLAGS,
  ...COMMAND_FLAGS,
  store: STORE_FLAG,
  ...STORE_FLAGS,
  ...AI_FLAGS,
}

async function storeOne(named: NamedLog[], setup: DigestSetup): Promise<Digested & { closingLine?: string }> {
  const { logs, testReports } = await withoutReports(named, setup)
  if (logs.length > 1) throw new InputError('--store takes one log. logwich show reads files as they are.')
  return (await import('../paging/stored-digest.js')).digestAndStore(logs[0]!, { ...setup, testReports })
}

export const digestCommand: CliCommand<typeof FLAGS> = {
  usage: '[FILE|ID…]',
  summary: 'Digest logs, or standard input. As an ID, last is the newest stored log',
  flags: FLAGS,
  async main(values, names) {
    const setup = {
      ...setupOf({ ...digestOptionsOf(values), baseline: baselineOf(values) }),
      storeDir: values.storeDir,
      storeMegabytes: values.storeMegabytes,
    }
    const model = modelOptionsOf(values)
    const isAlone = names.length === 0 && setup.testReports !== undefined && !(await hasPipedLog())
    if (names.length === 0 && process.stdin.isTTY && !isAlone)
      throw usageError('Name a log file, or pipe one in.')
    const [first = ''] = names
    if (/^[a-z]+$/.test(first) && !fs.existsSync(first) && !findStored(first, values)) {
      throw usageError(
        `There is no file "${first}". A command, such as run or show, comes first, before any flag.`,
      )
    }

    const verdict = verdictOf(values.exitCode)
    const named = (names.length > 0 ? names : ['-']).map((name): NamedLog =>
      name === '-'
        ? { input: process.stdin, facts: { ...verdict, name: 'stdin' } }
        : { input: logNamed(name, values), facts: { ...verdict, name, file: name } },
    )
    const logs = isAlone ? [noLog(verdict)] : named
    const stored = values.store ? [] : names.flatMap((name) => findStored(name, values) ?? [])
    const digestLogs: typeof storeOne = values.store ? storeOne : digestAll
    const { report, warnings, closingLine } = await digestLogs(logs, setup)
    warnings.push(...renumber(report, stored))
    warnings.forEach(note)
    await present(report, values, { model, closingLine })
    if (!values.check) return 0
    if (report.failures.length > 0) return 1
    return report.sources.some(({ unreadable }) => unreadable !== null) ? 2 : 0
  },
}
