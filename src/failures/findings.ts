import type { Failure, LineRange, Outcome } from '../report/report.js'

/** The repository that a log's paths are resolved against. */
export interface Tree {
  /** The absolute path of the checkout; undefined if there is none. */
  root: string | undefined
  /** The command's folder, relative to the root, with `/`; empty for the root itself. */
  cwd: string
  /** The files git tracks. Listed on first use, since a green run needs none. */
  files(): readonly string[]
}

export interface Verdict {
  outcome: Outcome
  exitCode: number | null
}

export interface Findings {
  /** Grouped and ordered; at most 1,000. `sources` and `snippet` are left for the caller. */
  failures: Failure[]
  failuresOmitted: number
  /** For each failure, by index: the lines that report its first occurrence. */
  blocks: LineRange[][]
  totals: string | null
}
