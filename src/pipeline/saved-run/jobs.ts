/** Analyses the jobs of a saved run, and blames only those that failed. */
import type { Timeline } from '../../log/timeline.js'
import type { Outcome } from '../../report/report.js'
import type { AnalysedLog } from '../../report/analysed-log.js'
import { analyseLog, type AnalysisOptions } from '../analyse.js'
import type { SourceFacts } from '../conclude.js'
import type { SavedJob } from './saved-job.js'

/** What the runner's own lines say. `no-failure` is a job that stops short of its clean-up. */
type Ending = 'failed' | 'cancelled' | 'passed' | 'no-failure' | 'not-a-job'

interface JudgedJob {
  log: AnalysedLog
  ending: Ending
}

/** `facts` holds the caller's verdict, which is on the whole run. */
export async function analyseJobs(
  jobs: AsyncIterable<SavedJob>,
  facts: SourceFacts,
  options: AnalysisOptions,
  onWarning: (message: string) => void,
): Promise<AnalysedLog[]> {
  const judged: JudgedJob[] = []
  for await (const job of jobs) judged.push(await analyseJob(job, facts, options, onWarning))
  if (judged.length === 1 || facts.outcome === 'success') return judged.map(({ log }) => log)

  const hasFailedJob = judged.some(({ ending }) => ending === 'failed')
  const hasCause = hasFailedJob || judged.some(({ ending }) => ending === 'cancelled')
  return judged.map(({ log, ending }) => {
    if (ending === 'failed') return { ...log, source: { ...log.source, outcome: 'failure' } }
    // When one job of a matrix fails, the runner cancels the others.
    if (ending === 'cancelled' && hasFailedJob) return blameless(log, 'cancelled')
    if (ending === 'passed' && (hasCause || facts.outcome === 'unknown')) return blameless(log, 'success')
    return ending === 'no-failure' && hasCause ? blameless(log, 'success') : log
  })
}

async function analyseJob(
  job: SavedJob,
  facts: SourceFacts,
  options: AnalysisOptions,
  onWarning: (message: string) => void,
): Promise<JudgedJob> {
  const { log, warnings, redactor, timeline } = await analyseLog(
    job.input,
    { ...facts, name: job.name, file: job.file },
    options,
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
  return { log, ending: endingOf(timeline, job) }
}

function endingOf({ failed, current }: Timeline, job: SavedJob): Ending {
  if (failed.length > 0) return failed.every((step) => step.isCancelled) ? 'cancelled' : 'failed'
  if (current.isCleanUp) return 'passed'
  return job.isFromRunner ? 'no-failure' : 'not-a-job'
}

function blameless(log: AnalysedLog, outcome: Outcome): AnalysedLog {
  return {
    ...log,
    source: { ...log.source, outcome, exitCode: null, step: null },
    failures: [],
    failuresOmitted: 0,
  }
}
