import { surePlace } from '../candidate.js'
import type { Rule } from '../choice.js'
import { wordsOf } from '../fingerprint.js'
import { CUES } from '../ranker/cues.js'

export const saysLittle: Rule = {
  name: 'says-little',
  reason: 'It names no test, no place and no fault. Another line may, so this is only a guess.',
  apply(choice) {
    for (const candidate of choice.open('reported')) {
      if (candidate.tests.size > 0 || candidate.failsRun || surePlace(candidate)) continue
      const words = wordsOf(candidate)
      if (CUES.vague.test(words) || CUES['few-words'].test(words)) choice.demote(candidate, 'doubted-report')
    }
  },
}
