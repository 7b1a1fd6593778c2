// What an issue remembers of each job that has failed and not passed since.
import type { JobAttempt } from '../../../claims/flaky.js'
import { stableWordsOf, withoutNumbers } from '../../../lines/normalise.js'
import type { Failure } from '../../../report/report.js'
import { failLines } from '../../../report/text.js'
import { distinct, type FailedJob, readMemory } from '../../comment/memory.js'
import { unlistedFailure } from '../comment/failed-jobs.js'
import type { ReportedJob } from '../comment/job-results.js'
import { shortHash } from '../context.js'
import type { MarkedIssue } from './own-issues.js'

export interface RedJob extends FailedJob {
  /** A hash of its failures. Absent if no log has shown one. */
  causes?: string | undefined
  /** Its first FAIL lines, for when the issue's report is no longer about it. */
  lines?: string | undefined
  /** The id of the run in which its series went red. */
  redSince?: number
}

const KEPT_LINES = 3
const KEPT_LINE_LENGTH = 200
const MAX_JOBS_WITH_LINES = 8

export function redJobsOf({ body, marker }: MarkedIssue): RedJob[] {
  const jobs: RedJob[] = readMemory(body).failedJobs
  // Somebody has deleted the hidden line.
  if (marker.failed && jobs.length === 0) return [unlistedFailure(marker, false)]
  const holders = jobs.filter(({ lines }) => typeof lines === 'string')
  return jobs.map((job) => ({ ...job, lines: holders.find(({ causes }) => causes === job.causes)?.lines }))
}

/** Jobs with the same causes store their lines once. The last jobs keep theirs, since the report is about the first. */
export function withFewLines(jobs: readonly RedJob[]): RedJob[] {
  const withLines = jobs.filter(({ lines }) => lines)
  const holders = distinct(withLines, ({ causes }) => [causes]).slice(-MAX_JOBS_WITH_LINES)
  return jobs.map((job) => (holders.includes(job) ? job : { ...job, lines: undefined }))
}

/** Adds what an issue remembers beyond a comment. If the job did not run, or its log is unreadable, the `earlier` stays. */
export function asRedJob(job: FailedJob, results: readonly ReportedJob[], earlier: RedJob[]): RedJob {
  const before = earlier.find((other) => other.job === job.job)
  const logs = results.flatMap((own) => (own.job === job.job && own.state === 'failed' && own.log) || [])
  const failures = logs.flatMap((log) => log.failures)
  const red = { ...before, ...job, redSince: firstRedRun(job, earlier) }
  if (failures.length === 0) return red
  const shown = { failures, failuresShown: KEPT_LINES, failuresOmitted: logs[0]!.failuresOmitted }
  return { ...red, causes: hashOfCauses(failures), lines: failLines(shown, KEPT_LINE_LENGTH) }
}

/** No number in a message counts: `failed after 96 attempts` differs each night. One in `type`, as in `TS2322`, does. */
function hashOfCauses(failures: readonly Failure[]): string {
  const causes = failures.flatMap(({ file, tests, type, message }) => {
    const words = `${file} ${type} ${stableWordsOf(withoutNumbers(message))}`
    return [words, ...tests.map((test) => `${stableWordsOf(test)} ${words}`)]
  })
  return shortHash([...new Set(causes)].sort())
}

export function hasOtherCauses(jobs: readonly RedJob[], earlier: readonly RedJob[]): boolean {
  return jobs.some(({ causes }) => causes !== undefined && !earlier.some((job) => job.causes === causes))
}

/** The id of the run since which the series of this failure has been red. */
export function firstRedRun(failure: FailedJob | ReportedJob, earlier: readonly RedJob[]): number {
  const ofSeries = earlier.filter((job) => seriesOf(job) === seriesOf(failure))
  return Math.min(failure.runId, ...ofSeries.map(({ redSince, runId }) => redSince ?? runId))
}

/** A series is the runs that follow one another: those of one workflow, or one step, under one event. */
export function seriesOf({ workflow, job }: { workflow?: string | undefined; job: string }): string {
  return workflow ?? job
}

export function latestFirst(a: Omit<JobAttempt, 'job'>, b: Omit<JobAttempt, 'job'>): number {
  return b.runId - a.runId || b.attempt - a.attempt
}

export function latestOfEachJob<Job extends JobAttempt>(jobs: readonly Job[]): Job[] {
  return distinct([...jobs].sort(latestFirst), ({ job }) => [job])
}
