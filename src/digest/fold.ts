import type { LineRange } from '../report/report.js'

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
  const count = to - from + 1
  return `[… ${withCommas(count)} ${count === 1 ? 'line' : 'lines'} omitted (${from}-${to}) …]`
}

/** `toLocaleString` would load ICU data, which costs a tenth of a short run. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')
}
