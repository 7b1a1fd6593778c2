/** Finds generated secrets that have no known shape or label, and leaves commits, digests, paths and names alone. */
import { anyOf } from '../regex.js'
import { bitsOfPairs, randomnessOf } from './randomness.js'
import { mergeSpans, type Span } from './spans.js'

const MIN_LENGTH = 12
/** A placeholder such as `XXXX-XXXX-XXXX` has fewer. */
const MIN_DIFFERENT_CHARACTERS = 8
/** The randomness, in bits, from which a text is masked. Abbreviations joined by signs reach more than a word does. */
const MIN_RANDOMNESS = { unbroken: 14, joined: 18, password: 12, passwordWithoutDigits: 22 }
/** A word of the line gets a closer look if some stretch of it costs this much more than `USUAL_BITS` a character. */
const NOTABLE_BITS = 14
const USUAL_BITS = 5.5
/** By character code: 1 for what hex and UUIDs are made of. */
const IN_HEX = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\da-f-]/i.test(String.fromCharCode(code))),
)

const NO_SECRET = new RegExp(
  anyOf(
    // A digest behind its algorithm: `sha256:…`, npm's `sha512-…`, go.sum's `h1:…`.
    /\b(?:(?:sha|SHA)(?:1|224|256|384|512)|md5|MD5|h1)[:=-][\w+/]{20,}=*/,
    // Mangled symbols of C++ and Rust, of Swift, and of MSVC.
    /\b_{1,2}(?:Z(?:[NLTSGZ]|\d)|R[NIC])[A-Za-z\d]?[\w$.]{0,30}?\d[a-z_A-Z][a-z_]{2}[\w$.]*/,
    /\$s(?:\d{1,2}[A-Za-z]{3}|\w{20})\w+|\?[\w?$]{3,99}@[\w@?$]{0,200}@@[\w@?$]+/,
    // An address in memory, and a time such as `20260102T030405Z`.
    /\b0[xX][\da-fA-F]{1,16}\b|\b20\d\d-?[01]\d-?[0-3]\dT\d[\d:.-]*Z?/,
    // The hash of a Rust symbol or crate, and Go's pseudo-version.
    /(?<=::h|[a-z\d]-)[\da-f]{16}\b(?!-)|\b\d{14}-[\da-f]{12}\b/,
    // The build of a conda package, and the revision of a Debian one.
    /\b(?:np\d{1,3})?(?:py|pl|r)\d{2,4}h[\da-f]{7}_|\bdeb\d{1,2}u\d\w*/,
    // Where a tool cut a text short, and a regex's `[a-zA-Z]`.
    /\.{3}|a-zA-Z|A-Za-z/,
    // The id of a security advisory.
    /\bGHSA(?:-\w{4}){3}/,
    // An escaped character, as in `\u001b` and `%2F`, would make the word after it look random.
    /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\d{3})|%[\dA-F]{2}(?=[a-z]{3}|%[\dA-F]{2})/,
  ),
  'g',
)

/** A URL is matched whole, so that its path is not taken for a file's. */
const URL_OR_PATH = /(?<url>(?<!file):\/\/[^\s"'<>]*)|(?:\b[A-Za-z]:(?=[\\/]))?[\w.~@+\\/-]+(?::\d+){0,2}/g
const FILE_PATH = anyOf(
  // It starts at a usual root, or has a folder that tools fill with generated names.
  /^(?:\.{1,2}|~)\/[\w.-]+(?:\/|$)|^[A-Za-z]:[\\/]+[\w.~-]+[\\/]/,
  /(?:^|\/)(?:te?mp|_temp|home|Users|var|usr|opt|nix|run|mnt|build|target|dist|node_modules|\.[a-z]{3,12})\/./,
  // It ends in a file's extension, with or without a line number.
  /\w\w\.(?:[a-z]{1,9}|[a-z]{1,3}\d{1,2})(?:\.|(?::\d+){0,2})$/,
  // Windows' folders.
  /\\[A-Za-z][a-z]{2,20}\\|[a-z]{3}-[\d.]{1,20}\\\w/,
)

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/
const HEX = new RegExp(`(?<![a-z\\d])(?:${UUID.source}|(?:0x)?[\\da-f]{7,})(?![a-z\\d])`, 'gi')
/** Of SHA-1 and SHA-256. Up to 12 characters are a short commit. */
const DIGEST_LENGTHS = [40, 64]
/** What shows hex or a UUID to be no key, at the end of the text before it. */
const HARMLESS_LABEL =
  /(?:md5|sha\d{0,3}|sum|hash|digest|etag|commit|revision|fingerprint|(?:request|trace|span|correlation|build|run|job|worker)[ _-]?id)\W{1,6}$/i
const LABEL_REACH = 24

const BASE64_TEXT = /[\w+/-]{12,}={0,2}/g
const PIECE = /[A-Za-z\d]+/g
const WORDS = /^[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)*\d{0,4}$|^[A-Z]+\d{0,4}$/
/** A licence key or a recovery code: `X7K2P-9Q4ZM-B8W3N`. */
const EQUAL_GROUPS = /^[A-Za-z\d]{4}(?:-[A-Za-z\d]{4}){3,}$|^[A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){2,}$/
/** What ties a token to the text beside it: a sign that is rare around values, or a dot amid capitals. */
const JOINS_A_PASSWORD = /[!#$%*@^~|;{}]|[A-Z]\w{0,9}\.\w{0,9}[A-Z]/
/** What stands around a value: quotes, brackets, the signs of a sentence, and a name too short to be told for a word. */
const BEFORE_VALUE = /^(?:[?&]?[a-z]{1,3}=|[A-Z_]{2,30}=|["'`([{<,.:;=\\/_-])*/
const AFTER_VALUE = '"\'`)]}>([{,.:;\\/_-&'

/** Where a line, as a string of bytes without colour codes, holds random-looking tokens. In order and apart. */
export function randomTokensIn(line: string): Span[] {
  const spans: Span[] = []
  for (const [start, end] of notableWordsIn(line)) {
    const word = line.slice(start, end).replace(NO_SECRET, blank).replace(URL_OR_PATH, blankFilePath)
    const rest = word.replace(HEX, (hex, at: number) => {
      const before = line.slice(Math.max(0, start + at - LABEL_REACH), start + at)
      if (isHexKey(hex) && !HARMLESS_LABEL.test(before)) spans.push([start + at, start + at + hex.length])
      return blank(hex)
    })
    for (const [from, to] of generatedTextsIn(rest)) spans.push([start + from, start + to])
  }
  return mergeSpans(spans)
}

/** Whether a value, printed alone, would be masked for the most part. */
export function isRandomToken(value: string): boolean {
  return randomTokensIn(value).reduce((sum, [start, end]) => sum + end - start, 0) > value.length / 2
}

/** The one pass over every character. Returns the runs of printable ASCII with a dear stretch or long hex. */
function notableWordsIn(line: string): Span[] {
  const pairs = bitsOfPairs()
  const words: Span[] = []
  for (let start = 0, at = 0; start + MIN_LENGTH <= line.length; start = ++at) {
    let excess = 0
    let hexRun = 0
    let isNotable = false
    for (let before = 32; at < line.length; at++) {
      const code = line.charCodeAt(at)
      if (code <= 32 || code >= 127) break
      excess += pairs[before * 128 + code]! - USUAL_BITS
      // As `Math.max(0, excess)`, but with no branch to mispredict.
      excess = (excess + Math.abs(excess)) / 2
      hexRun = (hexRun + 1) * IN_HEX[code]!
      if (excess >= NOTABLE_BITS || hexRun > MIN_LENGTH) isNotable = true
      before = code
    }
    if (isNotable && at - start >= MIN_LENGTH && !isRunnerStamp(line, start, at)) words.push([start, at])
  }
  return words
}

/** Every line of a job log has one. */
function isRunnerStamp(line: string, start: number, end: number): boolean {
  return end - start === 28 && line[start + 10] === 'T' && line[start + 13] === ':' && line[end - 1] === 'Z'
}

function blank(text: string): string {
  return ' '.repeat(text.length)
}

function blankFilePath(text: string, url: string | undefined): string {
  return url === undefined && text.length > 5 && FILE_PATH.test(text) ? blank(text) : text
}

function isHexKey(hex: string): boolean {
  const digits = hex.replace(/^0x/, '')
  // A number, a padded address and the nil UUID are not drawn at random.
  if (digits.length <= MIN_LENGTH || !/[a-f]/i.test(digits) || /(.)\1{5}|^0000/.test(digits)) return false
  return !DIGEST_LENGTHS.includes(digits.length)
}

function generatedTextsIn(word: string): Span[] {
  const spans: Span[] = []
  for (const [start, end] of stretchesBetweenWords(word)) {
    const stretch = word.slice(start, end)
    const tokens = [...stretch.matchAll(BASE64_TEXT)].flatMap(({ 0: text, index }) =>
      tokensIn(text, start + index),
    )
    const [from, to] = withoutSurroundings(stretch)
    const value = stretch.slice(from, to)
    const hasSigns = tokens.length > 0 ? JOINS_A_PASSWORD.test(value) : /[^\w+/-]/.test(value)
    if (hasSigns && isPassword(value)) spans.push([start + from, start + to])
    for (const token of tokens) spans.push(token)
  }
  return spans
}

/** Cuts at blanks and at real words, so that `test_login[…]` keeps its name. */
function stretchesBetweenWords(word: string): Span[] {
  const stretches: Span[] = []
  let start = 0
  for (const { 0: piece, index } of `${word} `.matchAll(/[A-Za-z\d]{4,}| +/g)) {
    if (piece[0] !== ' ' && !isName(piece)) continue
    if (index - start >= MIN_LENGTH) stretches.push([start, index])
    start = index + piece.length
  }
  return stretches
}

/** A word, or camel case with a word among its abbreviations, as `CsvToXmlTest` is. */
function isName(piece: string): boolean {
  if (!WORDS.test(piece)) return false
  const words = /[a-z][A-Z]/.test(piece) ? (piece.match(/[A-Z][a-z]{3,}|^[a-z]{4,}/g) ?? []) : []
  return [piece, ...words].some((word) => randomnessOf(word.toLowerCase()) < 0)
}

/** In a text of base64's characters: all of it if it has both cases or equal groups, or else its long pieces. */
function tokensIn(text: string, offset: number): Span[] {
  const [from, to] = withoutSurroundings(text)
  const value = text.slice(from, to)
  const isOneToken = hasBothCases(value) || EQUAL_GROUPS.test(value)
  const needed = /[+/_-]/.test(value) ? MIN_RANDOMNESS.joined : MIN_RANDOMNESS.unbroken
  if (isOneToken && isGenerated(value.replace(/=+$/, ''), needed)) return [[offset + from, offset + to]]
  return [...text.matchAll(PIECE)]
    .filter(([piece]) => isGenerated(piece, MIN_RANDOMNESS.unbroken))
    .map(({ 0: piece, index }) => [offset + index, offset + index + piece.length])
}

function withoutSurroundings(text: string): Span {
  const from = BEFORE_VALUE.exec(text)![0].length
  let to = text.length
  while (to > from && AFTER_VALUE.includes(text[to - 1]!)) to--
  return [from, to]
}

function isPassword(text: string): boolean {
  const { password, passwordWithoutDigits } = MIN_RANDOMNESS
  return hasBothCases(text) && isGenerated(text, /\d/.test(text) ? password : passwordWithoutDigits)
}

function hasBothCases(text: string): boolean {
  return /[a-z]/.test(text) && /[A-Z]/.test(text)
}

function isGenerated(text: string, neededBits: number): boolean {
  return (
    text.length >= MIN_LENGTH &&
    randomnessOf(text) >= neededBits &&
    new Set(text.slice(0, 1000)).size >= MIN_DIFFERENT_CHARACTERS
  )
}
