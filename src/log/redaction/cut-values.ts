/** Pieces of known values: what is left when a table wraps one, or pytest prints `'Zk3vQ9xLm2Rt...s6AeU1oXi0KqT'`. */
import { anyOf } from '../regex.js'
import { PATH } from './guesses.js'
import { randomnessOf } from './randomness.js'
import type { Span } from './spans.js'
import { TextSet } from './text-set.js'

/** A piece is found by an anchor: so many bytes from the value's start, its end, or a regular step between them. */
const ANCHOR_LENGTH = 6
const MIN_VALUE_LENGTH = 10
/** Each anchor costs a keyword and memory, so they lie further apart in a long value, and once there are very many. */
const WIDE_STEP = 24
const LONG_VALUE = 256
/** Beyond so many, only tokens get anchors. That keeps memory bounded for a log with thousands of masks. */
const MANY_ANCHORS = 20_000
const TOKEN = /^[\w+/=.-]+$/
/** How long a random piece must be with no mark of a cut beside it. Any piece of 11 bytes holds an anchor. */
const MIN_PIECE_LENGTH = { inside: 11, atEdge: 8 }
/** Words before `...` may be prose that only begins as the value does. */
const MIN_WORDS_LENGTH = 12
/** What the other side of a mark must have in common with the value. */
const MIN_OTHER_SIDE = 3
const MAX_OTHER_SIDE = 200

/** `...`, the bytes of `…`, unittest's `[40 chars]`, npm's `[...]`, and the stars of a half-hidden key. */
const MARK = String.raw`["']?(?:\[?\.{2,3}\]?|\xe2\x80\xa6|\[\d{1,7} chars\]|\*{3,200})`
const MARK_AHEAD = new RegExp(MARK, 'y')
const MARK_BEHIND = new RegExp(`(?<=(${MARK}))`, 'y')
/** A URL, a connection string or a document has harmless parts, which may be printed alone. */
const HAS_PARTS = /[\s"]{2}|":|:\/\/|[;\s]\w+=|@tcp\(|\n/
const WORDS = anyOf(
  /^[a-z]{2,}(?:[_.-][a-z]{2,}\d{0,2})*[_.-]?$/, // `tok_live_`
  /^[a-z_.-]{2,}\/[a-z\d_./:-]*$/, // `src/a.c:`
)

/** Values and lines are strings of bytes. */
export class CutValues {
  private readonly anchors = new TextSet()
  private readonly origins = new Map<string, { value: string; offset: number }>()

  /** Returns the value's anchors. */
  add(value: string): string[] {
    // `GOOGLE_APPLICATION_CREDENTIALS` holds a path, which begins as most paths in the log do.
    if (value.length < MIN_VALUE_LENGTH || PATH.test(value)) return []
    const isCrowded = this.origins.size > MANY_ANCHORS
    if (isCrowded && !TOKEN.test(value)) return []
    const last = value.length - ANCHOR_LENGTH
    const isCostly = value.length > LONG_VALUE || isCrowded
    const step = HAS_PARTS.test(value) ? last : isCostly ? WIDE_STEP : ANCHOR_LENGTH
    return Array.from({ length: Math.ceil(last / step) + 1 }, (_, index) => {
      const offset = Math.min(index * step, last)
      const anchor = value.slice(offset, offset + ANCHOR_LENGTH)
      this.anchors.add(anchor)
      this.origins.set(anchor, { value, offset })
      return anchor
    })
  }

  spansIn(line: string): Span[] {
    const spans: Span[] = []
    let seen = 0
    for (const [at, anchorEnd] of this.anchors.spansIn(line)) {
      if (anchorEnd <= seen) continue
      const { value, offset } = this.origins.get(line.slice(at, anchorEnd))!
      const shift = offset - at
      let [start, end] = [at, anchorEnd]
      while (start > Math.max(0, seen - ANCHOR_LENGTH) && line[start - 1] === value[start - 1 + shift])
        start--
      while (end < line.length && line[end] === value[end + shift]) end++
      seen = end
      // The space in `Bearer …` is the line's own.
      if (line[start] === ' ') start++
      // The whole value is found as one of its forms.
      if (end - start < value.length)
        spans.push(...pieceAndOtherSide(line, [start, end], value, start + shift))
    }
    return spans
  }
}

/** Nothing, if the line may agree with the value by chance. `offset` is where the piece lies in the value. */
function pieceAndOtherSide(line: string, [start, end]: Span, value: string, offset: number): Span[] {
  const piece = line.slice(start, end)
  const [isHead, isTail] = [offset === 0, offset + piece.length === value.length]
  MARK_AHEAD.lastIndex = end
  MARK_BEHIND.lastIndex = start
  const markAfter = isTail ? undefined : MARK_AHEAD.exec(line)?.[0]
  const markBefore = isHead ? undefined : MARK_BEHIND.exec(line)?.[1]
  const otherSides = [
    ...(markBefore ? headEndingAt(line, start - markBefore.length, value) : []),
    ...(markAfter ? pieceStartingAt(line, end + markAfter.length, value.slice(offset + piece.length)) : []),
  ]
  const isCut = Boolean((markAfter && (isHead || markBefore)) || (markBefore && isTail))
  const isLong = piece.length >= (isHead || isTail ? MIN_PIECE_LENGTH.atEdge : MIN_PIECE_LENGTH.inside)
  const counts = isCut
    ? otherSides.length > 0 || piece.length >= MIN_WORDS_LENGTH || isRandom(piece, value)
    : isLong && isRandom(piece, value) && !HAS_PARTS.test(value.slice(0, LONG_VALUE))
  return counts ? [[start, end], ...otherSides] : []
}

/** Not the words before a token, such as `tok_live_`, nor a date in a value that is no hex key. */
function isRandom(piece: string, value: string): boolean {
  if (/[^ -~]/.test(piece) || new Set(piece.slice(0, 100)).size < 4) return false
  const end = piece.slice(-MIN_PIECE_LENGTH.inside)
  if (/^[\da-f-]+$/i.test(end) && /^[\da-f-]{16}/i.test(value.slice(-16))) return true
  return Math.max(randomnessOf(piece), randomnessOf(end)) > 0 && !WORDS.test(piece.slice(0, 100))
}

function headEndingAt(line: string, end: number, value: string): Span[] {
  for (let length = Math.min(end, value.length, MAX_OTHER_SIDE); length >= MIN_OTHER_SIDE; length--) {
    if (line[end - length] === value[0] && line.startsWith(value.slice(0, length), end - length))
      return [[end - length, end]]
  }
  return []
}

/** The tail may be cut once more, as in pytest's summary. */
function pieceStartingAt(line: string, start: number, restOfValue: string): Span[] {
  const tail = restOfValue.slice(-MAX_OTHER_SIDE)
  let end = start
  while (end < line.length && tail.includes(line.slice(start, end + 1))) end++
  return end - start >= MIN_OTHER_SIDE ? [[start, end]] : []
}
