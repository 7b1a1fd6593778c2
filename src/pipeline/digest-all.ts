/** Digests the logs that the CLI, the library or the MCP server was given. */
import type { CommandId } from '../claims/fixed/command-id.js'
import { InputError } from '../errors.js'
import { type LogInput, UnreadableInput } from '../log/input.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Report } from '../report/report.js'
import { type Analysis, analyseLog } from './analyse.js'
import type { SourceFacts } from './conclude.js'
import { JudgedLog } from './earlier-run.js'
import { reportSince } from './progress.js'
import { analyseSaved } from './saved-run/analyse-saved.js'
import type { SavedOptions } from './saved-run/jobs.js'
import type { ScanOptions } from './scan.js'
import type { DigestSetup } from './setup.js'

export interface NamedLog {
  input: LogInput
  facts: SourceFacts
}

export interface Digested {
  report: Report
  warnings: string[]
}

/** A stored log brings its own verdict, for a caller that has none. */
export function analyseInput(
  { input, facts }: NamedLog,
  setup: DigestSetup & ScanOptions & { fullLog?: string | undefined },
): Promise<Analysis> {
  if (!(input instanceof JudgedLog)) return analyseLog(input, facts, setup)
  const { outcome, exitCode, firstLine } = input.facts
  const known = { ...facts, ...(facts.outcome === 'unknown' && { outcome, exitCode }), file: input.file }
  return analyseLog(input, known, { ...setup, encoding: undefined, sniff: false, firstLine })
}

/** Known only of a log that `logwich run` stored. */
export function commandOf({ input }: NamedLog): CommandId | undefined {
  return input instanceof JudgedLog ? input.facts.command : undefined
}

/** One report on all the logs, merged by cause under one budget. */
export async function digestAll(logs: readonly NamedLog[], setup: DigestSetup): Promise<Digested> {
  const earlier = await setup.history()
  const { logs: analysed, warnings } = await analyseAll(logs, {
    ...setup,
    watchesTests: earlier !== undefined,
  })
  const command = logs.length === 1 ? commandOf(logs[0]!) : undefined
  const { report } = reportSince(earlier, analysed, setup.settings, setup.checkout, command)
  // The exit code given for a saved run is the whole run's, though some of its jobs passed.
  if (logs.length === 1) report.exitCode ??= logs[0]!.facts.exitCode
  return { report, warnings }
}

/** A saved run, a zip or a folder gives several logs. */
export async function analyseAll(
  logs: readonly NamedLog[],
  setup: DigestSetup & Pick<SavedOptions, 'logFile' | 'watchesTests'>,
): Promise<{ logs: AnalysedLog[]; warnings: string[] }> {
  const analysed: AnalysedLog[] = []
  const warnings: string[] = []
  for (const { input, facts } of logs) {
    const named = (message: string): string => (logs.length > 1 ? `${facts.name}: ${message}` : message)
    const warn = (message: string): void => void warnings.push(named(message))
    try {
      if (input instanceof JudgedLog) {
        const analysis = await analyseInput({ input, facts }, setup)
        analysis.warnings.forEach(warn)
        analysed.push(analysis.log)
      } else analysed.push(...(await analyseSaved(input, facts, setup, warn)))
    } catch (error) {
      throw error instanceof UnreadableInput ? new InputError(named(error.message)) : error
    }
  }
  return { logs: analysed, warnings }
}
