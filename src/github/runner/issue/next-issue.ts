// Decides what a report does to a step's issue. docs/issues.md has the table.
import { isLater, type JobAttempt } from '../../../claims/flaky.js'
import { stableWordsOf, withoutNumbers } from '../../../lines/normalise.js'
import { details } from '../../../report/markdown/syntax.js'
import { distinct, type FailedJob, type Memory, readMemory } from '../../comment/memory.js'
import { fatesOf, rememberFailedJobs, settledOf, unlistedFailure } from '../comment/failed-jobs.js'
import type { ReportedJob } from '../comment/job-results.js'
import { bodyOf, type Occasion } from '../comment/next-body.js'
import { noVerdict, resolution, withoutStatus } from '../comment/status-lines.js'
import { shortHash } from '../context.js'
import type { MarkedIssue } from './own-issues.js'

export interface IssueOccasion extends Pick<Occasion, 'marker' | 'results' | 'repositoryUrl' | 'runUrl'> {
  /** Untrusted text, already redacted. */
  title: string
  /** The report as Markdown, if it is red. */
  text: string
}

export interface NextIssue {
  body: string
  /** Absent if it stays as it is. */
  state?: 'open' | 'closed' | undefined
  /** What the issue's followers are to be told in a comment. */
  news?: 'other-causes' | 'still-red' | undefined
}

/** An issue also remembers a hash of each job's causes. */
type RedJob = FailedJob & { causes?: string | undefined }

/** `issue` is the one to write to, if any. `others` are the step's further issues: duplicates, and closed ones. */
export function nextIssue(
  issue: MarkedIssue | undefined,
  others: readonly MarkedIssue[],
  occasion: IssueOccasion,
): NextIssue | null {
  const { marker: now, repositoryUrl } = occasion
  const earlier = distinct(
    [...(issue ? [issue] : []), ...others.filter(({ state }) => state === 'open')]
      .flatMap((from) =>
        failedJobsOf(from).map((job) => ({ ...job, isShown: job.isShown && from === issue })),
      )
      .sort(latestFirst),
    ({ job }) => [job],
  )
  const passes = [issue, ...others].flatMap((from) => readMemory(from?.body ?? '').passes)
  const known = [...earlier, ...passes]
  const isOutdated = (result: ReportedJob): boolean =>
    result.state === 'failed' &&
    known.some((other) => seriesOf(other) === seriesOf(result) && isLater(other, result))
  const results = occasion.results.filter((result) => !isOutdated(result))
  const fates = fatesOf(earlier, results, now.commit)
  const ownPasses = results
    .filter((result) => result.state === 'passed' && result.job === seriesOf(result))
    .map(({ job, runId, attempt, state, code }) => ({ job, runId, attempt, state, code }))
  const memoryOf = (failedJobs: RedJob[]): Memory => ({
    ...readMemory(''),
    failedJobs,
    passes: distinct([...ownPasses, ...passes].sort(latestFirst), ({ job }) => [job]),
  })

  if (results.some(({ state }) => state === 'failed')) {
    // A slow nightly may fail after a later push has. It is remembered, and the push's report stays.
    const kept =
      issue && earlier.some(({ isShown }) => isShown) && latestFirst(issue.marker, now) < 0
        ? issue
        : undefined
    // Closing the issue by hand is how one drops a job that will never run again.
    const open = issue?.state === 'closed' ? [] : fates.open
    const failedJobs = rememberFailedJobs(earlier, open, results, now.commit).map((job): RedJob => {
      const before = earlier.find((other) => other.job === job.job)
      const causes = causesOf(results.filter((result) => result.job === job.job)) ?? before?.causes
      return { ...job, causes, isShown: kept ? (before?.isShown ?? false) : job.isShown }
    })
    const isNew = ({ causes }: RedJob): boolean =>
      causes !== undefined && !earlier.some((job) => job.causes === causes)
    const news =
      issue?.state === 'closed' ? 'still-red' : issue && failedJobs.some(isNew) ? 'other-causes' : undefined
    const hidden = failedJobs.filter(({ isShown }) => !isShown)
    const parts = [
      noVerdict(repositoryUrl, hidden, [...earlier, ...results]),
      kept ? withoutStatus(kept.body) : occasion.text,
    ]
    const marker = { ...(kept?.marker ?? now), shared: now.shared }
    const state = news && issue?.state !== 'open' ? 'open' : undefined
    return { body: bodyOf(marker, memoryOf(failedJobs), parts), state, news }
  }

  const settled = settledOf(fates)
  if (!issue || !now.passed || settled.length === 0) return null
  const passLines = resolution(fates, occasion.title, occasion)
  const report = earlier.some(({ isShown }) => isShown) && withoutStatus(issue.body)
  if (fates.open.length === 0)
    return {
      body: bodyOf(now, memoryOf([]), [passLines, report && details('The last failure', report, false)]),
      state: 'closed',
    }
  // The report cannot be written again without the logs of the other jobs, so it goes if a job of it has passed.
  const keepsReport = !settled.some(({ isShown }) => isShown) && fates.open.some(({ isShown }) => isShown)
  const open = fates.open.map((job) => ({ ...job, isShown: job.isShown && keepsReport }))
  const warning = noVerdict(
    repositoryUrl,
    open.filter(({ isShown }) => !isShown),
    results,
  )
  return { body: bodyOf(issue.marker, memoryOf(open), [warning, keepsReport ? report : passLines]) }
}

export function failedJobsOf({ body, marker }: MarkedIssue): RedJob[] {
  const { failedJobs } = readMemory(body)
  // Somebody has deleted the hidden line.
  return marker.failed && failedJobs.length === 0 ? [unlistedFailure(marker, false)] : failedJobs
}

/** Identifies the runs that follow one another: those of one workflow, or one step, under one event. */
function seriesOf({ workflow, job }: { workflow?: string | undefined; job: string }): string {
  return workflow ?? job
}

export function latestFirst(a: Omit<JobAttempt, 'job'>, b: Omit<JobAttempt, 'job'>): number {
  return b.runId - a.runId || b.attempt - a.attempt
}

/**
 * The same across timings, shifted lines and the order of tests. In a test's message no number counts, since
 * `expected < 500, got 612` differs each night. Undefined if the log showed no failure, as when it was unreadable.
 */
function causesOf(results: readonly ReportedJob[]): string | undefined {
  const causes = results
    .flatMap(({ state, log }) => (state === 'failed' && log ? log.failures : []))
    .flatMap(({ tests, type, message, fingerprint }) =>
      tests.length > 0
        ? tests.map((test) => `${stableWordsOf(test)} ${type} ${withoutNumbers(stableWordsOf(message))}`)
        : [fingerprint],
    )
  return causes.length > 0 ? shortHash([...new Set(causes)].sort()) : undefined
}
