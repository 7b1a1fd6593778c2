import type { Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'

export const listedAsFailed: Rule = {
  name: 'listed-as-failed',
  reason: 'Its test may have expected this, but the runner lists that test as failed.',
  apply(choice) {
    const keysOf = ({ tool, tests }: Candidate): string[] =>
      [...tests.keys()].map((title) => `${tool} ${title}`)
    const failed = new Set(choice.open('listed').flatMap(keysOf))
    for (const guess of choice.open('guess')) {
      if (keysOf(guess).some((key) => failed.has(key))) choice.promote(guess)
    }
  },
}
