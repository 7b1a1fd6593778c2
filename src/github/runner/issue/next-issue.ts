// Decides what a run does to a step's issue. A red run opens one or rewrites its body. It reopens one that a person
// closed, but one closed as "not planned" only for other causes. A green run closes it once all that failed has passed.
import { details } from '../../../report/markdown/syntax.js'
import { type Memory, readMemory } from '../../comment/memory.js'
import { fatesOf, rememberFailedJobs, settledOf } from '../comment/failed-jobs.js'
import type { ReportedJob } from '../comment/job-results.js'
import { bodyOf, type Occasion } from '../comment/next-body.js'
import { resolution, withoutStatus } from '../comment/status-lines.js'
import type { IssueState } from './issue-state.js'
import { stillOpen } from './issue-text.js'
import type { IssueEdit, MarkedIssue } from './own-issues.js'
import {
  asRedJob,
  hasOtherCauses,
  latestFirst,
  latestOfEachJob,
  type RedJob,
  seriesOf,
  withFewLines,
} from './red-jobs.js'

export interface IssueOccasion extends Pick<Occasion, 'marker' | 'results' | 'repositoryUrl' | 'runUrl'> {
  /** Untrusted text, already redacted. */
  title: string
  /** The report as Markdown, if it is red. */
  text: string
}

/** Null if there is nothing to write. */
export function nextIssue(state: IssueState, occasion: IssueOccasion): IssueEdit | null {
  if (occasion.results.some((result) => result.state === 'failed')) return afterRed(state, occasion)
  return state.issue && occasion.marker.passed ? afterGreen(state.issue, state, occasion) : null
}

function afterRed({ issue, redJobs: earlier, passes }: IssueState, occasion: IssueOccasion): IssueEdit {
  const { marker: now, results, repositoryUrl } = occasion
  // Closing the issue by hand is how one drops a job that will never run again.
  const open = issue?.state === 'closed' ? [] : fatesOf(earlier, results, now.commit).open
  // A slow nightly may fail after a later push has. It is remembered, and the push's report stays.
  const shown = earlier.filter(({ isShown }) => isShown)
  const later = issue && shown.length > 0 && latestFirst(issue.marker, now) < 0 ? issue : undefined
  const jobs = rememberFailedJobs(earlier, open, results, now.commit)
    .map((job) => asRedJob(job, results, earlier))
    .map((job) => (later ? { ...job, isShown: shown.some((other) => other.job === job.job) } : job))
  const memory = memoryOf(jobs, passes, results)
  const body = bodyOf({ ...(later?.marker ?? now), shared: now.shared }, memory, [
    stillOpen(repositoryUrl, memory.failedJobs, results),
    later ? withoutStatus(later.body) : occasion.text,
  ])
  const reopens = issue?.state === 'closed' || (issue?.state === 'dismissed' && hasOtherCauses(jobs, earlier))
  return { body, state: reopens ? 'open' : undefined }
}

function afterGreen(issue: MarkedIssue, state: IssueState, occasion: IssueOccasion): IssueEdit | null {
  const { marker: now, results, repositoryUrl } = occasion
  const fates = fatesOf(state.redJobs, results, now.commit)
  const settled = settledOf(fates)
  if (settled.length === 0) return null
  const passLines = resolution(fates, occasion.title, occasion)
  const report = state.redJobs.some(({ isShown }) => isShown) && withoutStatus(issue.body)
  if (fates.open.length === 0) {
    const parts = [passLines, report && details('The last failure', report, false)]
    return { body: bodyOf(now, memoryOf([], state.passes, results), parts), state: 'closed' }
  }
  // The report cannot be written again without the logs of the other jobs, so it goes if a job of it has passed.
  const kept = !settled.some(({ isShown }) => isShown) && report
  const open = kept ? fates.open : fates.open.map((job) => ({ ...job, isShown: false }))
  const memory = memoryOf(open, state.passes, results)
  const parts = [stillOpen(repositoryUrl, memory.failedJobs, results), kept || passLines]
  return { body: bodyOf(issue.marker, memory, parts) }
}

function memoryOf(jobs: RedJob[], passes: Memory['passes'], results: readonly ReportedJob[]): Memory {
  const ownPasses = results
    .filter((result) => result.state === 'passed' && result.job === seriesOf(result))
    .map(({ job, runId, attempt, state, code }) => ({ job, runId, attempt, state, code }))
  const failedJobs = withFewLines(jobs)
  return { ...readMemory(''), failedJobs, passes: latestOfEachJob([...ownPasses, ...passes]) }
}
