/** Reads the whole output of a log's failed steps, which the first reading could not know to keep. */
import { deflateRawSync } from 'node:zlib'
import type { Checkout } from '../checkout/checkout.js'
import type { LogFacts } from '../failures/findings.js'
import type { LineRange } from '../log/range.js'
import type { LogReader } from '../log/read.js'
import type { Watcher } from '../log/watcher.js'
import type { FailedStep } from '../report/analysed-log.js'
import type { Scan } from './scan.js'

/** The most that one step may print and still be compared with the base's, or with a known flake's. */
const MAX_LINES = 100_000
const MAX_CHARACTERS = 20_000_000

/** Undefined if the log may hold failures that were not kept. */
export async function readFailedSteps(
  reader: LogReader,
  scan: Scan,
  facts: LogFacts,
  { checkout, firstLine = 1 }: { checkout: Checkout; firstLine?: number | undefined },
): Promise<FailedStep[] | undefined> {
  const findings = scan.watcher.finder.findings(facts, checkout)
  const { choices, failuresOmitted } = findings
  if (scan.watcher.timeline.isFull || failuresOmitted > 0) return undefined
  if (!choices.every(({ record }) => record.reported.isWhole)) return undefined
  const copies = choices.map(({ record: { step, ownReport, adoptedFrom } }) => {
    // A background step's lines may lie in the steps that ran beside it.
    const from = Math.min(step.outputStart, ...adoptedFrom.map(({ outputStart }) => outputStart))
    return new CopyOfLines({ from: Math.max(from, firstLine), to: ownReport?.commandEnd ?? step.outputEnd })
  })
  await reader.readAgain(watching(copies))
  return choices.map((choice, index) => ({
    ...findings.reportsOf(choice),
    exitCode: choice.exitCode ?? choice.record.ownReport?.exitCode ?? null,
    firstLine: copies[index]!.range.from,
    output: copies[index]!.packed(),
    root: checkout.root,
  }))
}

function watching(copies: CopyOfLines[]): Watcher {
  const holding = (line: number): CopyOfLines[] =>
    copies.filter(({ range }) => range.from <= line && line <= range.to)
  return {
    keywords: [],
    noteLongLine: (line, whole) => holding(line).forEach((copy) => copy.add(line, whole)),
    visit: (line, _, log) =>
      holding(line).forEach((copy) => copy.needs(line) && copy.add(line, log.text(line))),
    end() {},
  }
}

class CopyOfLines {
  /** Undefined once a line has been lost. */
  private lines: Map<number, string> | undefined
  private characters = 0

  constructor(readonly range: LineRange) {
    if (range.to - range.from < MAX_LINES) this.lines = new Map()
  }

  needs(line: number): boolean {
    return this.lines?.has(line) === false
  }

  add(line: number, text: string | undefined): void {
    if (text === undefined || (this.characters += text.length) > MAX_CHARACTERS) this.lines = undefined
    else this.lines?.set(line, text)
  }

  packed(): Uint8Array | null {
    const { lines, range } = this
    const length = range.to - range.from + 1
    if (lines === undefined || lines.size < length) return null
    const inOrder = Array.from({ length }, (_, index) => lines.get(range.from + index))
    return deflateRawSync(inOrder.join('\n'), { level: 1 })
  }
}
