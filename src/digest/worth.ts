/**
 * Says what each row is worth to someone who wants to know why the command failed. Worth comes from the
 * failures that were found, from errors and the rows around them, and from being at the step's end.
 * Only ratios matter. docs/benchmarks.md says how the numbers were set.
 */
import type { LineRange } from '../log/range.js'
import { overlaps, stepIndexOf, type DigestLayout } from './layout.js'
import { contextWorth } from './context.js'
import { JOB_TITLE } from './roles.js'
import { firstRowReaching, isErrorOrMention, type RatedRow } from './rows.js'

/** One failure's lines in the log. */
export interface FailureLines {
  fingerprint: string
  /** Failures that differ only in place or values share it. */
  cause: string
  /** False for a guess, or for a wrapper's word that something else failed. */
  isCertain: boolean
  /** The line that says what went wrong. */
  line: number | null
  blocks: LineRange[]
}

/** Where the first failure is only a guess, any error or the last lines may hold the cause. */
const UNEXPLAINED = { cause: 20, error: 34, location: 8, mention: 3.4, closing: 4, script: 1, head: 0.1 }
/** Where a tool has reported it, the rest of the log adds little. */
const EXPLAINED: Weights = {
  cause: 4.5,
  error: 0.4,
  location: 0.4,
  mention: 0.06,
  closing: 0.05,
  script: 0.002,
  head: 0.003,
}
/** Where the step went on long after the last report, something else may have ended it. */
const OUTLIVED: Weights = { ...EXPLAINED, error: 3.2, location: 3.2, mention: 0.5 }
const OUTLIVED_LINES = 300
type Weights = typeof UNEXPLAINED
/** The job's and the step's title, the marked line of quoted source (as a factor), and totals in or before the tail. */
const WORTH = { jobTitle: 0.5, command: 1, faultyLine: 2, failureTotals: 12, testTotals: 8, earlyTotals: 6 }

/** What is left of the worth of such a row. */
const SHARE = {
  warning: 0.12,
  otherStep: 0.04,
  copy: 0.7,
  restated: 0.55,
  libraryFrame: 0.5,
  routine: 0.1,
  causeToContext: 0.35,
}
/** A row is divided by these powers of its place among its like. */
const FADING = { alike: 0.3, context: 0.1, cause: 1, place: 1.5, lineOfReport: 0.4, error: 0.15 }
/** Over about this many rows before a step's end, closing rows lose their worth, and errors their bonus. */
const NEAR_END = { closingRows: 12, rows: 80, bonus: 2, lastWords: 3 }
/** After this many routine rows in a row, more are worth nothing, however bad the error before them. */
const ROUTINE_ROWS = 3
/** Shorter lines are often equal by chance. */
const MIN_RESTATED_LENGTH = 30
/** How a report marks the failing line in the source that it quotes. */
const FAULTY_SOURCE_LINE = /^> +(?:\d+ \||\S)/

const faded = (earlier: number, power: number): number => (earlier === 0 ? 1 : (1 + earlier) ** -power)

export const isExplained = (failures: readonly FailureLines[]): boolean => failures[0]?.isCertain ?? false

function weightsFor(failures: readonly FailureLines[], layout: DigestLayout): Weights {
  if (!isExplained(failures)) return UNEXPLAINED
  const reportsEnd = failures.flatMap(({ blocks }) => blocks).reduce((last, { to }) => Math.max(last, to), 0)
  const stepEnd = layout.steps[stepIndexOf(reportsEnd, layout)]?.end ?? reportsEnd
  return stepEnd - reportsEnd > OUTLIVED_LINES ? OUTLIVED : EXPLAINED
}

export function appraise(
  rows: readonly RatedRow[],
  layout: DigestLayout,
  failures: readonly FailureLines[],
): number[] {
  const weights = weightsFor(failures, layout)
  const { asCause, isRestated } = causeWorth(rows, failures, weights)
  const novelty = rows.map((row, index) =>
    row.isStale ? 0 : (row.copies > 0 ? SHARE.copy : 1) * (isRestated[index] ? SHARE.restated : 1),
  )
  const asEvidence = evidenceWorth(rows, asCause, novelty, weights)
  const testTotals = failures.length === 0 ? WORTH.testTotals : 0
  const lastRows = layout.steps.map(({ end }) => firstRowReaching(rows, end))

  return rows.map((row, index) => {
    if (row.role === 'blank') return row.text === '' ? 0 : asCause[index]!
    const stepIndex = stepIndexOf(row.from, layout)
    const step = layout.steps[stepIndex]
    const evidence = asEvidence[index]!
    if (step === undefined && row.text.startsWith(JOB_TITLE)) return WORTH.jobTitle
    if (step === undefined) return asCause[index]! + (row.role === 'routine' ? 0 : evidence * SHARE.otherStep)
    if (row.role === 'routine') return isDeepInRoutine(rows, index) ? 0 : evidence * SHARE.routine
    if (row.role === 'script') {
      if (row.from === step.start) return WORTH.command
      // The less a step printed, the more its script says.
      return weights.script * Math.exp((step.outputStart - step.end) / NEAR_END.closingRows)
    }
    const rowsToEnd = lastRows[stepIndex]! - index
    const isInTail = step.end - row.to <= layout.tail.to - layout.tail.from
    // Without a cause, as after a hang, the last lines matter even if they are not new.
    const isClosing =
      isInTail && (!row.isStale || (weights === UNEXPLAINED && rowsToEnd <= NEAR_END.lastWords))
    const closing = isClosing ? weights.closing * Math.exp(-rowsToEnd / NEAR_END.closingRows) : 0
    let worth =
      asCause[index]! + (evidence + closing) * (1 + NEAR_END.bonus * Math.exp(-rowsToEnd / NEAR_END.rows))
    if (row.isTotals && isInTail)
      worth += (isErrorOrMention(row) ? WORTH.failureTotals : testTotals) * faded(row.alike, 1)
    else if (row.isTotals && isErrorOrMention(row)) worth += WORTH.earlyTotals * faded(row.alike, 1)
    if (overlaps(row, layout.head))
      worth += (weights.head * novelty[index]!) / (1 + row.from - layout.head.from)
    return row.role === 'library-frame' ? worth * SHARE.libraryFrame : worth
  })
}

function isDeepInRoutine(rows: readonly RatedRow[], index: number): boolean {
  return (
    index >= ROUTINE_ROWS && rows.slice(index - ROUTINE_ROWS, index).every(({ role }) => role === 'routine')
  )
}

/** What rows are worth as errors, and as the rows around an error or a failure's report. */
function evidenceWorth(
  rows: readonly RatedRow[],
  asCause: number[],
  novelty: number[],
  weights: Weights,
): number[] {
  let errors = 0
  const own = rows.map((row, index) => {
    const worth = ownWorth(row, weights) * novelty[index]! * faded(errors, FADING.error)
    if (row.role === 'error' && !row.isStale) errors++
    return worth
  })
  const context = contextWorth(
    rows,
    own.map((worth, index) => worth + asCause[index]! * SHARE.causeToContext),
  )
  return rows.map((row, index) => {
    const share = novelty[index]! * (row.role === 'plain' ? faded(row.alike, FADING.context) : 1)
    return own[index]! + context[index]! * share
  })
}

function ownWorth(row: RatedRow, weights: Weights): number {
  const tone = row.role === 'error' || row.role === 'mention' ? weights[row.role] : 0
  const worth = (tone + (row.hasLocation ? weights.location : 0)) * faded(row.alike, FADING.alike)
  return row.isWarning ? worth * SHARE.warning : worth
}

/**
 * What rows are worth as part of a failure's report: most for the first cause, and for a cause's first place.
 * A row is restated if it reports a further place of a cause, or copies a line of a report.
 */
function causeWorth(
  rows: readonly RatedRow[],
  failures: readonly FailureLines[],
  weights: Weights,
): { asCause: number[]; isRestated: boolean[] } {
  const asCause = rows.map(() => 0)
  const isRestated = rows.map(() => false)
  const said = new Set<string>()
  const causes = new Map<string, { rank: number; places: number }>()
  for (const { cause, blocks } of failures) {
    const seen = causes.get(cause) ?? { rank: causes.size, places: 0 }
    causes.set(cause, seen)
    const worth = weights.cause * faded(seen.rank, FADING.cause) * faded(seen.places, FADING.place)
    for (const [nth, index] of blocks.flatMap((block) => indexesIn(rows, block)).entries()) {
      const text = rows[index]!.text.trim()
      if (asCause[index]! > 0 || rows[index]!.role === 'routine' || (rows[index]!.isStale && said.has(text)))
        continue
      said.add(text)
      asCause[index] =
        worth * (FAULTY_SOURCE_LINE.test(text) ? WORTH.faultyLine : faded(nth, FADING.lineOfReport))
      isRestated[index] = seen.places > 0
    }
    seen.places++
  }
  for (const [index, { text }] of rows.entries()) {
    if (asCause[index] === 0 && text.length >= MIN_RESTATED_LENGTH) isRestated[index] = said.has(text.trim())
  }
  return { asCause, isRestated }
}

function indexesIn(rows: readonly RatedRow[], { from, to }: LineRange): number[] {
  const indexes: number[] = []
  for (let index = firstRowReaching(rows, from); rows[index] && rows[index]!.from <= to; index++)
    indexes.push(index)
  return indexes
}
