/** A tally is a line of nothing but counts, such as `Tests: 1 failed, 4 passed`. Any new test changes it. */
import { anyWording } from '../../log/regex.js'

/** A word counts in the singular too. */
export const TALLY_WORDS = new Set(
  [
    'tests subtests suites files items examples specs assertions snapshots runs workers', // what is counted
    'pass passed passing ok fail failed failing failures errors problems warnings', // how it went
    'cancelled skips skipped pending todo ignored deselected xfailed filtered out measured total already formatted would be reformatted',
    'ran running collecting collected selected found checked source result finished looks like you', // the sentence around them
    'time estimated ms s in of from using info no fixes applied',
  ].flatMap((words) => words.split(' ')),
)
const MAX_LENGTH = 200
const FAILURES_COUNTED = new RegExp(
  anyWording(
    /\b(\d+) (?:\w+ )?(?:fail|error|problem|warning)/, // `3 tests failed`
    /(?:fail(?:ed|ures)?|errors|cancelled)[:= (]+(\d+)\b(?! (?!test)[a-z])/, // `Errors: 2`, but not `failed: 2 passed`
  ),
  'gi',
)

export function isTally(text: string): boolean {
  // Unicode takes the `ℹ` before node:test's totals for a letter.
  const words = text.length <= MAX_LENGTH && /\d/.test(text) && text.toLowerCase().match(/[^\P{L}ℹ]+/gu)
  return Boolean(words && words.every((word) => TALLY_WORDS.has(word) || TALLY_WORDS.has(`${word}s`)))
}

/** The failures that a line counts, if it is a tally. A script may put a limit on warnings, so they count too. */
export function failuresCountedIn(text: string): number {
  const counts = isTally(text) ? [...text.matchAll(FAILURES_COUNTED)] : []
  return counts.reduce((sum, [, before, after]) => sum + Number(before ?? after), 0)
}
