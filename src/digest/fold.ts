import type { LineRange } from '../log/range.js'
import { plural } from '../numbers.js'

// UUIDs and hex ids with a digit in them, then any other number.
const VARYING = /\b(?=[a-f-]{0,40}\d)[\da-f-]{6,64}\b|0x[\da-f]+|\d+(?:[.,:]\d+)*/gi

/** The same for lines that differ only in numbers, timestamps, ids or the padding around them. */
export function similarityKey(text: string): string {
  return text.replace(VARYING, '0').replace(/[ \t]+/g, ' ')
}

/** One line standing for `count` adjacent lines, itself included. */
export function foldedLine(text: string, count: number, equal: boolean): string {
  if (count === 1) return text
  return equal ? `${text} [×${count}]` : `${text} [+${count - 1} similar]`
}

export function gapMarker({ from, to }: LineRange): string {
  return `[… ${plural(to - from + 1, 'line')} omitted (${from}-${to}) …]`
}
