import type { LogWindow, Watcher } from '../log/watcher.js'
import type { LineRange } from '../report/report.js'
import type { Findings, Tree, Verdict } from './findings.js'

export interface FinderOptions {
  /** Users' own formats. */
  patterns: readonly RegExp[]
  /** Told of each block worth showing, while the window still holds it. */
  onBlock: (block: LineRange, log: LogWindow) => void
}

/** Finds the failures in a log. It may use the first 24 keyword groups. */
export class FailureFinder implements Watcher {
  readonly keywords: string[][] = []

  constructor(readonly options: FinderOptions) {}

  visit(_line: number, _hits: number, _log: LogWindow): void {}

  end(_lastLine: number, _log: LogWindow): void {}

  findings(_verdict: Verdict, _tree: Tree): Findings {
    return { failures: [], failuresOmitted: 0, blocks: [], totals: null }
  }
}
