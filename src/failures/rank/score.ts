/** A candidate's score is the sum of its features' values, each times its weight. The exit code alone scores zero. */
import type { Candidate } from '../candidate.js'
import type { Decision } from '../choice.js'
import { positionFeatures } from './position.js'
import { doubtsAbout, reportFeatures } from './reports.js'
import type { Survey } from './survey.js'
import { WEIGHTS } from './weights.js'
import { wordFeatures } from './words.js'

/** Sets a candidate's ranking. A report that is in doubt becomes a guess. */
export function score(decision: Decision, survey: Survey): void {
  const doubts = decision.confidence === 'reported' ? doubtsAbout(decision, survey) : {}
  const isDoubted = Object.values(doubts).includes(true)
  if (isDoubted) decision.confidence = 'guess'
  const features =
    decision.confidence === 'guess'
      ? { ...doubts, ...guessFeatures(decision, survey) }
      : reportFeatures(decision, survey)
  const present = Object.entries(features).filter(([, value]) => value)
  const values = present.map(([name, value]): [string, number] => [name, Number(value)])
  const score = values.reduce((sum, [name, value]) => sum + value * (WEIGHTS[name] ?? 0), 0)
  decision.ranking = { score, features: values }
}

function guessFeatures(guess: Candidate, survey: Survey): Record<string, boolean | number> {
  return {
    [`shape:${guess.shape ?? 'report'}`]: true,
    // The words of a diff are the file's, not the check's.
    ...(guess.shape !== 'diff' && wordFeatures(guess)),
    ...positionFeatures(guess, survey),
  }
}
