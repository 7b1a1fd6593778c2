// Sorts out a step's issues, and adds up what they remember.
import type { JobResult } from '../../../claims/flaky.js'
import { isSameAttempt, type Marker } from '../../comment/marker.js'
import { readMemory } from '../../comment/memory.js'
import { ownComments } from '../comment/own-comments.js'
import type { MarkedIssue } from './own-issues.js'
import { latestOfEachJob, type RedJob, redJobsOf } from './red-jobs.js'

export interface IssueState {
  /** The one to write to: the oldest open one, or else one that a person closed while it was red. */
  issue: MarkedIssue | undefined
  /** Further open ones, from runs that ended together. */
  duplicates: MarkedIssue[]
  /** Another step has the same key, as two steps of a composite action do. */
  shared: boolean
  /** That step's issues, if they are not yet marked as shared. */
  ofTwins: MarkedIssue[]
  redJobs: RedJob[]
  /** The latest pass of each step or workflow under each event, also from closed issues. */
  passes: JobResult[]
}

export function issueStateOf(listed: readonly MarkedIssue[], now: Marker): IssueState {
  const { own: withScript, shared } = ownComments(listed, now)
  // Unless the step has a twin, an issue with another script is its own, from before an edit.
  const own = shared ? withScript : listed
  const [oldestOpen, ...duplicates] = own.filter(({ state }) => state === 'open')
  const issue = oldestOpen ?? own.slice(-1).find(({ marker }) => marker.failed)
  const others = listed.filter((other) => !own.includes(other))
  const ofTwins = others.filter(({ marker }) => !marker.shared && isSameAttempt(marker, now))
  const inDuplicates = duplicates.flatMap(redJobsOf).map((job) => ({ ...job, isShown: false }))
  const redJobs = latestOfEachJob([...(issue ? redJobsOf(issue) : []), ...inDuplicates])
  const passes = latestOfEachJob(own.flatMap(({ body }) => readMemory(body).passes))
  return { issue, duplicates, shared, ofTwins, redJobs, passes }
}
