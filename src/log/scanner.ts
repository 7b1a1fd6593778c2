import { automatonOf } from './automaton.js'
import { Combinations, type KeywordHits, type KeywordSet } from './keywords.js'
import { toByteString } from './redaction/spans.js'

const LF = 10
const ESC = 27
const COLON = 58
const CARET = 94
const BRACKET = 91

// The low byte of a byte's entry is its column in the automaton; the rest is its weight in the shape.
const OTHER = 1
const SPECIAL = 255

/**
 * The one cheap test that every line gets: an Aho-Corasick automaton that finds all keywords in one pass
 * over raw bytes, so that a line holding none is never decoded. Hits may be spurious, but none is missed.
 */
export class KeywordScanner {
  /** Of the line last scanned: a hash that leaves out spacing, digits and hex letters. */
  shape = 0

  private state = 0
  private combination = Combinations.NONE
  private readonly combinations: Combinations
  private readonly entries = new Int32Array(256)
  private readonly table: Int32Array
  private readonly lineStart: number
  private readonly caretColumn: number

  constructor(sets: readonly KeywordSet[]) {
    this.combinations = new Combinations(sets)
    const keywords = sets.flatMap((set, index) => {
      const combination = this.combinations.of([index])
      return set.flatMap(spellings).map((word) => ({ bytes: toByteString(word), combination, state: 0 }))
    })
    const columns = columnsFor(`\n${keywords.map(({ bytes }) => bytes).join('')}`)
    for (let byte = 0; byte < 256; byte++) {
      const special = (byte < 32 && byte !== 9 && byte !== 13) || byte === 127 || byte === CARET
      this.entries[byte] = special ? SPECIAL : (weightOf(byte) << 8) | columns[byte]!
    }
    this.table = automatonOf(keywords, columns, this.combinations)
    this.lineStart = this.table[columns[LF]!]!
    this.caretColumn = columns[CARET]!
  }

  /** Of the line last scanned. */
  get hits(): KeywordHits {
    return this.combinations.hitsOf(this.combination)
  }

  /** Scans from `start` to the next LF, which must exist, and returns its index. */
  scanLine(bytes: Uint8Array, start: number): number {
    this.combination = Combinations.NONE
    this.shape = 0
    this.enter(this.lineStart)
    for (let at = start; ; at++) {
      for (at = this.scanPlain(bytes, at); this.state < 0; at = this.scanPlain(bytes, at))
        this.enter(this.state)
      const byte = bytes[at]!
      if (byte === LF) return at
      if (byte === ESC || (byte === CARET && bytes[at + 1] === BRACKET)) {
        const end = colourEnd(bytes, byte === ESC ? at + 1 : at + 2)
        // Rarer escape sequences are left to the slow path.
        if (end < 0) this.combination = this.combinations.every
        else at = end
      } else if (byte === CARET) {
        this.enter(this.table[this.state + this.caretColumn]!)
      }
    }
  }

  /**
   * Scans up to the next special byte, or past the end of a keyword. A run spends more time here than anywhere.
   * A call in the loop would nearly halve its speed, and `| 0` spares overflow checks.
   */
  private scanPlain(bytes: Uint8Array, start: number): number {
    const { entries, table } = this
    let state = this.state | 0
    let shape = this.shape | 0
    let at = start | 0
    for (;;) {
      const entry = entries[bytes[at]!]!
      if (entry === SPECIAL) break
      state = table[(state + (entry & 255)) | 0]!
      shape = (shape + (entry >> 8)) | 0
      at = (at + 1) | 0
      if (state < 0) break
    }
    this.state = state
    this.shape = shape
    return at
  }

  private enter(edge: number): void {
    this.state = edge < 0 ? ~edge : edge
    this.combination = this.combinations.union(this.combination, this.table[this.state]!)
  }
}

const recent: { sets: readonly KeywordSet[]; scanner: KeywordScanner }[] = []
const MAX_RECENT = 3

/** Building a scanner takes longer than scanning a usual log, so the logs of one process share theirs. */
export function scannerFor(sets: readonly KeywordSet[]): KeywordScanner {
  const known = recent.find(
    (other) => other.sets.length === sets.length && other.sets.every((set, index) => set === sets[index]),
  )
  if (known) return known.scanner
  const scanner = new KeywordScanner(sets)
  if (recent.unshift({ sets, scanner }) > MAX_RECENT) recent.pop()
  return scanner
}

/** The index of the letter that ends `[1;31m` or `(B`, or -1 if no such sequence starts here. */
function colourEnd(bytes: Uint8Array, start: number): number {
  if (bytes[start] === 40 && bytes[start + 1] === 66) return start + 1
  if (bytes[start] !== BRACKET || bytes[start + 1] === COLON) return -1
  let at = start + 1
  while (bytes[at]! >= 48 && bytes[at]! <= 63) at++
  const letter = bytes[at]! | 32
  return letter >= 97 && letter <= 122 ? at : -1
}

/** A line also starts after the `…0Z ` of a runner's timestamp, and after a byte-order mark. */
function spellings(keyword: string): string[] {
  const rest = keyword.slice(1)
  return keyword.startsWith('\n') ? [keyword, `0z ${rest}`, `\ufeff${rest}`] : [keyword]
}

/** The automaton's column for each byte. Bytes that fold alike share one, and so do all that no keyword uses. */
function columnsFor(usedBytes: string): Uint8Array {
  const columns = new Uint8Array(256).fill(OTHER)
  let width = OTHER + 1
  for (const char of new Set(usedBytes)) {
    const byte = folded(char.charCodeAt(0))
    if (columns[byte] === OTHER) columns[byte] = width++
  }
  return columns.map((_, byte) => columns[folded(byte)]!)
}

function folded(byte: number): number {
  if (byte >= 65 && byte <= 90) return byte + 32
  if (byte >= 48 && byte <= 57) return 48
  return byte === 13 ? LF : byte
}

function weightOf(byte: number): number {
  const char = folded(byte)
  if (char <= 32 || char === 48 || (char >= 97 && char <= 102)) return 0
  const mixed = Math.imul(char, 0x9e3779b1)
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 9
}
