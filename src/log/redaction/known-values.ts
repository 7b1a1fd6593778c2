import { INVISIBLE } from '../clean.js'
import { partsOf } from './credential-parts.js'
import { CutValues } from './cut-values.js'
import { asShellsAlterIt, formsOf, linesOf } from './forms.js'
import { hexKeywords, MIN_HEX_BYTES, spansInHex } from './hex.js'
import { Unquoted } from './quoting.js'
import { type Span, toByteString } from './spans.js'
import { TextSet } from './text-set.js'

/** A long form is sought in pieces, which keeps the search linear and finds it in a clipped line too. */
const PIECE_LENGTH = 128
const KEYWORD_LENGTH = 8
/** The rows of a hex dump are sought for so many of a value's anchors, which cover a usual token. */
const MAX_HEX_ANCHORS = 20
/** With more keywords than this, an automaton for them would cost more than checking every line. */
const MAX_KEYWORDS = 2000

/** Finds the values that we were told about, however they were encoded, quoted or cut. */
export class KnownValues {
  private readonly keywordSet = new Set<string>()
  private readonly forms = new TextSet()
  private readonly unquotedForms = new TextSet()
  private readonly cutValues = new CutValues()
  /** The value that each unquoted form was made from; empty for a piece of a long one. */
  private readonly valueOfUnquoted = new Map<string, string>()

  constructor(secrets: readonly string[]) {
    const values = secrets.map((secret) => secret.trim().replace(INVISIBLE, ''))
    for (const value of new Set([...values, ...values.flatMap((value) => partsOf(value))])) {
      if (value.length < 2) continue
      for (const form of formsOf(value)) {
        for (const piece of piecesOf(form, PIECE_LENGTH)) {
          this.forms.add(toByteString(piece))
          this.addKeyword(piece)
        }
      }
      if (/[^\0-\x7f]/.test(value)) {
        // In the C locale, bash's trace has a backslash before every byte, which is no longer UTF-8.
        const traced = toByteString(value).replace(/./g, '\\$&')
        for (const piece of piecesOf(traced, PIECE_LENGTH)) this.forms.add(piece)
        this.addKeyword('\\')
      }
      if (/[^\w.-]/.test(value)) {
        for (const text of new Set([value, ...linesOf(value), ...asShellsAlterIt(value)]))
          this.addUnquoted(toByteString(text))
      }
      this.addPieces(toByteString(value))
    }
  }

  /** A line with none of these holds no known value. */
  get keywords(): string[] {
    return this.keywordSet.size > MAX_KEYWORDS ? ['\n'] : [...this.keywordSet]
  }

  /** `line` is a string of bytes. */
  spansIn(line: string): Span[] {
    if (this.keywordSet.size === 0) return []
    const plainIn = (text: string): Span[] => [...this.forms.spansIn(text), ...this.cutValues.spansIn(text)]
    return [...plainIn(line), ...this.quotedIn(line), ...spansInHex(line, plainIn)]
  }

  private addKeyword(text: string): void {
    if (this.keywordSet.size > MAX_KEYWORDS) return
    this.keywordSet.add([...text.slice(0, 2 * KEYWORD_LENGTH)].slice(0, KEYWORD_LENGTH).join(''))
  }

  private addUnquoted(value: string): void {
    const { text } = new Unquoted(value)
    if (text.length < 2) return
    for (const piece of piecesOf(text, PIECE_LENGTH)) {
      this.unquotedForms.add(piece)
      this.valueOfUnquoted.set(piece, piece === text ? value : '')
      // No quoting comes between letters and digits, unless it did in the value.
      const words = piece === text ? value.replace(/\\\w*/g, ' ').match(/\w+/g) : null
      const longest = words?.reduce((best, word) => (word.length > best.length ? word : best))
      for (const keyword of longest ? [longest] : ['\\', "'"]) this.addKeyword(keyword)
    }
  }

  private addPieces(bytes: string): void {
    const anchors = this.cutValues.add(bytes)
    if (this.keywordSet.size > MAX_KEYWORDS || bytes.length < MIN_HEX_BYTES) return
    // To the scanner all digits are one, so digits alone would match every timestamp.
    for (const anchor of anchors) if (/^[ -~]*$/.test(anchor) && /\D/.test(anchor)) this.addKeyword(anchor)
    for (const keyword of [bytes, ...anchors.slice(0, MAX_HEX_ANCHORS)].flatMap(hexKeywords))
      this.keywordSet.add(keyword.replace(/\d/g, '0'))
  }

  private quotedIn(line: string): Span[] {
    if (this.valueOfUnquoted.size === 0 || !/[\\']/.test(line)) return []
    const unquoted = new Unquoted(line)
    return this.unquotedForms.spansIn(unquoted.text).flatMap((found) => {
      const value = this.valueOfUnquoted.get(unquoted.text.slice(...found))!
      const span = unquoted.originalSpan(found, value)
      if (value === '') return [span]
      // Quoting only adds characters. A span of the value's own length is found as a plain form.
      return span[1] - span[0] > value.length && !line.slice(...span).includes(value) ? [span] : []
    })
  }
}

/** Pieces of `length` characters. The last overlaps the one before, so that none is short. */
function piecesOf(text: string, length: number): string[] {
  if (text.length <= length) return [text]
  // A surrogate pair must stay whole.
  const characters = /[\ud800-\udfff]/.test(text) ? Array.from(text) : text
  return Array.from({ length: Math.ceil(characters.length / length) }, (_, index) => {
    const end = Math.min(characters.length, (index + 1) * length)
    const piece = characters.slice(Math.max(0, end - length), end)
    return typeof piece === 'string' ? piece : piece.join('')
  })
}
