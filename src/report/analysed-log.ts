import type { Sandwich } from '../digest/sandwich.js'
import type { Failure, Source } from './report.js'

/** A judged log whose excerpt is still to be cut, since its share of the budget depends on the others. */
export interface AnalysedLog {
  source: Omit<Source, 'excerpt' | 'omitted' | 'after'>
  failures: Failure[]
  failuresOmitted: number
  /** Absent if the log could not be read. */
  looseEnds?: LooseEnds
  /** Null if the log could not be read. */
  sandwich: Pick<Sandwich, 'cut' | 'mostUsefulOf'> | null
}

/** What a log shows of trouble beyond its failures. marks/loose-ends.ts finds it. */
export interface LooseEnds {
  signs: string[]
  /** The signs, and its other errors and listed tests. Another log that has only these has nothing new. */
  accountedFor: string[]
}
