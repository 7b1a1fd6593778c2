import type { Span } from './secret-shapes.js'

const BOUNDARY = /-----(BEGIN|END) [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g
const BASE64_RUN = /[A-Za-z0-9+/=]{2,}/g
const FULL_ROW = 32
/** Other output may come between a key's rows, and its end may never come. */
const PATIENCE = 8

/** Follows PEM private keys from line to line, leaving what prefixes each row readable. */
export class PrivateKeyTracker {
  private linesLeft = 0
  private afterFullRow = false

  get isInsideKey(): boolean {
    return this.linesLeft > 0
  }

  spansIn(line: string): Span[] {
    if (!this.isInsideKey && !line.includes('PRIVATE KEY')) return []
    const spans: Span[] = []
    let from = 0
    for (const { 0: boundary, 1: kind, index } of line.matchAll(BOUNDARY)) {
      if (kind === 'END' && from > 0 && this.isInsideKey) spans.push([from, index])
      else if (this.isInsideKey) this.addRows(line.slice(0, index), from, spans)
      this.linesLeft = kind === 'BEGIN' ? PATIENCE : 0
      this.afterFullRow = false
      from = index + boundary.length
    }
    if (this.isInsideKey) this.addRows(line, from, spans)
    return spans
  }

  private addRows(line: string, from: number, spans: Span[]): void {
    const runs = [
      ...line
        .slice(from)
        .replace(/\\[rn]/g, '  ')
        .matchAll(BASE64_RUN),
    ].map(({ 0: run, index }): Span => [from + index, from + index + run.length])
    const rows = runs.filter(([start, end]) => end - start >= FULL_ROW)
    const last = runs.at(-1)
    const endsShort = this.afterFullRow && rows.length === 0 && last && (last[1] - last[0]) % 4 === 0
    for (const row of endsShort ? [last] : rows) spans.push(row)
    this.afterFullRow = rows.length > 0
    this.linesLeft = rows.length > 0 ? PATIENCE : this.linesLeft - 1
  }
}
