import type { Span } from './spans.js'

const FILTER_BITS = 23
const ANY_LENGTH = 0

/**
 * Finds any of many short texts in a line. The time for each character depends on how many lengths the
 * texts have, and not on their number, even if they all begin alike.
 */
export class TextSet {
  private readonly texts = new Set<string>()
  /** Longest first. */
  private readonly lengths: number[] = []
  /** Spares most look-ups: a bit for how each text starts, and one for that start with its length. */
  private filter: Int32Array | undefined

  /** `text` is a string of two bytes or more. */
  add(text: string): void {
    this.texts.add(text)
    this.filter ??= new Int32Array(1 << (FILTER_BITS - 5))
    for (const length of [ANY_LENGTH, text.length]) {
      const bit = bitFor(startOf(text, 0, text.length), length)
      this.filter[bit >>> 5]! |= 1 << bit
    }
    if (this.lengths.includes(text.length)) return
    this.lengths.push(text.length)
    this.lengths.sort((a, b) => b - a)
  }

  /** The longest text that starts at each place where any does. */
  spansIn(line: string): Span[] {
    const spans: Span[] = []
    for (let at = 0; this.filter && at < line.length - 1; at++) {
      if (!this.mayHave(startOf(line, at, 4), ANY_LENGTH) && !this.mayHave(startOf(line, at, 2), ANY_LENGTH))
        continue
      const length = this.lengths.find(
        (length) =>
          at + length <= line.length &&
          this.mayHave(startOf(line, at, length), length) &&
          this.texts.has(line.slice(at, at + length)),
      )
      if (length !== undefined) spans.push([at, at + length])
    }
    return spans
  }

  private mayHave(start: number, length: number): boolean {
    const bit = bitFor(start, length)
    return (this.filter![bit >>> 5]! & (1 << bit)) !== 0
  }
}

/** The first four bytes of a text of this length, or the first two of a shorter one, as a number. */
function startOf(line: string, at: number, length: number): number {
  const two = (line.charCodeAt(at) << 8) | line.charCodeAt(at + 1)
  if (length < 4 || at + 4 > line.length) return two
  return (two << 16) | (line.charCodeAt(at + 2) << 8) | line.charCodeAt(at + 3)
}

function bitFor(start: number, length: number): number {
  return Math.imul(start ^ Math.imul(length, 0x85ebca6b), 0x9e3779b1) >>> (32 - FILTER_BITS)
}
