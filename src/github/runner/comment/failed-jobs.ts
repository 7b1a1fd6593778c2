// Follows each job that a comment has called failed, until the same job is seen to pass.
import { isLater, provePassed } from '../../../claims/flaky.js'
import { shorten } from '../../../log/clip.js'
import type { ReportedJob } from './job-results.js'
import type { Marker } from '../../comment/marker.js'
import type { FailedJob } from '../../comment/memory.js'

/** What has become of the failed jobs that a comment remembers. One that has failed again is in none of these. */
export interface Fates {
  passed: FailedJob[]
  /** They failed, and their run passed all the same. */
  tolerated: FailedJob[]
  /** Their workflow passed on a later commit without them, as when a leg of the matrix was dropped. */
  removed: FailedJob[]
  /** They gave no result, as when they were skipped or still run. */
  open: FailedJob[]
}

/** In place of `job`: failures of jobs that are not known. */
const UNLISTED = ''
/** A matrix has at most 256 legs. */
const MAX_JOBS = 300
const MAX_NAMED = 20
const MAX_NAME = 100

/** Stands for the failures of a comment that lists none, where `recoverFailedJobs` found none either. */
export function unlistedFailure({ commit, event, runId, attempt }: Marker, isOfCommit: boolean): FailedJob {
  // The marker of a commit's comment has the reporting run, and the event of whichever run ended last.
  const run = isOfCommit ? { event: '', runId: 0, attempt: 0 } : { event, runId, attempt }
  return { job: UNLISTED, name: '', commit, isShown: true, ...run }
}

export function fatesOf(
  failedJobs: readonly FailedJob[],
  results: readonly ReportedJob[],
  commit: string,
): Fates {
  const fates: Fates = { passed: [], tolerated: [], removed: [], open: [] }
  for (const failure of failedJobs) {
    const same = results.filter(({ job }) => job === failure.job)
    if (same.some(({ state }) => state === 'failed')) continue
    const isTolerated =
      same.some((result) => result.state === 'tolerated' && !isLater(failure, result)) &&
      same.every(({ state }) => state !== 'none')
    if (hasPassed(failure, results)) fates.passed.push(failure)
    else if (isTolerated) fates.tolerated.push(failure)
    else if (same.length === 0 && failure.commit !== commit && hasPassedWithout(failure, results))
      fates.removed.push(failure)
    else fates.open.push(failure)
  }
  return fates
}

/** The failures that need no further verdict. */
export function settledOf({ passed, tolerated, removed }: Fates): FailedJob[] {
  return [...passed, ...tolerated, ...removed]
}

function hasPassed(failure: FailedJob, results: readonly ReportedJob[]): boolean {
  if (failure.job !== UNLISTED) return provePassed(failure, results).holds
  // Any job of that event may be the one that failed, so they are all its twins.
  const ofEvent = results.filter(({ event }) => failure.event === '' || event === failure.event)
  return provePassed(
    failure,
    ofEvent.map((result) => ({ ...result, job: UNLISTED })),
  ).holds
}

/** GitHub lists a skipped matrix or called workflow as one job: `test` for `test (20)`, `e2e` for `e2e / chrome`. */
function hasPassedWithout(failure: FailedJob, results: readonly ReportedJob[]): boolean {
  const ofRun = results.filter(({ workflow }) => workflow !== undefined && workflow === failure.workflow)
  const mayStandForIt = ({ state, listed }: ReportedJob): boolean =>
    state === 'none' &&
    (failure.name === '' || failure.name.includes(listed?.name.split(/ ?\(|\$\{\{/)[0] ?? ''))
  return (
    provePassed({ ...failure, job: failure.workflow ?? UNLISTED, jobCount: 1 }, ofRun).holds &&
    !ofRun.some(mayStandForIt)
  )
}

/** The jobs to remember with a new report of failures: its own, then those of earlier ones that are still `open`. */
export function rememberFailedJobs(
  earlier: readonly FailedJob[],
  open: readonly FailedJob[],
  results: readonly ReportedJob[],
  commit: string,
): FailedJob[] {
  const shown = results
    .filter(({ state }) => state === 'failed')
    .map((result): FailedJob => {
      // An older run may end last. Its re-run must not then resolve the newer run's failure.
      const newer = earlier.find((other) => other.job === result.job && isLater(other, result))
      const { job, steps, runId, attempt, name, event, workflow } = newer ?? result
      const count = results.filter((other) => other.job === job).length
      const identity = { job, steps, runId, attempt, jobCount: count > 1 ? count : undefined }
      return { ...identity, name: shorten(name, MAX_NAME), event, workflow, commit, isShown: true }
    })
  const all = [...shown, ...open.map((job) => ({ ...job, isShown: false }))]
  const kept = all.slice(0, MAX_JOBS).map((job, index) => (index < MAX_NAMED ? job : { ...job, name: '' }))
  const rest = { job: UNLISTED, name: '', event: '', runId: 0, attempt: 0, commit, isShown: true }
  return all.length > MAX_JOBS ? [...kept, rest] : kept
}
