/** The library's `digest` and `digestFiles`. */
import { checkStrings, InputError } from '../errors.js'
import type { Verdict } from '../failures/choice.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import { checkWholeNumber } from '../numbers.js'
import type { Report } from '../report/report.js'
import { verdictOf } from './conclude.js'
import { digestAll, type NamedLog, noLog } from './digest-all.js'
import type { DigestOptions } from './options.js'
import { setupOf } from './setup.js'

/**
 * Digests one log: its text, its bytes, or a stream. A string is never a path. `name` is that of its source in
 * the report, by default `log`. A report keeps the log's workflow commands, such as `::set-output`, so a runner
 * obeys them if a step prints it. The CLI breaks them as it prints.
 */
export async function digest(
  input: LogInput,
  options: DigestOptions & { name?: string } = {},
): Promise<Report> {
  return reportOn([{ input, facts: { ...verdictIn(options), name: options.name ?? 'log' } }], options)
}

/**
 * Digests log files into one report, merged by cause under one budget. A path may also be a folder or zip of logs, a
 * saved `gh run view --log`, or JUnit XML. Each job of a run is one source, with its own line numbers.
 */
export async function digestFiles(files: readonly string[], options: DigestOptions = {}): Promise<Report> {
  checkStrings('The files', files)
  if (files.length === 0 && !options.testReports?.length) throw new InputError('Name at least one log file.')
  const verdict = verdictIn(options)
  const logs = files.map((file) => ({ input: openLogFile(file), facts: { ...verdict, name: file, file } }))
  return reportOn(logs.length > 0 ? logs : [noLog(verdict)], options)
}

function verdictIn({ exitCode }: DigestOptions): Verdict {
  checkWholeNumber('`exitCode`', exitCode, -Infinity)
  return verdictOf(exitCode)
}

async function reportOn(logs: NamedLog[], options: DigestOptions): Promise<Report> {
  const { report, warnings } = await digestAll(logs, setupOf(options))
  for (const warning of warnings) options.onWarning?.(warning)
  return report
}
