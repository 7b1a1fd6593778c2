import { CARRIES_ON } from '../../lines/vocabulary/tolerated.js'
import { isBareReport, type Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'
import type { GuessShape } from '../format.js'

const SURVIVABLE: (GuessShape | undefined)[] = ['shell-error', 'trace', 'traceback', 'error', 'mention']

export const carriedOn: Rule = {
  name: 'carried-on',
  reason: 'It, or the next line, says that the program carried on. A report stays as a guess.',
  apply(choice) {
    const survived = new Set(choice.record.eventsOf('carried-on').map(({ candidate }) => candidate))
    // A loop that waits prints its error many times before it goes on.
    const survivedUpTo = new Map([...survived].map(({ message, span }) => [message, span.from]))
    const isSurvived = ({ shape, message, span }: Candidate): boolean =>
      shape === 'line'
        ? CARRIES_ON.test(message)
        : span.from <= (survivedUpTo.get(message) ?? 0) && SURVIVABLE.includes(shape)
    choice.drop(choice.open('guess').filter(isSurvived))
    for (const report of choice.open('reported')) {
      if (survived.has(report) && isBareReport(report)) choice.demote(report, 'ignored-error')
    }
  },
}
