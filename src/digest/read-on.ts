import type { LineRange } from '../log/range.js'
import { firstRowReaching, isRoutine, type RatedRow } from './rows.js'

/** If a gap's best line lies further in than this, reading starts `LEAD_IN` lines above that line. */
const MAX_LINES_TO_SKIP = 50
const LEAD_IN = 10

/** Where to read on: the gap that hides most worth or, if none hides any, the longest. */
export function mostUsefulGap(
  gaps: readonly LineRange[],
  rows: readonly RatedRow[],
  worth: readonly number[],
): LineRange | undefined {
  let best = gaps.toSorted((a, b) => b.to - b.from - (a.to - a.from))[0]
  let bestTotal = 0
  for (const { from, to } of gaps) {
    const first = firstRowReaching(rows, from)
    const hidden = rows
      .slice(first, firstRowReaching(rows, to + 1))
      .map((row, index) => (isRoutine(row) ? 0 : worth[first + index]!))
    const total = hidden.reduce((sum, value) => sum + value, 0)
    if (total <= bestTotal) continue
    const bestLine = rows[first + hidden.indexOf(Math.max(...hidden))]!.from
    best = { from: bestLine - from > MAX_LINES_TO_SKIP ? bestLine - LEAD_IN : from, to }
    bestTotal = total
  }
  return best
}
