import type { Rule } from '../choice.js'
import { lastError } from './last-error.js'

const MAX_LINES_BETWEEN = 100

export const testBeforeCrash: Rule = {
  name: 'test-before-crash',
  reason: 'A test failed just before the script that ran it crashed, so it counts as reported too.',
  apply(choice) {
    const reported = choice.open('reported')
    const [crash] = reported
    if (!crash || !choice.hasFailed || !reported.every((it) => choice.wasAmendedBy(lastError, it))) return
    for (const guess of choice.open('guess')) {
      const linesBetween = crash.span.from - guess.span.to
      if (guess.shape === 'test-report' && linesBetween > 0 && linesBetween <= MAX_LINES_BETWEEN)
        choice.promote(guess)
    }
  },
}
