const LF = 10
const ESC = 27
const COLON = 58
const CARET = 94
const BRACKET = 91

// The low byte of a byte's entry is its column in the automaton; the rest is its weight in the shape.
const OTHER = 1
const SPECIAL = 255
const EVERY_GROUP = 0x7fffffff

/**
 * The one cheap test that every line gets: an Aho-Corasick automaton that finds all keywords in one pass
 * over raw bytes, so that a line holding none is never decoded. Hits may be spurious, but none is missed.
 */
export class KeywordScanner {
  /** Of the line last scanned: a bit for each group with a keyword in it. */
  hits = 0
  /** Of the line last scanned: a hash that leaves out spacing, digits and hex letters. */
  shape = 0

  private state = 0
  private readonly entries = new Int32Array(256)
  /**
   * A row for each state: the groups that end there, then the next state's offset for each column,
   * inverted if any group ends in that state.
   */
  private readonly table: Int32Array
  private readonly lineStart: number
  private readonly caretColumn: number

  constructor(groups: readonly (readonly string[])[]) {
    const keywords = groups.flatMap((group, index) =>
      group.flatMap(spellings).map((word) => ({ bytes: Buffer.from(word), bit: 1 << index })),
    )
    const columns = new Uint8Array(256).fill(OTHER)
    let width = OTHER + 1
    for (const { bytes } of [{ bytes: [LF] }, ...keywords]) {
      for (const byte of bytes) if (columns[folded(byte)] === OTHER) columns[folded(byte)] = width++
    }
    const columnOf = (byte: number): number => columns[folded(byte)]!
    for (let byte = 0; byte < 256; byte++) {
      const special = (byte < 32 && byte !== 9 && byte !== 13) || byte === 127 || byte === CARET
      this.entries[byte] = special ? SPECIAL : (weightOf(byte) << 8) | columnOf(byte)
    }
    this.table = automaton(keywords, columnOf, width)
    this.lineStart = this.table[columnOf(LF)]!
    this.caretColumn = columnOf(CARET)
  }

  /** Scans from `start` to the next LF, which must exist, and returns its index. */
  scanLine(bytes: Uint8Array, start: number): number {
    this.hits = this.shape = 0
    this.enter(this.lineStart)
    for (let at = start; ; at++) {
      at = this.scanPlain(bytes, at)
      const byte = bytes[at]!
      if (byte === LF) return at
      if (byte === ESC || (byte === CARET && bytes[at + 1] === BRACKET)) {
        const end = colourEnd(bytes, byte === ESC ? at + 1 : at + 2)
        // Rarer escape sequences are left to the slow path.
        if (end < 0) this.hits = EVERY_GROUP
        else at = end
      } else if (byte === CARET) {
        this.enter(this.table[this.state + this.caretColumn]!)
      }
    }
  }

  /** Scans up to the next special byte. A run spends more time here than anywhere; `| 0` spares overflow checks. */
  private scanPlain(bytes: Uint8Array, start: number): number {
    const { entries, table } = this
    let { state, shape } = this
    let at = start
    for (let entry; (entry = entries[bytes[at]!]!) !== SPECIAL; at = (at + 1) | 0) {
      state = table[(state + (entry & 255)) | 0]!
      shape = (shape + (entry >> 8)) | 0
      if (state < 0) this.hits |= table[(state = ~state)]!
    }
    this.state = state
    this.shape = shape
    return at
  }

  private enter(edge: number): void {
    this.state = edge < 0 ? ~edge : edge
    this.hits |= this.table[this.state]!
  }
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

function automaton(
  keywords: { bytes: Uint8Array; bit: number }[],
  columnOf: (byte: number) => number,
  width: number,
): Int32Array {
  const table = new Int32Array(width * keywords.reduce((sum, { bytes }) => sum + bytes.length, 1))
  const children: number[][] = [[]]
  for (const { bytes, bit } of keywords) {
    let state = 0
    for (let index = 0; index < bytes.length; index++) {
      const column = columnOf(bytes[index]!)
      if (table[state + column] === 0) {
        table[state + column] = children.length * width
        children[state / width]!.push(column, children.length * width)
        children.push([])
      }
      state = table[state + column]!
    }
    table[state]! |= bit
  }
  // Breadth first, each state takes the row of its longest proper suffix, then its own edges.
  const queue = [0, 0]
  for (let next = 0; next < queue.length; next += 2) {
    const state = queue[next]!
    const suffix = queue[next + 1]!
    table[state]! |= table[suffix]!
    table.copyWithin(state + 1, suffix + 1, suffix + width)
    const edges = children[state / width]!
    for (let edge = 0; edge < edges.length; edge += 2) {
      const child = edges[edge + 1]!
      const inherited = state === 0 ? 0 : table[suffix + edges[edge]!]!
      queue.push(child, inherited < 0 ? ~inherited : inherited)
      table[state + edges[edge]!] = inherited < 0 || table[child] !== 0 ? ~child : child
    }
  }
  return table
}
