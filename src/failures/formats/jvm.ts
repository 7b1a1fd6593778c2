/** What Maven and Gradle have in common. */
import { anyOf } from '../../log/regex.js'
import { RECAP, type Finding, type Reading } from '../format.js'

/** Maven's and Gradle's messages that only sum up what a compiler or test runner has reported above. */
export const ONLY_SUMS_UP = anyOf(
  /failing tests|[tT]est failures|Compilation (?:fail|error)/,
  /Checkstyle rule violations|finished with non-zero exit value/,
)

/** A build tool's closing error. What follows it repeats the failures above. */
export function closingError(finding: Finding): Reading {
  const isWrapper = ONLY_SUMS_UP.test(finding.message)
  return {
    findings: [isWrapper ? { ...finding, confidence: 'wrapper' } : { ...finding, guess: 'tool-message' }],
    signals: [{ kind: 'section', name: RECAP }],
  }
}
