import { withoutNumbers } from '../lines/normalise.js'
import { lineCost } from '../digest/tokens.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import type { LineRange } from '../report/report.js'

const ALL_SAMPLED_UP_TO = 1000
const SAMPLE_STRIDE = 31

/** Adjacent lines that fold into the first. */
export interface FoldedLines extends LineRange {
  text: string
  equal: boolean
}

/** Folds a text as it goes by, and holds only its first and last lines. */
export class LineFolder implements Watcher {
  readonly keywords = []
  count = 0
  private readonly sample = { cost: 0, bytes: 0 }
  private readonly first: FoldedLines[] = []
  private last: FoldedLines[] = []
  private current: FoldedLines | undefined
  private currentKey = ''

  constructor(
    private readonly near: boolean,
    private readonly keep: number,
  ) {}

  visit(line: number, _hits: unknown, log: LogWindow): void {
    const text = log.text(line) ?? ''
    if (line <= ALL_SAMPLED_UP_TO || line % SAMPLE_STRIDE === 0) {
      this.sample.cost += lineCost(text)
      this.sample.bytes += Buffer.byteLength(text) + 1
    }
    const equal = text === this.current?.text
    const key = equal ? this.currentKey : this.near ? withoutNumbers(text) : text
    if (this.current && key === this.currentKey) {
      this.current.to = line
      this.current.equal &&= equal
      return
    }
    this.current = { from: line, to: line, text, equal: true }
    this.currentKey = key
    if (this.count++ < this.keep) this.first.push(this.current)
    else if (this.last.push(this.current) > 2 * this.keep) this.last = this.last.slice(this.keep)
  }

  end(): void {}

  /** An estimate from a sample of the lines. */
  tokensIn(bytes: number): number {
    return Math.ceil((this.sample.cost * bytes) / 100 / (this.sample.bytes || 1))
  }

  /** Each count is at most `keep`. */
  ends(head: number, tail: number): [FoldedLines[], FoldedLines[]] {
    return [this.first.slice(0, head), tail > 0 ? [...this.first, ...this.last].slice(-tail) : []]
  }
}
