/**
 * "Flaky": it failed and passed on the same code, in the same workflow, event, job and matrix leg. A comment's
 * "fixed" needs half of that proof: the same job passed later, on any code.
 */
import { lacking, type Proof, proven } from './proof.js'

/** One job in one attempt of a workflow run. A step that reports on its own command stands for its job. */
export interface JobAttempt {
  /** Identifies the workflow, event, job and matrix leg. It is never a name, which may be cut or redacted. */
  job: string
  runId: number
  attempt: number
}

export interface JobFailure extends JobAttempt {
  /** Identifies the steps that failed, if the job has steps. */
  steps?: readonly string[] | undefined
}

export interface TestedCode {
  /** Identifies the pull request's head. */
  code: string
  /** Identifies what the job checked out, if that is known. `refs/pull/7/merge` moves between two attempts. */
  checkout?: string | undefined
}

export interface JobResult extends JobFailure, TestedCode {
  /** `tolerated` is a failure under `continue-on-error`; `none` is a job that was skipped, cancelled or still runs. */
  state: 'passed' | 'failed' | 'tolerated' | 'none'
  /** A job also passes when an `if` skips the step that failed. */
  skippedSteps?: readonly string[]
  /** Another job of the run has the same `job`, as two legs do whose `name` leaves out the matrix. */
  hasTwin?: boolean
}

export function isLater(a: JobAttempt, b: JobAttempt): boolean {
  return a.runId === b.runId ? a.attempt > b.attempt : a.runId > b.runId
}

function showsPassOf({ steps = [] }: JobFailure, { state, skippedSteps = [] }: JobResult): boolean {
  return state === 'passed' && !steps.some((step) => skippedSteps.includes(step))
}

/** Whether the job that failed has passed since. Of `jobCount` twins, any may be the one, so all must have passed. */
export function provePassed(
  failure: JobFailure & { jobCount?: number | undefined },
  results: readonly JobResult[],
): Proof {
  const later = results.filter((result) => result.job === failure.job && isLater(result, failure))
  return later.length >= (failure.jobCount ?? 1) && later.every((result) => showsPassOf(failure, result))
    ? proven('The same job has passed since.')
    : lacking('The same workflow, event, job and leg has not been seen to pass since.')
}

/**
 * Whether the job that failed also passed, before or after. Only attempts of one run are compared: another run
 * of the same commit may have other inputs, labels or a newer base, and GitHub's API shows none of them.
 */
export function proveFlaky(
  failure: JobFailure & TestedCode & Pick<JobResult, 'hasTwin'>,
  results: readonly JobResult[],
): Proof {
  const attempts = results.filter(({ job, runId }) => job === failure.job && runId === failure.runId)
  if ([failure, ...attempts].some(({ hasTwin }) => hasTwin))
    return lacking('Several jobs or steps have its identity, so a pass may be that of another.')
  const passes = attempts.filter((other) => other.attempt !== failure.attempt && showsPassOf(failure, other))
  if (passes.length === 0)
    return lacking(`Its job and step were not seen to pass in another attempt of run ${failure.runId}.`)
  const pass = passes.find(
    ({ code, checkout }) => code === failure.code && checkout !== undefined && checkout === failure.checkout,
  )
  return pass
    ? proven(
        `Its job failed in attempt ${failure.attempt} of run ${failure.runId}, ` +
          `and passed on the same code in attempt ${pass.attempt}.`,
      )
    : lacking(
        `Its job passed in attempt ${passes[0]!.attempt}, but not provably with the same code and script.`,
      )
}
