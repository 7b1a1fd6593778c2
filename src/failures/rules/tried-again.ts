import { surePlace, type Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'
import { FAULT_CUES } from '../ranker/cues.js'

/** Tests and linters may quote statuses too, and each of theirs is a failure of its own. */
const isAnswer = (guess: Candidate): boolean =>
  guess.tests.size === 0 && !surePlace(guess) && FAULT_CUES['http-status'].test(guess.message)

const withoutStatus = ({ message }: Candidate): string => message.replace(/\b[45]\d\d\b/, '')

export const triedAgain: Rule = {
  name: 'tried-again',
  reason: 'The same request was made again, and got another answer.',
  apply(choice) {
    const answers = choice.open('guess').filter(isAnswer)
    const lastAnswers = new Map(answers.map((answer) => [withoutStatus(answer), answer.message]))
    choice.drop(answers.filter((answer) => lastAnswers.get(withoutStatus(answer)) !== answer.message))
  },
}
