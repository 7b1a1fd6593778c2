/** Digests the logs that the CLI, the library or the MCP server was given. */
import type { CommandId } from '../claims/fixed/command-id.js'
import path from 'node:path'
import { InputError } from '../errors.js'
import type { Verdict } from '../failures/choice.js'
import type { LogFile } from '../log/file.js'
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
import {
  analyseLogOrReport,
  isReportFile,
  NO_LOG,
  REPORTS_NAME,
  reportsAsSource,
} from './test-reports/alone.js'

export interface NamedLog {
  input: LogInput
  facts: SourceFacts
}

export interface Digested {
  report: Report
  warnings: string[]
}

/** Stands for the log where there are only test reports. */
export function noLog(verdict: Verdict): NamedLog {
  return { input: NO_LOG, facts: { ...verdict, name: REPORTS_NAME } }
}

/** A stored log brings its own verdict, for a caller that has none. */
export function analyseInput(
  { input, facts }: NamedLog,
  setup: DigestSetup & ScanOptions & { fullLog?: string | undefined },
): Promise<Analysis> {
  if (!(input instanceof JudgedLog)) return analyseLogOrReport(input, facts, setup)
  const { outcome, exitCode, firstLine } = input.facts
  const known = { ...facts, ...(facts.outcome === 'unknown' && { outcome, exitCode }), file: input.file }
  return analyseLog(input, known, { ...setup, encoding: undefined, sniff: false, firstLine })
}

/** Known only of a log that `logwich run` stored. */
export function commandOf({ input }: NamedLog): CommandId | undefined {
  return input instanceof JudgedLog ? input.facts.command : undefined
}

/** One report on all the logs, merged by cause under one budget. */
export async function digestAll(named: readonly NamedLog[], setup: DigestSetup): Promise<Digested> {
  const earlier = await setup.history()
  const { logs, testReports } = await withoutReports(named, setup)
  const { logs: analysed, warnings } = await analyseAll(logs, {
    ...setup,
    testReports,
    watchesTests: earlier !== undefined,
  })
  const command = logs.length === 1 ? commandOf(logs[0]!) : undefined
  const { report } = reportSince(earlier, analysed, setup.settings, setup.checkout, command)
  // The exit code given for a saved run is the whole run's, though some of its jobs passed.
  if (logs.length === 1) report.exitCode ??= logs[0]!.facts.exitCode
  return { report, warnings }
}

/** In `logwich build.log junit.xml`, the second is a test report of the first. */
export async function withoutReports(
  named: readonly NamedLog[],
  { testReports, encoding }: DigestSetup,
): Promise<{ logs: readonly NamedLog[]; testReports: DigestSetup['testReports'] }> {
  const logs: NamedLog[] = []
  const files: string[] = []
  for (const log of named) {
    if ((named.length > 1 || testReports) && (await isReportFile(log.input, encoding)))
      files.push(path.resolve((log.input as LogFile).path))
    else logs.push(log)
  }
  if (files.length === 0) return { logs, testReports }
  const { patterns = [], folder = process.cwd() } = testReports ?? {}
  const { outcome, exitCode } = named[0]!.facts
  return {
    logs: logs.length > 0 ? logs : [noLog({ outcome, exitCode })],
    testReports: { patterns: [...patterns, ...files], folder },
  }
}

/** A saved run, a zip or a folder gives several logs. */
export async function analyseAll(
  logs: readonly NamedLog[],
  setup: DigestSetup & Pick<SavedOptions, 'logFile' | 'watchesTests'>,
): Promise<{ logs: AnalysedLog[]; warnings: string[] }> {
  const analysed: AnalysedLog[] = []
  const warnings: string[] = []
  const ofEach = logs.length > 1 ? { ...setup, testReports: undefined } : setup
  for (const { input, facts } of logs) {
    const named = (message: string): string => (logs.length > 1 ? `${facts.name}: ${message}` : message)
    const warn = (message: string): void => void warnings.push(named(message))
    try {
      if (input instanceof JudgedLog) {
        const analysis = await analyseInput({ input, facts }, ofEach)
        analysis.warnings.forEach(warn)
        analysed.push(analysis.log)
      } else analysed.push(...(await analyseSaved(input, facts, ofEach, warn)))
    } catch (error) {
      throw error instanceof UnreadableInput ? new InputError(named(error.message)) : error
    }
  }
  if (logs.length > 1)
    analysed.push(...(await reportsAsSource(logs[0]!.facts, setup, (message) => warnings.push(message))))
  return { logs: analysed, warnings }
}
