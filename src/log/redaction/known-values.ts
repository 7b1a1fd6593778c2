import { INVISIBLE } from '../clean.js'
import { asShellsAlterIt, formsOf, linesOf } from './forms.js'
import { isJumbled } from './guesses.js'
import { Unquoted } from './quoting.js'
import { type Span, toByteString } from './spans.js'
import { TextSet } from './text-set.js'

/** A long form is sought in pieces, which keeps the search linear and finds it in a clipped line too. */
const PIECE_LENGTH = 128
/** So much of a random token is masked wherever it stands, since tables cut and wrap long values. */
const FRAGMENT_LENGTH = 16
const KEYWORD_LENGTH = 8
/** With more keywords than this, an automaton for them would cost more than checking every line. */
const MAX_KEYWORDS = 2000

/** Finds the values that we were told about, however they were encoded, quoted or cut. */
export class KnownValues {
  private readonly keywordSet = new Set<string>()
  private readonly forms = new TextSet()
  private readonly unquotedForms = new TextSet()
  private readonly fragments = new TextSet()
  /** The value that each unquoted form was made from; empty for a piece of a long one. */
  private readonly valueOfUnquoted = new Map<string, string>()
  private readonly originOfFragment = new Map<string, { token: string; offset: number }>()

  constructor(secrets: readonly string[]) {
    for (const secret of new Set(secrets)) {
      const value = secret.trim().replace(INVISIBLE, '')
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
      if (value.length >= 2 * FRAGMENT_LENGTH && isJumbled(value.replace(/[_.-]/g, '')))
        this.addFragments(value)
    }
  }

  /** A line with none of these holds no known value. */
  get keywords(): string[] {
    return this.keywordSet.size > MAX_KEYWORDS ? ['\n'] : [...this.keywordSet]
  }

  /** `line` is a string of bytes. */
  spansIn(line: string): Span[] {
    return [...this.forms.spansIn(line), ...this.quotedIn(line), ...this.fragmentsIn(line)]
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

  private addFragments(token: string): void {
    for (const [index, fragment] of piecesOf(token, FRAGMENT_LENGTH).entries()) {
      const offset = Math.min(index * FRAGMENT_LENGTH, token.length - FRAGMENT_LENGTH)
      this.fragments.add(fragment)
      this.originOfFragment.set(fragment, { token, offset })
      this.addKeyword(fragment)
    }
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

  /** Each fragment, with as much of its neighbours as the line has. */
  private fragmentsIn(line: string): Span[] {
    return this.fragments.spansIn(line).map(([start, end]) => {
      const { token, offset } = this.originOfFragment.get(line.slice(start, end))!
      const agrees = (at: number): boolean =>
        at >= 0 && at < line.length && line[at] === token[offset + at - start]
      let [from, to] = [start, end]
      while (start - from < FRAGMENT_LENGTH && agrees(from - 1)) from--
      while (to - end < FRAGMENT_LENGTH && agrees(to)) to++
      return [from, to]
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
