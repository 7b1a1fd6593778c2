import type { LineRange } from '../log/range.js'
import { foldedLine, gapMarker } from './fold.js'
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
