/**
 * What a line is to someone who wants to know why a command failed. Each kept line gets one role:
 *
 *     error    src/a.c:3:1: error: unknown type name
 *     mention  retrying after the failed request
 *     routine  ✓ adds two numbers
 *     frame        at total (src/cart.js:12:3)
 *     script   ##[group]Run npm test
 */
import { ASSERTION, ERROR_WORDS, STATED_ERROR } from '../lines/vocabulary/errors.js'
import { isLibraryFrame, STACK_FRAME } from '../lines/vocabulary/library.js'
import { PROGRESS, STOCK_ADVICE } from '../lines/vocabulary/routine.js'
import { PASSED_TEST } from '../lines/vocabulary/success.js'

export type Role = 'error' | 'mention' | 'plain' | 'script' | 'frame' | 'library-frame' | 'routine' | 'blank'

/** What a tool puts before each of its lines: `[INFO] `, `npm error `, BuildKit's `#7 1.23 `. */
const MARGIN = /^(?:\[\w+\]|npm (?:ERR!|error)|#\d+ \d+\.\d+)(?: |$)/

export function roleOf(text: string): Role {
  const words = text.replace(MARGIN, '')
  if (!/[^\s=*_#~^|-]/.test(words)) return 'blank'
  if (PASSED_TEST.test(words) || STOCK_ADVICE.test(words)) return 'routine'
  if (isLibraryFrame(words)) return 'library-frame'
  if (STATED_ERROR.test(text)) return 'error'
  if (mentionsError(text)) return 'mention'
  if (STACK_FRAME.test(words)) return 'frame'
  return PROGRESS.test(words) ? 'routine' : 'plain'
}

export const mentionsError = (text: string): boolean => ERROR_WORDS.test(text) || ASSERTION.test(text)

/** Indentation, seen through a margin, or through pytest's `E` and the like. */
export function depthOf(text: string): number {
  return /^(?:[=#E>|│](?= ))?\s*/.exec(text.replace(MARGIN, ''))![0].replaceAll('\t', '    ').length
}

/** How GitHub's runner names the job, before its first step. */
export const JOB_TITLE = 'Complete job name: '

/** Such as `src/a.c:3`, `A.cs(3,7)` or `line 3`, but not `example.com:443`. */
export const hasLocation = (text: string): boolean =>
  /\w\.(?!com:|org:|net:|io:)[A-Za-z]\w{0,5}(?::\[?\d|\(\d)|\bline \d/.test(text)
