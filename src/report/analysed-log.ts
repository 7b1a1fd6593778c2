import type { Sandwich } from '../digest/sandwich.js'
import type { Failure, Source } from './report.js'

/** A judged log whose excerpt is still to be cut, since its share of the budget depends on the others. */
export interface AnalysedLog {
  source: Omit<Source, 'excerpt' | 'omitted' | 'after'>
  failures: Failure[]
  failuresOmitted: number
  /** Only for the log of a job that failed, if its times are known. */
  times?: JobTimes | undefined
  /** Absent if the log could not be read. */
  looseEnds?: LooseEnds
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

/** What a log shows of trouble beyond its failures. marks/loose-ends.ts finds it. */
export interface LooseEnds {
  signs: string[]
  /** The signs, and its other errors and listed tests. Another log that has only these has nothing new. */
  accountedFor: string[]
}
