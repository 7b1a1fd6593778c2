/** Test reports without a log: a JUnit XML file that was given in place of one, or `testReports` alone. */
import { InputError } from '../../errors.js'
import type { Verdict } from '../../failures/choice.js'
import type { TestReports } from '../../junit/test-reports.js'
import { LogFile } from '../../log/file.js'
import { type LogInput, peek } from '../../log/input.js'
import { Redactor } from '../../log/redactor.js'
import { savedBytesOf } from '../../log/saved.js'
import type { AnalysedLog } from '../../report/analysed-log.js'
import { type Analysis, analyseLog, type AnalysisOptions } from '../analyse.js'
import { type SourceFacts, verdictOf } from '../conclude.js'
import type { SavedOptions } from '../saved-run/jobs.js'
import type { NamedReport } from './read.js'

/** The input that stands for none. */
export const NO_LOG = ''
export const REPORTS_NAME = 'test reports'
const LISTED_PROBLEMS = 5
/** Room for a licence in a comment above the first element. */
const START_LENGTH = 16 * 1024
const PROLOG = /<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^\]]*\])?\s*>/gy

/** Whether a text begins with `<testsuite` or `<testsuites`, after an XML declaration, comments and a DOCTYPE. */
function startsAsReport(start: Uint8Array): boolean {
  let rest = Buffer.from(start.subarray(0, START_LENGTH)).toString().trimStart()
  for (let match; (match = new RegExp(PROLOG).exec(rest));) rest = rest.slice(match[0].length).trimStart()
  return /^<testsuites?(?:[\s/>]|$)/.test(rest)
}

export async function isReportFile(input: LogInput, encoding: string | undefined): Promise<boolean> {
  if (!(input instanceof LogFile)) return false
  const chunks = savedBytesOf(input, encoding)
  try {
    return input.isRereadable && startsAsReport((await peek(chunks, START_LENGTH)).start)
  } catch {
    // Reading it as a log will say what is wrong.
    return false
  } finally {
    await chunks.return(undefined)
  }
}

/** As `analyseLog`, for an input that may be a report. */
export async function analyseLogOrReport(
  input: LogInput,
  facts: SourceFacts,
  options: AnalysisOptions,
): Promise<Analysis> {
  if (input === NO_LOG && options.testReports) return analyseReports(facts, options)
  const chunks = savedBytesOf(input, options.encoding)
  const { start, all } = await peek(chunks, START_LENGTH)
  if (startsAsReport(start))
    return analyseReports(facts, options, {
      name: facts.name,
      input: all,
      encoding: options.encoding && 'utf-8',
    })
  // Opening a file again spares the reader a copy of it.
  if (!(input instanceof LogFile && input.isRereadable))
    return analyseLog(all, facts, { ...options, encoding: undefined })
  await chunks.return(undefined)
  return analyseLog(input, facts, options)
}

/** With nothing else to go by, a file that cannot be read is an error: it may hold the failed test. */
async function analyseReports(
  facts: SourceFacts,
  options: AnalysisOptions,
  given?: NamedReport,
): Promise<Analysis> {
  const { readTestReports } = await import('./read.js')
  const read = await readTestReports(options.testReports, given)
  const { reports, problems, warnings, rest } = read
  if (!reports || problems.length > 0) {
    const reasons = (problems.length > 0 ? problems : warnings).slice(0, LISTED_PROBLEMS)
    throw new InputError(new Redactor(options.secrets).redact(reasons.join(' ') || 'Name a test report.'))
  }
  const reading = { ...options, encoding: undefined, sniff: false, isToBeCompared: false, readReports: read }
  // A command printed its report, and what follows is its log.
  if (rest !== '') return analyseLog(rest, { ...facts, file: null }, reading)
  const known = { ...facts, ...(facts.outcome === 'unknown' && verdictOfReports(reports)), file: null }
  return analyseLog(`${reports.transcript.lines.join('\n')}\n`, known, {
    ...reading,
    watchesTests: false,
    isTranscript: true,
  })
}

/** Nothing says which of several logs or jobs the reports belong to, so they are a source of their own. */
export async function reportsAsSource(
  { outcome }: Verdict,
  options: AnalysisOptions & Pick<SavedOptions, 'logFile'>,
  onWarning: (message: string) => void,
): Promise<AnalysedLog[]> {
  if (!options.testReports) return []
  try {
    const facts = { ...verdictOf(outcome === 'success' ? 0 : undefined), name: REPORTS_NAME }
    const { log, warnings } = await analyseReports(facts, { ...options, fullLog: options.logFile?.() })
    warnings.forEach(onWarning)
    return [log]
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    onWarning(`The test reports were left out: ${error.message}`)
    return []
  }
}

function verdictOfReports(reports: TestReports): Verdict {
  return {
    outcome: reports.hasFailure ? 'failure' : reports.counts.passed > 0 ? 'success' : 'unknown',
    exitCode: null,
  }
}
