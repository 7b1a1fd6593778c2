import { MAX_LINE_LENGTH } from '../log/watcher.js'
import type { LineRange } from '../report/report.js'
import { choose, costOf, type Offer } from './choose.js'
import { gapMarker } from './fold.js'
import type { Bread, KeptLog } from './keeper.js'
import { foldedRows, printed, rowOf, type Row } from './rows.js'
import type { Step } from './step-tracker.js'
import { lineCost } from './tokens.js'
import { appraise, overlaps } from './worth.js'

export interface Recipe extends Bread {
  /** False for the plain sandwich: head, one marker, tail. */
  evidence: boolean
  /** For each failure, the lines that report it. */
  blocks: LineRange[][]
  /** Takes the workspace prefix out of a line. */
  tidy: (text: string) => string
}

export interface Excerpt {
  text: string
  omitted: LineRange[]
  /** Whether anything was omitted, folded or cut. */
  truncated: boolean
}

/** Head and tail stay whole if they take no more than this share of the room. */
const BREAD_SHARE = 0.75
/** A job's step opens and closes with more of the runner's words and fewer of the tool's. */
const STEP_BREAD_SHARE = 0.4
const ECHOED_LINES = 6

/** A log's lines, appraised and ready to be cut to any budget. */
export class Sandwich {
  private readonly lineCount: number
  private readonly bread: LineRange[]
  private readonly breadShare: number
  private readonly tailStart: number
  private readonly whole: Row[] | undefined
  private readonly rows: Row[]
  private readonly isPlain: boolean

  constructor({ lineCount, lines, failedSteps }: KeptLog, recipe: Recipe) {
    const { evidence, blocks, tidy } = recipe
    const isShort = lineCount <= recipe.head + recipe.tail
    const isJob = evidence && !isShort && failedSteps.length > 0
    const steps = isJob ? failedSteps : [{ name: '', start: 1, outputStart: 1, end: lineCount }]
    const { head, tail } = breadOf(steps[0]!, recipe)
    const unfolded = (): Row[] => lines.map((kept) => rowOf(kept, tidy(kept.text)))
    this.lineCount = lineCount
    this.bread = [...head, tail].filter(({ from, to }) => from <= to)
    this.breadShare = isJob ? STEP_BREAD_SHARE : BREAD_SHARE
    this.tailStart = tail.from
    this.whole = isShort ? unfolded() : undefined
    this.isPlain = !evidence
    if (evidence) {
      this.rows = foldedRows(lines, tidy, (row) => !this.isBread(row))
      appraise(this.rows, { steps, head, tail, blocks })
    } else {
      this.rows = unfolded().filter((row) => this.isBread(row))
    }
  }

  /** `maxTokens` may be infinite. */
  cut(maxTokens: number): Excerpt {
    const budget = maxTokens * 100
    if (this.whole && this.cost(this.whole, Infinity) <= budget) return this.excerpt(this.whole, Infinity)
    const maxLength = Math.min(MAX_LINE_LENGTH, Math.round(Math.min(maxTokens * 1.5, 200 + maxTokens / 15)))
    const rows = this.isPlain ? this.plainRows(maxLength, budget) : this.bestRows(maxLength, budget)
    return this.excerpt(rows, maxLength)
  }

  private bestRows(maxLength: number, budget: number): Row[] {
    const bread = this.rows.filter((row) => this.isBread(row))
    const keepsBread = this.cost(bread, maxLength) <= budget * this.breadShare
    const offers = this.rows.map((row) => offerOf(row, maxLength, keepsBread && this.isBread(row)))
    return choose(offers, this.lineCount, budget).map(({ row }) => row)
  }

  /** Widens the one gap until the rest fits: first into the head, then into the tail. */
  private plainRows(maxLength: number, budget: number): Row[] {
    const offers = this.rows.map((row) => offerOf(row, maxLength, false))
    let from = this.rows.filter((row) => row.from < this.tailStart).length
    let to = from
    let cost = offers.reduce((sum, offer) => sum + offer.cost, costOf([], this.lineCount))
    while (cost > budget && (from > 0 || to < offers.length)) cost -= offers[from > 0 ? --from : to++]!.cost
    return this.rows.toSpliced(from, to - from)
  }

  private isBread(row: Row): boolean {
    return this.bread.some((range) => overlaps(row, range))
  }

  private cost(rows: Row[], maxLength: number): number {
    return costOf(
      rows.map((row) => offerOf(row, maxLength, false)),
      this.lineCount,
    )
  }

  private excerpt(rows: Row[], maxLength: number): Excerpt {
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
      text += `${printed(row, maxLength)}\n`
      next = row.to + 1
    }
    omitBefore(this.lineCount + 1)
    const isCut = rows.some((row) => row.to > row.from || row.text.length > maxLength)
    return { text, omitted, truncated: omitted.length > 0 || isCut }
  }
}

function offerOf(row: Row, maxLength: number, required: boolean): Offer & { row: Row } {
  const { from, to, worth } = row
  return { from, to, cost: lineCost(printed(row, maxLength)), worth, required, row }
}

/** A step's head is the start of its script and then of its output, without the environment between. */
function breadOf({ start, outputStart, end }: Step, bread: Bread): { head: LineRange[]; tail: LineRange } {
  const echoed = Math.min(outputStart - start, ECHOED_LINES, bread.head)
  const head = [
    { from: start, to: start + echoed - 1 },
    { from: outputStart, to: Math.min(end, outputStart + bread.head - echoed - 1) },
  ]
  return { head, tail: { from: Math.max(outputStart, end - bread.tail + 1), to: end } }
}
