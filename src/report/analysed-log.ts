import type { Sandwich } from '../digest/sandwich.js'
import type { Failure, Source } from './report.js'
import type { TestResults } from './test-results.js'

/** A judged log whose excerpt is still to be cut, since its share of the budget depends on the others. */
export interface AnalysedLog {
  source: Omit<Source, 'excerpt' | 'omitted' | 'after'>
  failures: Failure[]
  failuresOmitted: number
  /** Only beside a failing baseline. */
  testResults?: TestResults | undefined
  /** Only for the log of a job that failed, if its times are known. */
  times?: JobTimes | undefined
  /** Absent if the log could not be read. */
  unexplainedErrors?: UnexplainedErrors
  /** Null if the log could not be read. */
  sandwich: Pick<Sandwich, 'cut' | 'mostUsefulOf'> | null
}

/** In milliseconds since 1970. */
export interface JobTimes {
  startedAt: number
  failedAt: number
  /** The id of its workflow run, if it is known. A job can wait only for jobs of its own run. */
  run?: number
}

/** Trouble in a log that is part of none of its failures. marks/unexplained-errors.ts finds it. */
export interface UnexplainedErrors {
  /** Such as `2 unread tests`, or an error's words. One that the base branch lacks blocks `unrelated`. */
  signs: string[]
  /** For a log of the base branch: every error and listed test in it, against which `signs` are checked. */
  accountedFor: string[]
}
