/**
 * Hundredths of a token, fitted by least squares to o200k_base on CI log lines. Logs are full of paths,
 * numbers and hashes, which cost about twice what prose does for each character. Text that is mostly base64 or
 * in a rare script can cost more than the estimate, and other tokenizers differ.
 */
const COST = {
  line: 87,
  word: 88,
  /** A single mark joins the word after it, as in `/src` or `.js`. */
  wordAfterMark: 46,
  letter: 3,
  /** Past a word's sixth letter. */
  lateLetter: 11,
  capital: 14,
  /** A capital after one or two small letters, the sign of base64. */
  flip: 100,
  /** From the third consonant in a row, the sign of a hash or an abbreviation. */
  cluster: 33,
  threeDigits: 114,
  spaceBeforeDigit: 83,
  mark: 90,
  furtherMark: 33,
  repeatedMark: 3,
  indent: 111,
  /** Accented Latin, Greek, Cyrillic, Hebrew and Arabic. */
  alphabetic: 50,
  /** The few characters that rules are commonly drawn with, after the first. */
  repeatedRule: 15,
  /** Arrows, boxes and dingbats. */
  symbol: 170,
  /** Technical signs and Braille, which spinners and some rules use. */
  rareSymbol: 300,
  otherNonAscii: 119,
}
const RULES = '—…─━═█'

const [SPACE, LOWER, UPPER, DIGIT, MARK, NON_ASCII] = [0, 1, 2, 3, 4, 5]
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  if (code <= 32) return SPACE
  if (code >= 97 && code <= 122) return LOWER
  if (code >= 65 && code <= 90) return UPPER
  return code >= 48 && code <= 57 ? DIGIT : MARK
})
/** A bit for each of a, e, i, o, u and y, by its place in the alphabet. */
const VOWELS = 0x2208222

export function estimateTokens(text: string): number {
  if (text === '') return 0
  const lines = (text.endsWith('\n') ? text.slice(0, -1) : text).split('\n')
  return Math.ceil(lines.reduce((sum, line) => sum + lineCost(line), 0) / 100)
}

/** The cost of one line with its line feed, in hundredths of a token. Costs add up exactly. */
export function lineCost(line: string): number {
  let cost = line === '' ? COST.line >> 2 : COST.line
  let previous = SPACE
  let run = 0
  let consonants = 0
  for (let index = 0; index < line.length; index++) {
    const code = line.charCodeAt(index)
    const kind = code < 128 ? KINDS[code]! : NON_ASCII
    if (kind === LOWER || kind === UPPER) {
      if (previous === UPPER || (previous === LOWER && kind === LOWER)) {
        run++
        cost += kind === UPPER ? COST.capital : run > 6 ? COST.lateLetter : COST.letter
      } else {
        cost += previous === MARK && run === 1 ? COST.wordAfterMark : COST.word
        if (previous === LOWER && run <= 2) cost += COST.flip
        run = 1
        consonants = 0
      }
      consonants = (VOWELS >> (code & 31)) & 1 ? 0 : consonants + 1
      if (consonants >= 3) cost += COST.cluster
    } else {
      run = kind === previous ? run + 1 : 1
      const repeats = run > 1 && code === line.charCodeAt(index - 1)
      if (kind === DIGIT) {
        if (run % 3 === 1) cost += COST.threeDigits
        if (previous === SPACE && index > 0) cost += COST.spaceBeforeDigit
      } else if (kind === MARK) cost += run === 1 ? COST.mark : repeats ? COST.repeatedMark : COST.furtherMark
      else if (kind === NON_ASCII) cost += nonAsciiCost(code, repeats)
      else if (run % 64 === 2) cost += COST.indent
    }
    previous = kind
  }
  return cost
}

function nonAsciiCost(code: number, repeats: boolean): number {
  if (repeats && RULES.includes(String.fromCharCode(code))) return COST.repeatedRule
  if (code >= 0xc0 && code < 0x700) return COST.alphabetic
  if (code < 0x2100 || code >= 0x3000) return COST.otherNonAscii
  return code >> 8 === 0x23 || code >> 8 === 0x28 ? COST.rareSymbol : COST.symbol
}
