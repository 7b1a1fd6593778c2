import type { Outcome } from '../report/report.js'

/** How a command or job ended, as far as the caller knows. */
export interface Verdict {
  outcome: Outcome
  exitCode: number | null
}
