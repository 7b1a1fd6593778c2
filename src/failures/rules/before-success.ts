import type { Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'

export const beforeSuccess: Rule = {
  name: 'before-success',
  reason: 'A later line says that its program succeeded, and the failure came after that.',
  apply(choice) {
    const guesses = choice.open('guess')
    const successes = choice.record.eventsOf('success')
    const failures = choice.open('wrapper').map(({ span }) => span.from)
    const lastTrouble = Math.max(
      failures.at(-1) ?? 0,
      choice.open('reported').at(-1)?.span.from ?? 0,
      guesses.findLast(({ shape }) => shape !== 'line')?.span.from ?? 0,
    )
    const isCleared = ({ span, shape, tests }: Candidate): boolean => {
      const failedAt = failures.find((line) => line >= span.from) ?? Infinity
      const between = successes.filter(({ line }) => line > span.from && line < failedAt)
      // A runner may be told to fail on its warnings about tests, after totals that say OK.
      const success = between[shape === 'warning' && tests.size > 0 ? 1 : 0]
      if (!success) return false
      // If nothing goes wrong after it, the success may be of one part only. The ranker weighs that.
      return !choice.hasFailed || lastTrouble > success.line || span.from > (success.testsFrom ?? Infinity)
    }
    choice.drop(guesses.filter(isCleared))
  },
}
