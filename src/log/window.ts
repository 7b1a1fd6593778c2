import { cleanLine } from './clean.js'
import type { KeywordHits } from './keywords.js'
import { WINDOW, type LogWindow, type Watcher } from './watcher.js'

const SLOTS = 4096
const SLOT_MASK = SLOTS - 1
const RUNNER_TIME = /\d{4}-\d\d-\d\dT[\d:.]{8,16}Z(?= ##\[)/
const MAX_PINNED_BYTES = 8 * 1024 * 1024

/** The latest lines, held undecoded, with the watcher trailing far enough behind to read ahead. */
export class SlidingWindow implements LogWindow {
  lastLine = 0
  private readonly buffers = new Array<Buffer | undefined>(SLOTS).fill(undefined)
  private readonly texts = new Array<string | undefined>(SLOTS).fill(undefined)
  private readonly starts = new Int32Array(SLOTS)
  private readonly ends = new Int32Array(SLOTS)
  private readonly hits = new Array<KeywordHits | undefined>(SLOTS).fill(undefined)
  private readonly times = new Float64Array(SLOTS)
  private readonly shapes = new Int32Array(SLOTS)
  private bytesSinceRelease = 0
  private releasedUpTo = 0

  constructor(private readonly watcher: Watcher) {}

  push(buffer: Buffer, start: number, end: number, hits: KeywordHits, shape: number): void {
    const slot = ++this.lastLine & SLOT_MASK
    this.buffers[slot] = buffer
    this.texts[slot] = undefined
    this.starts[slot] = start
    this.ends[slot] = end
    this.hits[slot] = hits
    this.shapes[slot] = shape
    const due = this.lastLine - WINDOW
    if (due > 0) this.watcher.visit(due, this.hits[due & SLOT_MASK]!, this)
  }

  /** Short lines between huge ones would pin all the input they came with, so they get decoded instead. */
  notePassed(bytes: number): void {
    this.bytesSinceRelease += bytes
    if (this.bytesSinceRelease < MAX_PINNED_BYTES) return
    if (this.lastLine - this.releasedUpTo < SLOTS) {
      for (let line = this.releasedUpTo + 1; line <= this.lastLine; line++) this.text(line)
    }
    this.releasedUpTo = this.lastLine
    this.bytesSinceRelease = 0
  }

  end(): void {
    for (let line = Math.max(1, this.lastLine - WINDOW + 1); line <= this.lastLine; line++) {
      this.watcher.visit(line, this.hits[line & SLOT_MASK]!, this)
    }
    this.watcher.end(this.lastLine, this)
  }

  text(line: number): string | undefined {
    if (!this.holds(line)) return undefined
    const slot = line & SLOT_MASK
    const buffer = this.buffers[slot]
    if (buffer !== undefined) {
      const raw = buffer.toString('utf8', this.starts[slot], this.ends[slot])
      const text = (this.texts[slot] = cleanLine(raw))
      this.times[slot] = text.startsWith('##[') ? Date.parse(RUNNER_TIME.exec(raw)?.[0] ?? '') : NaN
      this.buffers[slot] = undefined
    }
    return this.texts[slot]
  }

  time(line: number): number | undefined {
    return this.text(line) === undefined ? undefined : this.times[line & SLOT_MASK] || undefined
  }

  shape(line: number): number {
    return this.holds(line) ? this.shapes[line & SLOT_MASK]! : 0
  }

  private holds(line: number): boolean {
    return line >= 1 && line <= this.lastLine && line > this.lastLine - SLOTS
  }
}
