import type { Rule } from '../choice.js'
import { wordsOf } from '../fingerprint.js'
import { onlyPassesOn } from '../ranker/cues.js'

export const wrapperYields: Rule = {
  name: 'wrapper-yields',
  reason: 'It says that a program it ran failed. That program may have said why, so this is only a guess.',
  apply(choice) {
    for (const candidate of choice.open('reported')) {
      if (candidate.tests.size > 0 || candidate.failsRun) continue
      if (onlyPassesOn(wordsOf(candidate))) choice.demote(candidate, 'doubted-report')
    }
  },
}
