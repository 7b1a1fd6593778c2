import { similarityKey } from '../digest/fold.js'
import { lineCost } from '../digest/tokens.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import type { LineRange } from '../report/report.js'

/** Adjacent lines that fold into the first. */
export interface Run extends LineRange {
  text: string
  equal: boolean
}

/** Folds a text as it goes by, and holds only its first and last runs. */
export class RunCollector implements Watcher {
  readonly keywords = []
  count = 0
  /** In hundredths of a token. */
  cost = 0
  private readonly first: Run[] = []
  private last: Run[] = []
  private current: Run | undefined
  private currentKey = ''

  constructor(
    private readonly near: boolean,
    private readonly keep: number,
  ) {}

  visit(line: number, _hits: number, log: LogWindow): void {
    const text = log.text(line) ?? ''
    this.cost += lineCost(text)
    const equal = text === this.current?.text
    const key = equal ? this.currentKey : this.near ? similarityKey(text) : text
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

  /** Each count is at most `keep`. */
  ends(head: number, tail: number): [Run[], Run[]] {
    return [this.first.slice(0, head), tail > 0 ? [...this.first, ...this.last].slice(-tail) : []]
  }
}
