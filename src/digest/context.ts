/** An error is explained by the rows after it, above all those indented under it, and introduced by a few before. */
import type { RatedRow } from './rows.js'

/**
 * `share` is what a row hands to its neighbour. The others are what is left after passing a row of that kind:
 * one indented more than the error, as much or less; a stack frame; another item of the error's list; and so on.
 */
const AFTER = {
  share: 0.6,
  deeper: 0.96,
  level: 0.8,
  shallower: 0.67,
  frame: 0.96,
  item: 0.96,
  blank: 0.9,
  skipped: 0.6,
}
const BEFORE: Decay = {
  share: 0.25,
  deeper: 0.8,
  level: 0.75,
  shallower: 0.8,
  frame: 0.9,
  item: 0.96,
  blank: 0.7,
  skipped: 0.4,
}
type Decay = typeof AFTER

/** A number or a bullet. The lines of a diff count too. */
const LIST_ITEM = /^\s*(?:\d+[.)+-]|[-*•+])\s/

/** What each row gets from the rows around it, given what those are worth. */
export function contextWorth(rows: readonly RatedRow[], worth: readonly number[]): number[] {
  const received = rows.map(() => 0)
  for (const [direction, decay] of [
    [1, AFTER],
    [-1, BEFORE],
  ] as const) {
    let carried = 0
    let source: RatedRow | undefined
    let previous: RatedRow | undefined
    for (
      let index = direction > 0 ? 0 : rows.length - 1;
      index >= 0 && index < rows.length;
      index += direction
    ) {
      const row = rows[index]!
      const adjoins = previous && (previous.to + 1 === row.from || row.to + 1 === previous.from)
      carried = adjoins && source ? carried * decayAt(row, source, decay) : 0
      received[index]! += carried
      if (worth[index]! * decay.share > carried) {
        carried = worth[index]! * decay.share
        source = row
      }
      previous = row
    }
  }
  return received
}

function decayAt(row: RatedRow, source: RatedRow, decay: Decay): number {
  const { role, depth, isStale } = row
  // One step does not explain another.
  if (role === 'script') return 0
  if (role === 'blank') return decay.blank
  // The project's own frame may come after any number of a library's.
  if (role === 'library-frame') return decay.frame
  if (role === 'routine' || isStale) return decay.skipped
  if (role === 'frame') return decay.frame
  if (LIST_ITEM.test(row.text) && LIST_ITEM.test(source.text)) return decay.item
  return depth > source.depth ? decay.deeper : depth < source.depth ? decay.shallower : decay.level
}
