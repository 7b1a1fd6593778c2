import type { LogWindow } from '../log/watcher.js'

/** Who stays when the pool is full, from first out to last out. */
export const Claim = { context: 0, early: 1, failure: 2, step: 3, bread: 4 } as const
export type Claim = (typeof Claim)[keyof typeof Claim]

export interface KeptLine {
  line: number
  /** The last line of the run of equal lines that starts here. */
  last: number
  text: string
  shape: number
  /** How many earlier lines had the same shape. */
  seenBefore: number
  claim: Claim
}

const MAX_LINES = 8000
const MAX_CHARACTERS = 3_000_000

/** The lines that might be shown, bounded however long the log is. */
export class LinePool {
  private lines = new Map<number, KeptLine>()
  private characters = 0

  get(line: number): KeptLine | undefined {
    return this.lines.get(line)
  }

  keep(line: number, claim: Claim, seenBefore: number, log: LogWindow): void {
    const kept = this.lines.get(line)
    if (kept !== undefined) {
      if (claim > kept.claim) kept.claim = claim
      return
    }
    const text = log.text(line)
    if (text === undefined) return
    this.lines.set(line, { line, last: line, text, shape: log.shape(line), seenBefore, claim })
    if (claim !== Claim.bread) this.characters += text.length
    if (this.lines.size > MAX_LINES || this.characters > MAX_CHARACTERS) this.prune()
  }

  inOrder(): KeptLine[] {
    return [...this.lines.values()].sort((a, b) => a.line - b.line)
  }

  /** Halves the pool, keeping the strongest claims and, among equals, the latest lines. */
  private prune(): void {
    const byClaim = Object.values(Claim).map((): KeptLine[] => [])
    for (const kept of this.lines.values()) byClaim[kept.claim]!.push(kept)
    this.lines = new Map(byClaim.pop()!.map((kept) => [kept.line, kept]))
    this.characters = 0
    const staying: KeptLine[] = []
    for (const equals of byClaim.reverse()) {
      // No one claim takes all the room, so that a run of failed steps leaves some for the first errors.
      for (const kept of equals.slice(-MAX_LINES / 4).reverse()) {
        if (staying.length >= MAX_LINES / 2 || this.characters > MAX_CHARACTERS / 2) break
        staying.push(kept)
        this.characters += kept.text.length
      }
    }
    for (const kept of staying.reverse()) this.lines.set(kept.line, kept)
  }
}
