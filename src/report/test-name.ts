// `expected true, got false` could come from any test, so a FAIL line with such a message names its test.
import { shorten } from '../log/clip.js'
import { isComparison } from './causes.js'
import { distinctiveWords } from './message-shape.js'
import type { Failure } from './report.js'

const MAX_NAME = 80
/** A message with this many distinctive words explains itself. */
const ENOUGH_WORDS = 4
/** A longer message is mostly data, and may be cut before it makes its point. */
const LONG_MESSAGE = 200
/** What runners put between a test's file, its suites and its name. */
const SEPARATOR = /( [›>] |(?<=\.\w+)::)/
const PATH = /^(?:[^\s/]*\/)+[\w.-]+\.[a-z]{1,4}$/
const FILE_OR_PROJECT = /^\S+\.[a-z]{1,4}(?::\d+){0,2}$|^\[[^\]]+\]$/

/** The name of a failure's first test, if its message neither explains itself nor names that test. */
export function testToName(failure: Pick<Failure, 'file' | 'type' | 'message' | 'tests'>): string | null {
  const { file, message, tests } = failure
  if (tests[0] === undefined) return null
  const isBland =
    isComparison(failure) || /time(?:d )?out/i.test(message) || distinctiveWords(message) < ENOUGH_WORDS
  if (file !== null && !isBland && message.length < LONG_MESSAGE) return null
  const parts = tests[0].split(SEPARATOR)
  let name = parts.pop() ?? ''
  if (message.includes(name) || name === file || PATH.test(name)) return null
  // The suites around it are added from the innermost, while there is room.
  while (parts.length > 0) {
    const [suite = '', separator = ''] = parts.splice(-2)
    if (FILE_OR_PROJECT.test(suite) || (suite + separator + name).length > MAX_NAME) break
    name = suite + separator + name
  }
  if (name.length <= MAX_NAME) return name
  // A title in words ends with the test's own name. One in code ends with its arguments.
  return /^\S+[[(]/.test(name)
    ? shorten(name, MAX_NAME)
    : `…${Array.from(name)
        .slice(1 - MAX_NAME)
        .join('')}`
}
