import { STEP_KEYWORDS, stepMarkOf } from '../log/steps.js'
import type { LogWindow, Watcher } from '../log/watcher.js'
import type { LineRange } from '../report/report.js'
import { CLOSING_BLOCK_START, readClosingBlock } from './closing-block.js'
import { Collector } from './collecting/collector.js'
import { Job } from './collecting/job.js'
import { explain } from './explain.js'
import type { Findings, Tree, Verdict } from './findings.js'
import { group } from './group.js'
import { Locator } from './locating/locator.js'
import type { Parser } from './parser.js'
import { PARSER_GROUPS } from './parsers/index.js'
import { matchPatterns } from './patterns.js'
import { Cursor, TaskLines, type TaskLine } from './reading/cursor.js'

const MARKS = 1
const ONLY_IN_SECTION = PARSER_GROUPS.reduce(
  (bits, parsers, index) => (parsers.every(({ inSection }) => inSection) ? bits | (2 << index) : bits),
  0,
)

export interface FinderOptions {
  /** Users' own formats. */
  patterns: readonly RegExp[]
  /** Told of each block worth showing, while the window still holds it. */
  onBlock: (block: LineRange, log: LogWindow) => void
}

/** Finds the failures in a log. It uses 24 keyword groups at most. */
export class FailureFinder implements Watcher {
  readonly keywords = [
    [...STEP_KEYWORDS, CLOSING_BLOCK_START],
    ...PARSER_GROUPS.map((parsers) => parsers.flatMap(({ keywords }) => keywords)),
  ]

  private readonly lines = new TaskLines()
  private readonly collector = new Collector(this.lines, (block) =>
    this.options.onBlock(block, this.lines.log),
  )
  private readonly job = new Job(this.lines, this.collector)
  private readonly woken = new Map<number, Parser[]>()
  private blockEnd = 0

  constructor(private readonly options: FinderOptions) {}

  visit(number: number, found: number, log: LogWindow): void {
    const hits = found === 0 || this.job.step.tasks.inSection ? found : found & ~ONLY_IN_SECTION
    if (hits === 0 && this.options.patterns.length === 0) return
    this.lines.log = log
    const line = number > this.blockEnd ? this.lines.trigger(number) : undefined
    if (!line || (hits & MARKS && this.isMark(line)) || this.job.isEcho(number)) return
    const { step } = this.job
    // The runner echoes logwich's annotations.
    if (step.isReported && line.flagged) return
    const own = matchPatterns(this.options.patterns, line)
    if (own) this.collector.record(step, [own], 'pattern', line)
    else if (hits > MARKS) this.collector.offer(step, line, this.parsersFor(hits))
  }

  end(lastLine: number, log: LogWindow): void {
    this.lines.log = log
    this.lines.trigger(lastLine)
    this.job.finish(lastLine)
  }

  findings(verdict: Verdict, tree: Tree): Findings {
    const locator = new Locator(tree)
    const explained = explain(
      this.job,
      verdict,
      ({ places, scope }) => locator.tracked(places, scope) !== undefined,
    )
    const totals = (explained[0]?.step ?? this.job.open)?.totals?.text ?? null
    return { ...group(explained, locator, tree.root), totals }
  }

  /** Follows the runner's marks and logwich's own. An error mark has text for parsers too. */
  private isMark(line: TaskLine): boolean {
    if (line.text === CLOSING_BLOCK_START && !this.job.isEcho(line.number)) {
      this.blockEnd =
        readClosingBlock(new Cursor(this.lines, line, ''), this.job.step, this.collector)?.number ?? 0
      return true
    }
    const mark = stepMarkOf(this.lines.log.text(line.number) ?? '')
    if (mark) this.job.mark(mark, line)
    return mark !== undefined && mark.kind !== 'error'
  }

  private parsersFor(hits: number): Parser[] {
    let parsers = this.woken.get(hits)
    if (parsers) return parsers
    parsers = PARSER_GROUPS.filter((_, index) => hits & (2 << index)).flat()
    if (this.woken.size < 10_000) this.woken.set(hits, parsers)
    return parsers
  }
}
