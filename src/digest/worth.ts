import type { LineRange } from '../report/report.js'
import { kindsSeen, staleRows } from './repeats.js'
import type { Row } from './rows.js'
import { depthOf, hasLocation, isBlank, isRoutine, isTotals, isWarning } from './signals.js'
import type { Step } from './step-tracker.js'

/** What each signal adds to a row. docs/digest.md explains them, and docs/benchmarks.md how they were set. */
const WORTH = {
  reported: 30,
  closingTotals: 30,
  command: 4,
  stated: 4,
  mentioned: 1.3,
  totals: 2,
  location: 1,
  closing: 2,
  tail: 0.6,
  head: 0.5,
}
/** What is left of a row's worth. */
const SHARE = { warning: 0.4, routine: 0.2, rule: 0.1, otherStep: 0.1 }
/** How much of a row's worth its neighbour gets, and each further row of what the one before got. */
const AFTER = { direction: 1, share: 0.9, decay: 0.87, nestedDecay: 0.97 } as const
const BEFORE = { direction: -1, share: 0.5, decay: 0.5, nestedDecay: 0.5 } as const
/** Parsers have picked the telling lines of a report already, so its neighbours get less. */
const REPORTED_SPREAD = 0.3
/** Powers of the number of earlier repeats that a row is divided by. Context is judged more leniently. */
const FADING = { shape: 0.5, kind: 0.5, contextShape: 0.25, contextKind: 0.1, reportKind: 0.2, rank: 0.9 }
/** A step's last rows count for being last; its errors count up to three times for being near the end. */
const CLOSING_ROWS = 7
const NEAR_END = { rows: 80, bonus: 2 }
const MAX_ROWS_IN_GAP = 20
const MAX_REPORTS = 50

export interface Landmarks {
  /** The failing steps; for a single command, the whole log. */
  steps: Step[]
  head: LineRange[]
  tail: LineRange
  /** For each failure, likeliest cause first, the lines that report it. */
  blocks: LineRange[][]
}

export const overlaps = (row: LineRange, range: LineRange): boolean =>
  row.from <= range.to && row.to >= range.from

const faded = (repeats: number, power: number): number => (1 + repeats) ** -power

/** Sets what each row is worth to someone who wants to know why the command failed. */
export function appraise(rows: Row[], { steps, head, tail, blocks }: Landmarks): void {
  const shapes = rows.map((row) => (row.text === '' ? 0 : row.seenBefore))
  const kinds = kindsSeen(rows, steps)
  const stale = staleRows(rows, steps)
  const own = rows.map((row, index) =>
    stale[index]
      ? 0
      : ownWorth(row) * faded(shapes[index]!, FADING.shape) * faded(kinds[index]!, FADING.kind),
  )
  const reported = reportedWorth(rows, blocks)
  const sources = own.map((worth, index) => worth + reported[index]! * REPORTED_SPREAD)
  const [after, before] = [spread(rows, sources, AFTER), spread(rows, sources, BEFORE)]
  let stepIndex = steps.length
  let rowsToEnd = 0
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index]!
    for (; stepIndex > 0 && row.from <= steps[stepIndex - 1]!.end; stepIndex--) rowsToEnd = 0
    const step = steps[stepIndex]
    const inStep = step !== undefined && row.to >= step.start
    const closes = inStep && step.end - row.to <= tail.to - tail.from
    const received = stale[index] ? 0 : after[index]! + before[index]!
    const context =
      (received + (closes ? WORTH.closing * Math.exp(-rowsToEnd / CLOSING_ROWS) : 0)) *
      faded(shapes[index]!, FADING.contextShape) *
      faded(kinds[index]!, FADING.contextKind)
    let worth = (own[index]! + context) * (1 + NEAR_END.bonus * Math.exp(-rowsToEnd / NEAR_END.rows))
    worth += reported[index]! * faded(kinds[index]!, FADING.reportKind)
    if (isRoutine(row.text)) worth *= SHARE.routine
    if (!inStep) worth *= SHARE.otherStep
    if (overlaps(row, tail))
      worth += row.alarm !== 'none' && isTotals(row.text) ? WORTH.closingTotals : WORTH.tail
    if (head.some((range) => overlaps(row, range))) worth += WORTH.head
    if (step?.name && row.from === step.start) worth += WORTH.command
    if (isBlank(row.text)) worth *= row.text === '' ? 0 : SHARE.rule
    else rowsToEnd += Math.min(1 + MAX_ROWS_IN_GAP, row.from - (rows[index - 1]?.to ?? 0))
    row.worth = worth
  }
}

function ownWorth({ text, alarm }: Row): number {
  const location = hasLocation(text) ? WORTH.location : 0
  if (alarm === 'none') return location
  const worth = WORTH[alarm] + location + (isTotals(text) ? WORTH.totals : 0)
  return isWarning(text) ? worth * SHARE.warning : worth
}

/** An error is explained by the lines after it, above all those indented under it, and introduced by a few before. */
function spread(rows: Row[], sources: number[], way: typeof AFTER | typeof BEFORE): number[] {
  const received = rows.map(() => 0)
  let carried = 0
  let sourceDepth = 0
  for (let index = way.direction > 0 ? 0 : rows.length - 1; rows[index]; index += way.direction) {
    const upper = way.direction > 0 ? index - 1 : index
    if (rows[upper]?.to !== (rows[upper + 1]?.from ?? 0) - 1) carried = 0
    received[index] = carried
    const depth = depthOf(rows[index]!.text)
    carried *= depth > sourceDepth ? way.nestedDecay : way.decay
    if (sources[index]! * way.share > carried) [carried, sourceDepth] = [sources[index]! * way.share, depth]
  }
  return received
}

function reportedWorth(rows: Row[], blocks: LineRange[][]): number[] {
  const worth = rows.map(() => 0)
  for (const [rank, ranges] of blocks.slice(0, MAX_REPORTS).entries()) {
    for (const { from, to } of ranges) {
      for (let index = firstRowReaching(rows, from); rows[index] && rows[index]!.from <= to; index++) {
        worth[index] = Math.max(worth[index]!, WORTH.reported * faded(rank, FADING.rank))
      }
    }
  }
  return worth
}

function firstRowReaching(rows: Row[], line: number): number {
  let [low, high] = [0, rows.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (rows[middle]!.to < line) low = middle + 1
    else high = middle
  }
  return low
}
