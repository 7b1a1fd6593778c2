import { InputError } from '../errors.js'
import type { Verdict } from '../failures/findings.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import type { Report } from '../report/report.js'
import { verdictOf } from './conclude.js'
import { digestAll, jobOf, type Log } from './job.js'
import type { DigestOptions } from './options.js'

/** Digests one log: its text, its bytes, or a stream. */
export async function digest(
  input: LogInput,
  options: DigestOptions & { name?: string } = {},
): Promise<Report> {
  return reportOn([{ input, facts: { ...verdictIn(options), name: options.name ?? 'log' } }], options)
}

/** Digests log files into one report, merged by cause under one budget. */
export async function digestFiles(files: readonly string[], options: DigestOptions = {}): Promise<Report> {
  if (files.length === 0) throw new InputError('Name at least one log file.')
  const verdict = verdictIn(options)
  const logs = files.map((file) => ({ input: openLogFile(file), facts: { ...verdict, name: file, file } }))
  return reportOn(logs, options)
}

function verdictIn({ exitCode }: DigestOptions): Verdict {
  if (exitCode === undefined || Number.isInteger(exitCode)) return verdictOf(exitCode)
  throw new InputError(`exitCode must be a whole number or be left out, not ${JSON.stringify(exitCode)}.`)
}

async function reportOn(logs: Log[], options: DigestOptions): Promise<Report> {
  const { report, warnings } = await digestAll(logs, jobOf(options))
  for (const warning of warnings) options.onWarning?.(warning)
  return report
}
