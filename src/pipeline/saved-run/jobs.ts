/** Analyses the jobs of a saved run, and blames only those that failed. */
import { InputError } from '../../errors.js'
import { UnreadableInput } from '../../log/input.js'
import type { Timeline } from '../../log/timeline.js'
import type { Outcome } from '../../report/report.js'
import type { AnalysedLog } from '../../report/analysed-log.js'
import { Redactor } from '../../log/redactor.js'
import { listSome } from '../../report/text.js'
import { analyseLog, type AnalysisOptions } from '../analyse.js'
import { type SourceFacts, unreadableLog, verdictOf } from '../conclude.js'
import { timesOf } from './job-times.js'
import type { SavedJob } from './saved-job.js'

/** What the runner's own lines say. `no-failure` is a job that stops short of its clean-up. */
type Ending = 'failed' | 'cancelled' | 'passed' | 'no-failure' | 'not-a-job'

interface JudgedJob {
  log: AnalysedLog
  ending: Ending
}

export interface SavedOptions extends Omit<AnalysisOptions, 'fullLog'> {
  /** Gives a new path for each log, to save it to. It is then that source's `file`. */
  logFile?: () => string | undefined
}

const LISTED_FILES = 10

export function listFiles(names: readonly string[], { secrets }: SavedOptions): string {
  const redactor = new Redactor(secrets)
  return listSome(names, LISTED_FILES, (name) => redactor.redact(name))
}

/** `facts` holds the caller's verdict, which is on the whole run. */
export async function analyseJobs(
  jobs: AsyncIterable<SavedJob>,
  facts: SourceFacts,
  options: SavedOptions,
  onWarning: (message: string) => void,
): Promise<AnalysedLog[]> {
  const judged: JudgedJob[] = []
  const leftOut: string[] = []
  for await (const job of jobs) {
    const result = await analyseJob(job, facts, options, onWarning).catch((error: unknown) => {
      if (!(error instanceof UnreadableInput)) throw error
      throw new InputError(`${listFiles([job.name], options)}: ${error.message}`)
    })
    const { failures, source } = result.log
    if (job.mayBeNoLog && failures.length === 0 && source.unreadable === null) leftOut.push(job.name)
    else judged.push(result)
  }
  if (leftOut.length > 0)
    onWarning(`Read, and left out for showing no failure: ${listFiles(leftOut, options)}.`)
  if (judged.length === 1 || facts.outcome === 'success') return judged.map(({ log }) => log)

  const failedLogs = judged.filter(({ ending }) => ending === 'failed').map(({ log }) => log)
  const hasCause = failedLogs.length > 0 || judged.some(({ ending }) => ending === 'cancelled')
  return judged.map(({ log, ending }) => {
    if (ending === 'failed') return { ...log, source: { ...log.source, outcome: 'failure' } }
    if (ending === 'cancelled' && failedLogs.some((failed) => mayHaveCancelled(failed, log)))
      return blameless(log, 'cancelled')
    if (ending === 'passed' && (hasCause || facts.outcome === 'unknown')) return blameless(log, 'success')
    return ending === 'no-failure' && hasCause ? blameless(log, 'success') : log
  })
}

/**
 * When one job of a matrix fails, the runner cancels the others. A job that ran out of time reads as cancelled too,
 * and a gate that started after it and failed is not why.
 */
function mayHaveCancelled(failed: AnalysedLog, cancelled: AnalysedLog): boolean {
  return !failed.times || !cancelled.times || failed.times.startedAt <= cancelled.times.failedAt
}

async function analyseJob(
  job: SavedJob,
  facts: SourceFacts,
  options: SavedOptions,
  onWarning: (message: string) => void,
): Promise<JudgedJob> {
  // That the run failed says nothing of a file that may be no log of it.
  const ownFacts = facts.outcome === 'success' ? facts : { ...facts, ...verdictOf(undefined) }
  function unread(problem: string): JudgedJob {
    const redactor = new Redactor(options.secrets)
    const [name, reason] = [redactor.redact(job.name), redactor.redact(problem)]
    onWarning(`${name} was not read: ${reason}.`)
    return { log: unreadableLog({ ...ownFacts, name, file: null }, reason), ending: 'not-a-job' }
  }
  if (job.unreadable) return unread(job.unreadable)

  const { log, warnings, redactor, timeline } = await analyseLog(
    job.input,
    { ...(job.mayBeNoLog ? ownFacts : facts), name: job.name, file: options.logFile ? null : job.file },
    { ...options, fullLog: options.logFile?.() },
  )
  for (const warning of warnings) onWarning(`${log.source.name}: ${warning}`)

  async function stepNameAt(line: number): Promise<string | undefined> {
    const step = timeline.failed.find(({ start, end }) => start <= line && line <= end)
    const name = await job.stepNameAt(line, step?.failedAt)
    return name && redactor.redact(name)
  }
  for (const failure of log.failures) {
    failure.step = (await stepNameAt(failure.logLine ?? timeline.failed[0]?.end ?? 1)) ?? failure.step
  }
  if (timeline.failed[0]) log.source.step = (await stepNameAt(timeline.failed[0].end)) ?? log.source.step
  log.source.step ??= log.failures[0]?.step ?? null
  if (timeline.failed[0]) log.times = timesOf(await job.startedAt(), timeline)
  return { log, ending: endingOf(timeline, job) }
}

/** A log does not show that a job's own step has `continue-on-error`, so such a step that failed fails its job here. */
function endingOf({ failed, current }: Timeline, job: SavedJob): Ending {
  if (failed.length > 0) return failed.every((step) => step.isCancelled) ? 'cancelled' : 'failed'
  if (current.isCleanUp) return 'passed'
  return job.isFromRunner ? 'no-failure' : 'not-a-job'
}

function blameless(log: AnalysedLog, outcome: Outcome): AnalysedLog {
  return {
    ...log,
    source: { ...log.source, outcome, exitCode: null, step: null },
    times: undefined,
    failures: [],
    failuresOmitted: 0,
  }
}
