import type { LogWindow } from '../log/watcher.js'

/** Which lines stay when the pool is full: the lowest priority goes first. */
export const Priority = { context: 0, early: 1, failure: 2, step: 3, headOrTail: 4 } as const
export type Priority = (typeof Priority)[keyof typeof Priority]

export interface KeptLine {
  line: number
  /** The last line of the run of equal lines that starts here. */
  last: number
  text: string
  shape: number
  priority: Priority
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

  keep(line: number, priority: Priority, log: LogWindow): void {
    const kept = this.lines.get(line)
    if (kept !== undefined) {
      if (priority > kept.priority) kept.priority = priority
      return
    }
    const text = log.text(line)
    if (text === undefined) return
    this.lines.set(line, { line, last: line, text, shape: log.shape(line), priority })
    if (priority !== Priority.headOrTail) this.characters += text.length
    if (this.lines.size > MAX_LINES || this.characters > MAX_CHARACTERS) this.prune()
  }

  inOrder(): KeptLine[] {
    return [...this.lines.values()].sort((a, b) => a.line - b.line)
  }

  /** Halves the pool, keeping the highest priorities and, among equals, the latest lines. */
  private prune(): void {
    const byPriority = Object.values(Priority).map((): KeptLine[] => [])
    for (const kept of this.lines.values()) byPriority[kept.priority]!.push(kept)
    this.lines = new Map(byPriority.pop()!.map((kept) => [kept.line, kept]))
    this.characters = 0
    const staying: KeptLine[] = []
    for (const equals of byPriority.reverse()) {
      // No one priority takes all the room, so that a run of failed steps leaves some for the first errors.
      for (const kept of equals.slice(-MAX_LINES / 4).reverse()) {
        if (staying.length >= MAX_LINES / 2 || this.characters > MAX_CHARACTERS / 2) break
        staying.push(kept)
        this.characters += kept.text.length
      }
    }
    for (const kept of staying.reverse()) this.lines.set(kept.line, kept)
  }
}
