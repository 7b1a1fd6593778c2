/**
 * Says what each row is worth to someone who wants to know why the command failed. Worth comes from the
 * failures that were found, from errors and the rows around them, and from being at the step's end.
 * Only ratios matter. The numbers were tuned on labelled logs, so check a change with `npm run bench:quality`.
 */
import type { LineRange } from '../log/range.js'
import { stepIndexOf, type DigestLayout } from './layout.js'
import { contextWorth } from './context.js'
import { JOB_TITLE } from './roles.js'
import { firstRowReaching, type RatedRow } from './rows.js'

/** One failure's lines in the log. */
export interface FailureLines {
  fingerprint: string
  /** Failures that differ only in place or values share it. */
  cause: string
  /** False for a guess, or for a wrapper such as `make: *** [all] Error 2`. */
  isCertain: boolean
  /** The line that says what went wrong. */
  line: number | null
  blocks: LineRange[]
}

/** Weights for a log whose first failure is a guess: any error or the last lines may hold the cause. */
const UNEXPLAINED = { cause: 14, error: 34, location: 12, mention: 2.5, closing: 8, script: 1 }
/** Weights for a log whose first failure a tool reported: the rest of the log adds little. */
const EXPLAINED = { cause: 4.5, error: 0.4, location: 0.4, mention: 0.06, closing: 0.05, script: 0 }
/** Weights for a step that went on long after its last report: something else may have ended it. */
const WENT_ON = { ...EXPLAINED, error: 3.2, location: 3.2, mention: 0.5 }
const WENT_ON_LINES = 300
type Weights = typeof UNEXPLAINED

/** Rows that are worth the same in any log. A routine row is shown only if a marker would cost more. */
const WORTH = { jobTitle: 0.5, stepTitle: 1, totals: 12, routine: -0.2 }
/** The share of its worth that a warning keeps, that a row of another step keeps, and that a cause hands on. */
const SHARE = { warning: 0.2, otherStep: 0.02, causeToContext: 0.5 }
/** Later ones count less: the nth row of one wording, cause, place of a cause, or error is divided by n to this power. */
const FADING = { alike: 0.3, cause: 1, place: 1.5, error: 0.1 }
/** Over about this many rows before a step's end, a row loses its worth as one of the closing rows. */
const CLOSING_ROWS = 12

const faded = (earlier: number, power: number): number => (1 + earlier) ** -power

export const isExplained = (failures: readonly FailureLines[]): boolean => failures[0]?.isCertain ?? false

function weightsFor(failures: readonly FailureLines[], layout: DigestLayout): Weights {
  if (!isExplained(failures)) return UNEXPLAINED
  const reportsEnd = failures.flatMap(({ blocks }) => blocks).reduce((last, { to }) => Math.max(last, to), 0)
  const stepEnd = layout.steps[stepIndexOf(reportsEnd, layout)]?.end ?? reportsEnd
  return stepEnd - reportsEnd > WENT_ON_LINES ? WENT_ON : EXPLAINED
}

export function appraise(
  rows: readonly RatedRow[],
  layout: DigestLayout,
  failures: readonly FailureLines[],
): number[] {
  const weights = weightsFor(failures, layout)
  const asCause = causeWorth(rows, failures, weights.cause)
  const asError = errorWorth(rows, weights)
  const handedOn = asError.map((worth, index) => worth + asCause[index]! * SHARE.causeToContext)
  const asContext = contextWorth(rows, handedOn)
  const lastRows = layout.steps.map(({ end }) => firstRowReaching(rows, end))

  return rows.map((row, index) => {
    if (row.role === 'routine') return WORTH.routine
    if (row.role === 'blank') return row.text === '' ? 0 : asCause[index]! || WORTH.routine
    if (row.isStale && row.role !== 'script') return 0
    const evidence = asError[index]! + asContext[index]!
    const stepIndex = stepIndexOf(row.from, layout)
    const step = layout.steps[stepIndex]
    if (step === undefined)
      return row.text.startsWith(JOB_TITLE) ? WORTH.jobTitle : asCause[index]! + evidence * SHARE.otherStep
    if (row.role === 'script') {
      if (row.from === step.start) return WORTH.stepTitle
      // The less a step printed, the more its script says.
      return weights.script * Math.exp((step.outputStart - step.end) / CLOSING_ROWS)
    }
    const closing = weights.closing * Math.exp((index - lastRows[stepIndex]!) / CLOSING_ROWS)
    const totals = row.isTotals ? WORTH.totals * faded(row.alike, 1) : 0
    return asCause[index]! + evidence + closing + totals
  })
}

/** What rows are worth for their own words of failure, and for naming a place. */
function errorWorth(rows: readonly RatedRow[], weights: Weights): number[] {
  let errors = 0
  return rows.map(({ role, hasLocation, isWarning, isStale, alike }) => {
    if (isStale) return 0
    const tone = role === 'error' || role === 'mention' ? weights[role] : 0
    const fading = faded(alike, FADING.alike) * faded(role === 'error' ? errors++ : errors, FADING.error)
    return (tone + (hasLocation ? weights.location : 0)) * fading * (isWarning ? SHARE.warning : 1)
  })
}

/** What rows are worth as part of a failure's report: most for the first cause, and for a cause's first place. */
function causeWorth(rows: readonly RatedRow[], failures: readonly FailureLines[], most: number): number[] {
  const asCause = rows.map(() => 0)
  const causes = new Map<string, { rank: number; places: number }>()
  for (const { cause, blocks } of failures) {
    const seen = causes.get(cause) ?? { rank: causes.size, places: 0 }
    causes.set(cause, seen)
    const worth = most * faded(seen.rank, FADING.cause) * faded(seen.places++, FADING.place)
    for (const { from, to } of blocks) {
      for (let index = firstRowReaching(rows, from); rows[index] && rows[index]!.from <= to; index++) {
        if (rows[index]!.role !== 'routine' && !rows[index]!.isStale) asCause[index] ||= worth
      }
    }
  }
  return asCause
}
