import type { LineRange } from '../log/range.js'
import { plural } from '../numbers.js'

/** One line standing for `count` adjacent lines, itself included. */
export function foldedLine(text: string, count: number, equal: boolean): string {
  if (count === 1) return text
  return equal ? `${text} [×${count}]` : `${text} [+${count - 1} similar]`
}

export function gapMarker({ from, to }: LineRange): string {
  return `[… ${plural(to - from + 1, 'line')} omitted (${from}-${to}) …]`
}
