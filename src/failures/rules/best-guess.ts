import { surePlace, type Candidate } from '../candidate.js'
import type { Choice, Rule } from '../choice.js'
import { wordsOf } from '../fingerprint.js'
import type { GuessShape } from '../format.js'
import { onlyPassesOn } from '../ranker/cues.js'
import { featuresOf } from '../ranker/features.js'
import { scoreOf } from '../ranker/score.js'

/** Tools list these, at most this many lines apart, so the best one brings the others. */
const LIST_GAPS: Partial<Record<GuessShape, number>> = {
  'test-report': Infinity,
  'test-title': 200,
  'located-error': 60,
  'ignored-error': 60,
  warning: 60,
  crossed: 20,
  diff: 5,
  file: 2,
}
/** One that scores this much below the best is not of its list. */
const LIST_MARGIN = 5.5
const MAX_COMPARED = 100

export const bestGuess: Rule = {
  name: 'best-guess',
  reason: 'The ranker scores it highest and above zero, or it is in one list with the guess that it does.',
  apply(choice) {
    const guesses = choice.open('guess').sort((a, b) => a.span.from - b.span.from)
    const scores = score(guesses, choice)
    const best = guesses.reduce<Candidate | undefined>(
      (top, guess) => (scores.get(guess)! > (top ? scores.get(top)! : 0) ? guess : top),
      undefined,
    )
    if (!best) return
    // What a build says after `BUILD FAILED` is not in one list with the warnings above that.
    const verdict = choice.open('wrapper').findLast(({ span }) => span.from < best.span.from)
    const from = best.shape === 'warning' ? (verdict?.span.from ?? 0) : 0
    const peers = guesses.filter(
      (guess) =>
        guess.shape === best.shape &&
        guess.span.from >= from &&
        scores.get(guess)! > scores.get(best)! - LIST_MARGIN,
    )
    const saysWhy = (guess: Candidate): boolean => guess === best || !onlyPassesOn(wordsOf(guess))
    choice.show(listAround(best, peers.filter(saysWhy), choice))
  },
}

function score(guesses: Candidate[], choice: Choice): Map<Candidate, number> {
  const { record, known } = choice
  const features = featuresOf(guesses, {
    isInBaseline: known.isInBaseline,
    // With no checkout to ask, the log's word is taken.
    isTracked: guesses.some(known.isTracked) ? known.isTracked : (guess) => surePlace(guess) !== undefined,
    exitCode: choice.exitCode,
    firstLine: record.step.outputStart,
    lastLine: record.lastWords[0]?.number ?? record.step.outputEnd,
    wrappers: choice.open('wrapper').map(({ span }) => span.from),
    passedTests: record.passedTests,
    successes: record.eventsOf('success').map(({ line }) => line),
  })
  return new Map(
    guesses.map((guess, index) => [guess, choice.score(guess, scoreOf(features[index]!), features[index]!)]),
  )
}

function listAround(best: Candidate, peers: Candidate[], { known }: Choice): Candidate[] {
  const maxGap = LIST_GAPS[best.shape!]
  if (maxGap === undefined) return [best]
  const isNear = (index: number): boolean =>
    (peers[index + 1]?.span.from ?? NaN) - (peers[index]?.span.to ?? NaN) <= maxGap
  let first = peers.indexOf(best)
  let last = first
  while (isNear(first - 1)) first--
  while (isNear(last)) last++
  const isPlaced = known.isTracked(best) ? known.isTracked : surePlace(best) ? surePlace : () => true
  const list = peers.slice(first, last + 1).filter((guess) => isPlaced(guess))
  return list.length > MAX_COMPARED ? list : list.filter((guess) => !list.some((it) => restates(it, guess)))
}

/** A tool may name a failure as it goes, and again at the end with more said. */
function restates(later: Candidate, earlier: Candidate): boolean {
  const [a, b] = [later.places[0], earlier.places[0]]
  const saysMore = later.message.startsWith(`${earlier.message} `)
  return saysMore && a !== undefined && a.path === b?.path && a.line === b.line
}
