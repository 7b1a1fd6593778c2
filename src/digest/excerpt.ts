/** Prints an excerpt's rows, and the marks for what is folded or omitted. */
import type { LineRange } from '../log/range.js'
import { plural } from '../numbers.js'
import { clipRow } from './pairs.js'
import type { Row } from './rows.js'
import { lineCost } from './tokens.js'

export interface Excerpt {
  text: string
  omitted: LineRange[]
  /** Whether anything was omitted, folded or cut. */
  truncated: boolean
}

/** A row as it would be shown. */
export interface PrintedRow extends LineRange {
  text: string
  /** In hundredths of a token. */
  cost: number
  isShortened: boolean
}

export function printRow(rows: readonly Row[], index: number, maxLength: number): PrintedRow {
  const { from, to, equal, text: whole } = rows[index]!
  const text = foldedLine(clipRow(rows, index, maxLength), to - from + 1, equal)
  return { from, to, text, cost: lineCost(text), isShortened: text !== whole }
}

/** One line standing for `count` adjacent lines, itself included. */
export function foldedLine(text: string, count: number, equal: boolean): string {
  if (count === 1) return text
  return equal ? `${text} [×${count}]` : `${text} [+${count - 1} similar]`
}

export function gapMarker({ from, to }: LineRange): string {
  return `[… ${plural(to - from + 1, 'line')} omitted (${from}-${to}) …]`
}

/** The rows, with a marker for each gap between them and the ends of the log. */
export function excerptOf(rows: readonly PrintedRow[], lineCount: number): Excerpt {
  const omitted: LineRange[] = []
  let text = ''
  let next = 1
  const omitBefore = (line: number): void => {
    if (line === next) return
    omitted.push({ from: next, to: line - 1 })
    text += `${gapMarker(omitted.at(-1)!)}\n`
  }
  for (const row of rows) {
    omitBefore(row.from)
    text += `${row.text}\n`
    next = row.to + 1
  }
  omitBefore(lineCount + 1)
  return { text, omitted, truncated: omitted.length > 0 || rows.some((row) => row.isShortened) }
}
