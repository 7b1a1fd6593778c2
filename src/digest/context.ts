/** An error is explained by the rows after it, above all those indented under it, and introduced by a few before. */
import type { RatedRow } from './rows.js'

/** The share of its worth that a row hands to its neighbour in each direction. */
const AFTER = { step: 1, share: 0.6 }
const BEFORE = { step: -1, share: 0.2 }
/** What is left after passing a row of each kind. `related` is a frame, a deeper line or an item of the same list. */
const DECAY = { related: 0.98, blank: 0.9, plain: 0.8, routine: 0.6 }

/** A number or a bullet. The lines of a diff count too. */
const LIST_ITEM = /^\s*(?:\d+[.)+-]|[-*•+])\s/

/** What each row gets from the rows around it, given what those are worth. */
export function contextWorth(rows: readonly RatedRow[], worth: readonly number[]): number[] {
  const received = rows.map(() => 0)
  for (const { step, share } of [AFTER, BEFORE]) {
    let carried = 0
    let source: RatedRow | undefined
    for (let index = step > 0 ? 0 : rows.length - 1; index >= 0 && index < rows.length; index += step) {
      const [row, previous] = [rows[index]!, rows[index - step]]
      const adjoins = previous?.to === row.from - 1 || previous?.from === row.to + 1
      carried = adjoins && source ? carried * decayAt(row, source) : 0
      received[index]! += carried
      if (worth[index]! * share > carried) [carried, source] = [worth[index]! * share, row]
    }
  }
  return received
}

function decayAt(row: RatedRow, source: RatedRow): number {
  // A step's script starts a new step, whose rows are no context for an error of the one before.
  if (row.role === 'script') return 0
  if (row.role === 'blank') return DECAY.blank
  // The project's own frame may come after any number of a library's.
  if (row.role === 'library-frame') return DECAY.related
  if (row.role === 'routine' || row.isStale) return DECAY.routine
  const isInSameList = LIST_ITEM.test(row.text) && LIST_ITEM.test(source.text)
  return row.role === 'frame' || row.depth > source.depth || isInSameList ? DECAY.related : DECAY.plain
}
