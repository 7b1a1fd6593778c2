/** What the finder is told of a log, and what it answers. */
import type { Baseline } from '../log/baseline.js'
import type { Step } from '../log/step.js'
import type { Candidate } from './candidate.js'
import type { Choice, Decision, Verdict } from './choice.js'
import type { FailedStep } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'

/** What is known of a log beyond its text. */
export interface LogFacts extends Verdict {
  /** The steps that failed the job, if its CI system says so. Others were allowed to fail. */
  failedSteps?: readonly KnownStep[] | undefined
  baseline?: Pick<Baseline, 'printed'> | undefined
  /** Brings in what test reports say, unless the run passed. It is given at least one step. */
  amend?: ((choices: readonly Choice[]) => void) | undefined
}

/** A step as its CI system's API describes it. Times are in milliseconds since 1970. */
export interface KnownStep {
  name: string
  startedAt: number | null
  completedAt: number | null
}

export interface Findings {
  /** Grouped and ordered; at most 1,000. `sources` and `snippet` are left for the caller. */
  failures: Failure[]
  failuresOmitted: number
  /** For each failure, by index: what it was made from. */
  candidates: Candidate[]
  /** The steps that were judged. */
  steps: Step[]
  totals: string | null
  /** Tests of any step that failed, and passed when their runner tried them again. */
  passedOnRetry: string[]
  /** How each step was judged. */
  choices: Choice[]
  /** For a comparison with the base branch: one of those steps, by the API's name, with each report in it. */
  reportsOf(choice: Choice): Pick<FailedStep, 'name' | 'reports'>
  /** A sample of the candidates of the other steps. */
  passedOver: Decision[]
}
