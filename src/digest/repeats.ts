import type { Row } from './rows.js'
import { depthOf, kindOf } from './signals.js'
import type { Step } from './step-tracker.js'

/** For each row, how many before it in its step are of the same kind. */
export function kindsSeen(rows: Row[], steps: Step[]): number[] {
  return timesSeen(rows, steps, ({ text }) => kindOf(text))
}

/** Rows that tell nothing new: a line's third copy, a passage's second, and the title above a repeated error. */
export function staleRows(rows: Row[], steps: Step[]): boolean[] {
  const written = rows.filter(({ text }) => text !== '')
  const copies = timesSeen(written, steps, ({ text }) => text)
  const startsRepeat = (from: number): boolean => [0, 1, 2].every((next) => (copies[from + next] ?? 0) > 0)
  const isStale = (index: number): boolean =>
    copies[index]! > 1 || [index - 2, index - 1, index].some(startsRepeat)
  const isTitle = (index: number): boolean => {
    const [row, below] = [written[index]!, written[index + 1]]
    const heads =
      row.alarm === 'stated' && below?.alarm === 'stated' && depthOf(below.text) > depthOf(row.text)
    return heads && isStale(index + 1)
  }
  const stale = new Set(written.filter((_, index) => isStale(index) || isTitle(index)))
  return rows.map((row) => stale.has(row))
}

function timesSeen(rows: Row[], steps: Step[], keyOf: (row: Row) => string): number[] {
  const counts = new Map<string, number>()
  return rows.map((row) => {
    if (steps.some((step) => step.start === row.from)) counts.clear()
    const key = keyOf(row)
    const seen = counts.get(key) ?? 0
    counts.set(key, seen + 1)
    return seen
  })
}
