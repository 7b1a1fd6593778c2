/**
 * A term is one kind of line, such as a stated error or a passed test, defined by its phrases. The finder,
 * the digest and the marks all ask the terms in `vocabulary/`, and each answer for a line is worked out once.
 *
 *     PASSED_TEST.test('✓ throws an error on bad input') // true
 */
import { anyOf } from '../log/regex.js'

export interface Definition {
  /** Whole words, written in lower case. They match in any case, but not within a path, flag or name. */
  words?: RegExp[]
  /** These match the line just as it is. */
  patterns?: RegExp[]
  /** Narrower terms, whose lines are of this term too. */
  includes?: Term[]
  /** Terms whose lines are never of this one. */
  unless?: Term[]
  /** Lines from real tools. The tests check that each is of the term, and that each phrase has one. */
  yes: string[]
  /** Lines that only look as if they were. */
  no: string[]
}

/** These keep `error.go`, `-Werror`, `fail-fast` and `on_failure` from counting as words. */
const WORD_START = /(?<![\w/.\\-])/
const WORD_END = /(?![\w/-]|\.\w)/
const MAX_REMEMBERED_LINES = 4096

/** For each recent line, the answers so far, by the term's number. */
const answers = new Map<string, boolean[]>()
let termCount = 0

export class Term {
  private readonly number = termCount++
  /** These are built when they are first needed, since most runs need few terms. */
  private words: RegExp | undefined
  private patterns: RegExp | undefined

  constructor(readonly definition: Definition) {}

  test(line: string): boolean {
    let known = answers.get(line)
    if (!known) {
      if (answers.size === MAX_REMEMBERED_LINES) answers.clear()
      answers.set(line, (known = []))
    }
    return (known[this.number] ??= this.matches(line))
  }

  private matches(line: string): boolean {
    const { words, patterns, includes = [], unless = [] } = this.definition
    const hasPhrase =
      (patterns && (this.patterns ??= anyOf(...patterns)).test(line)) ||
      (words && (this.words ??= asWords(words)).test(line.toLowerCase())) ||
      includes.some((it) => it.test(line))
    return hasPhrase && !unless.some((it) => it.test(line))
  }
}

export function asWords(phrases: RegExp[]): RegExp {
  return new RegExp(`${WORD_START.source}(?:${anyOf(...phrases).source})${WORD_END.source}`)
}
