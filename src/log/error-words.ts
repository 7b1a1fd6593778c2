/**
 * The one definition of a line that sounds like an error, whatever tool printed it.
 *
 *     stated     src/a.c:3:1: error: unknown type name
 *     mentioned  retrying the failed request
 *     none       ✓ throws an error on bad input
 */
import type { KeywordSet } from './keywords.js'
import { anyOf } from './regex.js'

export type ErrorTone = 'stated' | 'mentioned' | 'none'

/** A line whose tone is not `none` nearly always holds one of these. */
export const ERROR_KEYWORDS: KeywordSet = [
  ...['error', 'err!', 'fail', 'fatal', 'panic', 'exception', 'traceback', 'assert', 'expected', 'not ok'],
  ...['not found', 'no such', 'undefined', 'cannot', 'could not', 'unable to', 'denied', 'refused'],
  ...['timed out', 'segmentation', 'aborted', 'killed', 'crash', 'invalid', 'mismatch', 'missing'],
  ...['violation', '✗', '✘', '✕', '✖', '×', '❌', '●', '[-] ', '\ndiff ', '\n@@ ', '\nE  '],
]

/** Keeps `error.go`, `-Werror` and `on_failure` from counting as words. */
function wholeWords(words: string[], flags = ''): RegExp {
  return new RegExp(`(?<![\\w/.\\\\-])(?:${words.join('|')})(?![\\w/=-]|\\.\\w)`, flags)
}

const STATED = anyOf(
  // A label: `error:`, `error TS2304:`, `error[E0308]:`, `[error]`.
  /\b(?:[Ee]rror|[Ff]atal|panic|Failure|Failed)(?: ?[A-Z]{0,3}\d+|\[\w+\])?:|\[(?:error|fail)\]/,
  // An exception or a crash.
  /[a-z](?:Error|Exception)(?::|$| \()|^Traceback|panicked at/,
  // A failed test, or its values.
  /^\s*not ok |^E {2,}\S|[✗✘✕✖❌●]|^\s*\[-\] |\.\.\. ?[Ff]ailed$/,
  /^\s*(?:[Ee]xpected|Actual|Received) *:/,
  wholeWords(['ERROR', 'FAIL', 'FAILED', 'FAILURES?', 'FATAL', 'Segmentation fault']),
)
const MENTIONED = wholeWords(
  [
    ...['errors?', 'errored', 'err!', 'fail(?:ed|s|ures?|ing)?', 'fatal', 'exception', 'panic', 'assert\\w*'],
    ...['(?:un)?expected', 'not found', 'no such', 'undefined', 'cannot', 'could not', 'unable to', 'denied'],
    ...[
      'refused',
      'timed out',
      'aborted',
      'killed',
      'crashed',
      'invalid',
      'mismatch',
      'missing',
      'violat\\w+',
    ],
    ...["can't", "couldn't", 'unknown', 'aborting', 'exceed\\w+', 'forbidden', 'unauthorized', 'out of date'],
    ...['not (?:set|met|allowed|defined|formatted|sorted)', 'does not', 'must', 'but (?:was|got|found)'],
    'no tests (?:were )?found',
  ],
  'i',
)
const DIFF_HEADER = /^(?:diff |@@ |--- |\+\+\+ )/
const ZERO_COUNT = /\b(?:0|no) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)[:=] ?0\b/gi

const PASSED_TEST = anyOf(
  // A mark or a word before the name.
  /^\s*(?:[✓✔√]|\[\+\] |ok\b|(?:PASS|XFAIL)\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT))/,
  /^\s*\[ *(?:OK|RUN|PASSED|SKIPPED) *\]/,
  // A word after the name.
  /(?:\.\.\. ?|\s)(?:ok|OK|PASS(?:ED)?|SKIP(?:PED)?|XFAIL)(?:$|\s+[[(])/,
  /\bpassed \(|\bskipped: |[✓✔] [Pp]assed| \(ignored\)$| XFAIL /,
)
/** Lines that hold words of failure only by the way. */
const INCIDENTAL = anyOf(
  // A stack frame.
  /^(?:\[\w+\])?\s+at \S/,
  // A configure script's probe.
  /^(?:checking |-- (?:Looking for|Performing Test) )/,
  // A command that `set -x` echoes.
  /^\+{1,4} ?(?:echo|local|export|test|grep|trap|'\['|\[\[|:) /,
)
const STRONG_WORD = /\b(?:error|fail|fatal|panic|assert|expected)|Error\b|Exception\b|ERROR|FAIL|FATAL/

/** Whether a line states an error, only uses one of its words, or does neither. */
export function errorToneOf(text: string): ErrorTone {
  const isStated = STATED.test(text)
  const hasWord = MENTIONED.test(text)
  if (!isStated && !hasWord && !DIFF_HEADER.test(text)) return 'none'
  if (isPassedTest(text) || INCIDENTAL.test(text)) return 'none'
  if (hasWord && !MENTIONED.test(text.replace(ZERO_COUNT, ''))) return 'none'
  return isStated ? 'stated' : 'mentioned'
}

/** Quicker than `errorToneOf` on lines that state none. */
export function statesError(text: string): boolean {
  return STATED.test(text) && errorToneOf(text) === 'stated'
}

/** Also a test that was skipped, or that is only starting. */
export function isPassedTest(text: string): boolean {
  return PASSED_TEST.test(text)
}

/** Where the first strong word of failure stands in a text, or -1. */
export function errorWordIndex(text: string): number {
  return text.search(STRONG_WORD)
}
