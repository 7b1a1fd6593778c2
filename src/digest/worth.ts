import type { LineRange } from '../report/report.js'
import type { Row } from './rows.js'
import { hasLocation, kindOf, isRoutine, isTotals, isWarning } from './signals.js'
import type { Step } from './step-tracker.js'

export const W = {
  stated: 6,
  mentioned: 2,
  warning: 0.4,
  location: 1,
  totals: 5,
  after: 0.6,
  afterDecay: 0.92,
  before: 0.3,
  beforeDecay: 0.5,
  closing: 4,
  closingRows: 10,
  nearEnd: 2,
  nearEndRows: 80,
  block: 8,
  blockDecay: 0.7,
  repeat: 0.5,
  routine: 0.2,
  otherStep: 0.1,
  laterStep: 0.7,
  head: 0.5,
  tail: 0.6,
  command: 8,
  base: 0.05,
  gap: 20,
  floor: 0.01,
  kind: 0.5,
  kindAround: 0.1,
  around: 0.5,
  blockRepeat: 0.2,
  blank: 0.1,
}
if (process.env.TUNE) Object.assign(W, JSON.parse(process.env.TUNE))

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

/** Sets what each row is worth to someone who wants to know why the command failed. */
export function appraise(rows: Row[], { steps, head, tail, blocks }: Landmarks): void {
  const novelty = rows.map((row) => (row.text === '' ? 1 : (1 + row.seenBefore) ** -W.repeat))
  const kinds = kindsSeen(rows, steps)
  const own = rows.map((row, index) => ownWorth(row) * novelty[index]! * (1 + kinds[index]!) ** -W.kind)
  const nearby = spread(rows, own)
  const reported = blockWorth(rows, blocks)
  let stepIndex = steps.length
  let rowsToEnd = 0
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index]!
    for (; stepIndex > 0 && row.from <= steps[stepIndex - 1]!.end; stepIndex--) rowsToEnd = 0
    const step = steps[stepIndex]
    const inStep = step !== undefined && row.to >= step.start
    const closing = W.closing * Math.exp(-rowsToEnd / W.closingRows)
    const nearEnd = 1 + W.nearEnd * Math.exp(-rowsToEnd / W.nearEndRows)
    const around =
      (nearby[index]! + (inStep && step.end - row.to <= tail.to - tail.from ? closing + W.base : 0)) *
      novelty[index]! ** W.around *
      (1 + kinds[index]!) ** -W.kindAround
    let worth = (own[index]! + around) * nearEnd + reported[index]! * (1 + kinds[index]!) ** -W.blockRepeat
    if (isRoutine(row.text)) worth *= W.routine
    worth *= inStep ? (stepIndex > 0 ? W.laterStep : 1) : W.otherStep
    if (overlaps(row, tail)) worth += W.tail
    if (head.some((range) => overlaps(row, range))) worth += W.head
    if (step?.name && row.from === step.start) worth += W.command
    const isBlank = !/[^\s=*_#~^|-]/.test(row.text)
    row.worth = isBlank ? worth * W.blank : worth
    if (!isBlank) rowsToEnd += 1 + Math.min(20, row.from - (rows[index - 1]?.to ?? 0) - 1)
  }
}

/** For each row, how many before it in its step are of the same kind. */
function kindsSeen(rows: Row[], steps: Step[]): number[] {
  const counts = new Map<string, number>()
  return rows.map((row) => {
    if (steps.some((step) => step.start === row.from)) counts.clear()
    const kind = kindOf(row.text)
    const seen = counts.get(kind) ?? 0
    counts.set(kind, seen + 1)
    return seen
  })
}

function ownWorth({ text, alarm }: Row): number {
  const location = hasLocation(text) ? W.location : 0
  if (alarm === 'none') return location
  const worth = (alarm === 'stated' ? W.stated : W.mentioned) + location + (isTotals(text) ? W.totals : 0)
  return isWarning(text) ? worth * W.warning : worth
}

/** An error is explained by the lines after it, and introduced by a few before. */
function spread(rows: Row[], own: number[]): number[] {
  const nearby = rows.map(() => 0)
  const pass = (direction: 1 | -1, share: number, decay: number): void => {
    let carried = 0
    for (let index = direction > 0 ? 0 : rows.length - 1; rows[index]; index += direction) {
      const upper = direction > 0 ? index - 1 : index
      if (rows[upper]?.to !== (rows[upper + 1]?.from ?? 0) - 1) carried = 0
      nearby[index]! += carried
      carried = Math.max(carried * decay, own[index]! * share)
    }
  }
  pass(1, W.after, W.afterDecay)
  pass(-1, W.before, W.beforeDecay)
  return nearby
}

function blockWorth(rows: Row[], blocks: LineRange[][]): number[] {
  const worth = rows.map(() => 0)
  for (const [rank, ranges] of blocks.slice(0, 50).entries()) {
    const value = W.block * (1 + rank) ** -W.blockDecay
    for (const range of ranges) {
      for (
        let index = firstRowReaching(rows, range.from);
        rows[index] && rows[index]!.from <= range.to;
        index++
      ) {
        worth[index] = Math.max(worth[index]!, value)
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
