import type { Candidate } from '../candidate.js'
import { saysItCarriesOn } from '../text/wording.js'
import type { Rule } from '../choice.js'
import type { GuessShape } from '../format.js'

const SURVIVABLE: (GuessShape | undefined)[] = ['shell-error', 'trace', 'traceback', 'error', 'mention']

export const carriedOn: Rule = {
  name: 'carried-on',
  reason: 'It, or the next line, says that the program carried on.',
  apply(choice) {
    const survived = new Set(choice.record.eventsOf('carried-on').map(({ candidate }) => candidate))
    const isSurvived = (guess: Candidate): boolean =>
      guess.shape === 'line'
        ? saysItCarriesOn(guess.message)
        : survived.has(guess) && SURVIVABLE.includes(guess.shape)
    choice.drop(choice.open('guess').filter(isSurvived))
  },
}
