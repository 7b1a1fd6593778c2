/** Gives the first FAIL line its runner-up, unless a tool reported it or it won by far. */
import type { Candidate } from '../candidate.js'
import { scoreOf, type Choice, type Decision } from '../choice.js'
import { openingOf, isWrapper } from './survey.js'

/** The runner-up scores at most this much below the winner, and at least this much in all. */
const MAX_GAP = Number(process.env.GAP ?? 4)
const MIN_SCORE = Number(process.env.MIN ?? -1)
const COMPARED_LENGTH = 80

export function addAlternative(choice: Choice): void {
  const [first] = choice.shown
  if (first?.confidence !== 'guess' && first?.confidence !== 'wrapper') return
  const guesses = choice.shown.filter(({ confidence }) => confidence === first.confidence)
  const least = Math.max(MIN_SCORE, Math.max(...guesses.map(scoreOf)) - MAX_GAP)
  const isRival = (it: Decision): boolean =>
    scoreOf(it) > least && !isWrapper(it) && !guesses.some((shown) => saysTheSame(shown, it))
  first.alternative = choice
    .open('guess')
    .toSorted((a, b) => scoreOf(b) - scoreOf(a))
    .find(isRival)
}

/** Whether a guess that is shown already holds what another says, or is one of a series with it. */
function saysTheSame(shown: Candidate, other: Candidate): boolean {
  return (
    shown.words.includes(other.message.slice(0, COMPARED_LENGTH)) ||
    (!process.env.NOOPEN && openingOf(shown) === openingOf(other))
  )
}
