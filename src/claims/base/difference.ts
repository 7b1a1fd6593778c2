/** Where two reports of one test part, as a few lines of each. */
import { sharedLength, shorten, wholeCharacters } from '../../log/clip.js'
import type { BaseDifference } from '../../report/report.js'
import type { KeyedLine } from './line-keys.js'
import { Multiset } from './multiset.js'

const MAX_LINES = 4
const MAX_LENGTH = 160
/** How much is kept of what two long lines share before they differ. */
const CONTEXT = 40

export function differenceOf(base: KeyedLine[], here: KeyedLine[]): BaseDifference {
  let sides = [onlyIn(base, here), onlyIn(here, base)] as const
  // The same lines may stand in another order.
  if (sides[0].length + sides[1].length === 0) {
    const first = Math.max(
      0,
      here.findIndex(({ key }, index) => key !== base[index]?.key),
    )
    sides = [base.slice(first), here.slice(first)]
  }
  const [left, right] = sides.map((lines) => lines.slice(0, MAX_LINES).map(({ text }) => text.trim())) as [
    string[],
    string[],
  ]
  const fromDifference = (text: string, other = ''): string => {
    const start = text.length > MAX_LENGTH ? sharedLength(text, other) - CONTEXT : 0
    return shorten(start > 0 ? `…${wholeCharacters(text.slice(start))}` : text, MAX_LENGTH)
  }
  return {
    base: left.map((text, index) => fromDifference(text, right[index])),
    here: right.map((text, index) => fromDifference(text, left[index])),
  }
}

/** The lines that `others` has less often. */
function onlyIn(lines: KeyedLine[], others: KeyedLine[]): KeyedLine[] {
  const unpaired = new Multiset(others.map(({ key }) => key))
  return lines.filter(({ key }) => !unpaired.take(key))
}
