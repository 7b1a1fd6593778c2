/**
 * Lines that sound like an error, whatever tool printed them. Each term includes the one before:
 *
 *     ERROR_LABEL   error: unknown type name
 *     STATED_ERROR  src/a.c:3:1: error: unknown type name
 *     ERROR_WORDS   retrying the failed request
 */
import { Term } from '../term.js'
import { PLAIN_FAULT } from './faults.js'
import { ECHOED_COMMAND, INCIDENTAL } from './routine.js'
import { PASSED_TEST } from './success.js'
import { DEBUG_OUTPUT, TOLERATED, WARNING } from './tolerated.js'

/** A line with `ERROR_WORDS` or an `ASSERTION` nearly always holds one of these, so others need not be decoded. */
export const ERROR_KEYWORDS = [
  ...['error', 'err!', 'fail', 'fatal', 'panic', 'exception', 'traceback', 'assert', 'expected', 'not ok'],
  ...['not found', 'no such', 'undefined', 'cannot', 'could not', 'unable to', 'denied', 'refused'],
  ...['timed out', 'segmentation', 'aborted', 'killed', 'crash', 'invalid', 'mismatch', 'missing'],
  ...['violation', '✗', '✘', '✕', '✖', '×', '❌', '●', '[-] ', '\ndiff ', '\n@@ ', '\nE  '],
]

/** The name of a program may stand before a label, as in `gcc: error:`. */
const PROGRAM = /^(?:[\w./+-]{1,60}(?: ?\(\d+\))?: )?/
const label = ({ source }: RegExp): RegExp => new RegExp(`${PROGRAM.source}(?:${source})(?= +\\S)`)

/** A line that opens with a label, so that the rest of it is a message. */
export const ERROR_LABEL = new Term({
  words: [
    label(/\[?(?:(?:\w+ ){0,2}error|fatal|critical|panic|err)\]?(?:\[\w+\])?(?:[:!]| -|(?<=\]))/),
    label(/error [\w@]{1,30}[/-][\w/-]{1,60}:/), // with the name of a rule
    label(/\[\w{1,60}(?:error|exception)\]/),
    label(/e:/), // apt, Kotlin
    label(
      /\[?(?:erro|errore|erreur|fehler|błąd|hata|lỗi|ошибка|помилка|错误|錯誤|エラー|오류)(?: ?[:!]|\])(?! *0$)/,
    ),
  ],
  patterns: [
    /^\*\* \(/, // Elixir
    /^(?:\S+ ){0,3}(?:\[ {0,4})?(?:ERROR|FATAL|CRITICAL)\]?:? +\S/, // a logger's level
    /^[\w.$\\:]{0,200}(?:Error|Exception|Failure|Failed|Errno::)\w{0,12}(?: \[\w+\]| \(\w+\))? ?: +(?!0$)\S/, // a type
  ],
  yes: [],
  no: ['Fehler: 0', 'DeprecationWarning: use b instead'],
})

export const STATED_ERROR = new Term({
  patterns: [
    /\b(?:[Ee]rror|[Ff]atal|panic|Failure|Failed)(?: ?[A-Z]{0,3}\d+|\[\w+\])?:(?! *0\b)|\[(?:error|fail)\]/, // a label
    /[a-z](?:Error|Exception)(?::|$| \()|^Traceback|panicked at|Segmentation fault/, // an exception or a crash
    /^\s*not ok |^E {2,}\S|[✗✘✕✖❌●]|^\s*\[-\] |\.\.\. ?[Ff]ailed$/, // a failed test
    /^\s*(?:[Ee]xpected|Actual|Received) *:/, // its values
    /(?<![\w/.\\-]|\b0 )(?:ERROR|FAIL(?:ED|URES?)?|FATAL)(?![\w/=-]|\.\w|: *0\b)/, // a word in capitals
  ],
  includes: [ERROR_LABEL],
  unless: [PASSED_TEST, INCIDENTAL],
  yes: [],
  no: ['✓ throws a TypeError: on bad input', 'Failed: 0'],
})

export const ERROR_WORDS = new Term({
  words: [
    /(?<!\b(?:0|no|without) )(?:errors?|errored|err!|fail(?:ed|s|ures?|ing)?)(?!=|: *0\b)/, // but not a count of none
    /fatal|exception|panic/,
    /abort(?:ed|ing)|killed|crashed/,
    /cannot|can't|could(?: not|n't)|unable to/,
    /does not|must/,
  ],
  includes: [STATED_ERROR, PLAIN_FAULT],
  unless: [PASSED_TEST, INCIDENTAL],
  yes: [],
  no: ['Found 0 errors', 'compiling error.go with -Werror'],
})

/** Words of error that nothing on the line takes back. */
export const COMPLAINT = new Term({
  includes: [ERROR_WORDS],
  unless: [WARNING, DEBUG_OUTPUT, TOLERATED, ECHOED_COMMAND],
  yes: ['The upload failed'],
  no: ['warning: could not remove the lock', 'The upload failed, retrying'],
})

/** The words of a check. Programs use them for checks that pass, too. */
export const ASSERTION = new Term({
  words: [/assert\w*|expect\w*/],
  unless: [PASSED_TEST, INCIDENTAL],
  yes: [],
  no: ['✓ returns the expected total'],
})

/** Where the first strong word of failure stands in a text, or -1. A long line is cut around it. */
export function errorWordIndex(text: string): number {
  return text.search(/\b(?:error|fail|fatal|panic|assert|expected)|Error\b|Exception\b|ERROR|FAIL|FATAL/)
}
