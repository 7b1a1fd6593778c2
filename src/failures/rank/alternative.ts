/** Gives the first FAIL line its runner-up, unless a tool reported it or it won by far. */
import type { Candidate } from '../candidate.js'
import { scoreOf, type Choice, type Decision } from '../choice.js'
import { isProgress, isWrapper } from './kinds.js'
import { openingOf } from './survey.js'

/** The runner-up scores at most this much below the winner, and at least this much in all. */
const MAX_GAP = 4
const MIN_SCORE = -1
const COMPARED_LENGTH = 80

export function addAlternative(choice: Choice): void {
  const [first] = choice.shown
  if (first?.confidence !== 'guess' && first?.confidence !== 'wrapper') return
  const guesses = choice.shown.filter(({ confidence }) => confidence === first.confidence)
  const least = Math.max(MIN_SCORE, Math.max(...guesses.map(scoreOf)) - MAX_GAP)
  const isRival = (it: Decision): boolean =>
    scoreOf(it) > least &&
    !isWrapper(it) &&
    !isProgress(it) &&
    !guesses.some((shown) => saysTheSame(shown, it))
  first.alternative = choice
    .open('guess')
    .toSorted((a, b) => scoreOf(b) - scoreOf(a))
    .find(isRival)
}

/** Whether one quotes the other, or both begin with the same words, such as `Downloading `. */
function saysTheSame(shown: Candidate, other: Candidate): boolean {
  const holds = (a: Candidate, b: Candidate): boolean => a.words.includes(b.message.slice(0, COMPARED_LENGTH))
  return holds(shown, other) || holds(other, shown) || openingOf(shown) === openingOf(other)
}
