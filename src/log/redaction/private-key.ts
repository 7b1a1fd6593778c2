import type { Span } from './spans.js'

const BOUNDARY = /-----(?<kind>BEGIN|END) [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g
const BASE64_RUN = /[A-Za-z0-9+/=]{2,}/g
const MIN_ROW_LENGTH = 32
/** The widths at which OpenSSL, OpenSSH and MIME wrap. */
const USUAL_ROW_LENGTHS = [64, 70, 76]
/** Other output may come between a key's rows, and its end may never come. */
const MAX_LINES_BETWEEN_ROWS = 8

/** Follows PEM private keys from line to line, leaving what prefixes each row readable. */
export class PrivateKeyTracker {
  private linesLeft = 0
  private afterFullRow = false

  get isOpen(): boolean {
    return this.linesLeft > 0
  }

  spansIn(line: string): Span[] {
    if (!this.isOpen && !line.includes('PRIVATE KEY')) return []
    const spans: Span[] = []
    let from = 0
    for (const { 0: boundary, groups, index } of line.matchAll(BOUNDARY)) {
      const isEnd = groups!.kind === 'END'
      if (this.isOpen && isEnd && from > 0) {
        // Both boundaries are on this line. A message that only names them has words between them.
        const between = line.slice(from, index)
        if (/^[\w+/=\\]{8,}$/.test(between.trim()) || this.rowsIn(between, 0).length > 0)
          spans.push([from, index])
      } else if (this.isOpen) {
        for (const row of this.rowsIn(line.slice(0, index), from)) spans.push(row)
      }
      this.linesLeft = isEnd ? 0 : MAX_LINES_BETWEEN_ROWS
      this.afterFullRow = false
      from = index + boundary.length
    }
    return this.isOpen ? spans.concat(this.rowsIn(line, from)) : spans
  }

  private rowsIn(line: string, from: number): Span[] {
    const text = line.slice(from).replace(/\\[rn]/g, '  ')
    const runs = [...text.matchAll(BASE64_RUN)]
    const rows = runs.filter(({ 0: run, index }) => isRow(run, text[index + run.length]))
    const last = runs.at(-1)
    const endsShort = this.afterFullRow && rows.length === 0 && last && last[0].length % 4 === 0
    this.afterFullRow = rows.length > 0
    this.linesLeft = rows.length > 0 ? MAX_LINES_BETWEEN_ROWS : this.linesLeft - 1
    return (endsShort ? [last] : rows).map(({ 0: run, index }) => [from + index, from + index + run.length])
  }
}

/** Paths, long names and hashes are made of base64's characters too, and follow a message that names a key. */
function isRow(run: string, next = ' '): boolean {
  if (run.length < MIN_ROW_LENGTH || /^[\da-f]+$/.test(run)) return false
  if (USUAL_ROW_LENGTHS.includes(run.length) && !/[.:(_-]/.test(next)) return true
  // Two in five characters of base64 are lower-case letters or slashes.
  return run.replace(/[^a-z/]/g, '').length < run.length * 0.7
}
