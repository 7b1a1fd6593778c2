// How every rendering says that a failure is only a guess.
import { shorten } from '../log/clip.js'
import type { Cause } from './causes.js'
import type { Alternative } from './report.js'
import { placeOf, singleLine } from './text.js'

export const BEST_GUESS = 'Best guess'
const MAX_ALTERNATIVE = 200

/**
 * The mark of each cause, or ''. Guesses in a row share one mark, so that a long list does not repeat it: the
 * first of four gets `Best guess, as are the next 3`.
 */
export function guessMarks(causes: readonly Cause[]): string[] {
  const isGuess = (index: number): boolean => causes[index]?.[0].confidence === 'guess'
  return causes.map((_, index) => {
    if (!isGuess(index) || isGuess(index - 1)) return ''
    let following = 0
    while (isGuess(index + following + 1)) following++
    if (following === 0) return BEST_GUESS
    return `${BEST_GUESS}, as ${following === 1 ? 'is the next' : `are the next ${following}`}`
  })
}

/** Such as `log line 88`, or '' if it is not known. */
export function logLineOf({ logLine }: Alternative): string {
  return logLine === null ? '' : `log line ${logLine}`
}

/** Such as `Or (src/a.js:3): no such key`. Without a file it names the line of the log. */
export function alternativeLine(alternative: Alternative): string {
  const where = alternative.file === null ? logLineOf(alternative) : placeOf(alternative)
  return `Or${where && ` (${where})`}: ${shorten(singleLine(alternative.message), MAX_ALTERNATIVE)}`
}
