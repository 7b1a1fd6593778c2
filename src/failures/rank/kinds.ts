/** Classifies candidates as errors, wrappers, hints and so on, by the vocabulary and by their shapes and tests. */
import { ACTIVITY, HARMLESS_NOTICE, HINT, WORKAROUND } from '../../lines/vocabulary/asides.js'
import { ERROR_WORDS } from '../../lines/vocabulary/errors.js'
import { FAULT, HTTP_ERROR } from '../../lines/vocabulary/faults.js'
import { STOCK_ADVICE } from '../../lines/vocabulary/routine.js'
import { SUCCESS } from '../../lines/vocabulary/success.js'
import { TOLERATED, WARNING } from '../../lines/vocabulary/tolerated.js'
import { isWrapperLine, VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import { surePlace, type Candidate } from '../candidate.js'
import type { GuessShape } from '../format.js'

const MILD_SHAPES: (GuessShape | undefined)[] = ['line', 'warning', 'summary', 'file', 'mention']

/** Such as `Command failed with exit code 1`, unless a test or a diff quotes that. */
export function isWrapper({ tests, words, shape }: Candidate): boolean {
  return tests.size === 0 && shape !== 'diff' && isWrapperLine(words)
}

/** Advice such as `Try --help`. Stock advice beside a fault is none: Maven ends real errors with `-> [Help 1]`. */
export function isHint(it: Candidate): boolean {
  const { words } = it
  // A linter's row may be worded as advice: `a.js:3: Use isNaN to compare`.
  return (HINT.test(words) && !surePlace(it)) || (STOCK_ADVICE.test(words) && !FAULT.test(words))
}

export function isWarning({ shape, trigger }: Candidate): boolean {
  return shape === 'warning' || (shape !== undefined && WARNING.test(trigger.text.slice(0, 100)))
}

/** Such as `GET /a returned 404`. One with a test or a place is left out, since it is a failure of its own. */
export function isHttpError(guess: Candidate): boolean {
  return guess.tests.size === 0 && !surePlace(guess) && HTTP_ERROR.test(guess.words)
}

/** A wrapper, a hint or `Some checks failed`: it is printed because of an error above it. */
function isFollowUp(it: Candidate): boolean {
  if (it.tests.size > 0 || it.shape === 'diff') return false
  const isGuessedHint = it.shape !== undefined && isHint(it)
  return isWrapper(it) || isGuessedHint || (VAGUE_ERROR.test(it.words) && !FAULT.test(it.words))
}

/** Such as `error: no token` or `cannot open a.txt`, but no warning and no plain line. */
export function isError(it: Candidate): boolean {
  const isMild = MILD_SHAPES.includes(it.shape) && !(it.shape === 'mention' && FAULT.test(it.words))
  return !isMild && !isFollowUp(it) && !isWarning(it)
}

/** An error or a warning, but no wrapper, hint, count or plain line. */
export function isComplaint(it: Candidate): boolean {
  const { shape, words } = it
  return (
    !isFollowUp(it) && (shape === 'mention' ? FAULT.test(words) : shape !== 'line' && shape !== 'summary')
  )
}

/** An error, or a plain line that names a fault, such as `the cache is stale`. */
export function isFault(it: Candidate): boolean {
  const isMild = isWarning(it) || HARMLESS_NOTICE.test(it.words) || /\bwarnings\b/i.test(it.words)
  return (isComplaint(it) || (FAULT.test(it.words) && !isFollowUp(it))) && !isMild
}

/** Such as `Building the site` or `Done`. But a script says `Uploading logs` because it has failed. */
export function isProgress({ shape, words }: Candidate): boolean {
  if (shape !== 'line' || /\b(?:logs?|diagnostics)\b/i.test(words)) return false
  return (ACTIVITY.test(words) || SUCCESS.test(words)) && !FAULT.test(words) && !ERROR_WORDS.test(words)
}

/** Such as `no seed yet, creating one`, which takes back the error above it. */
export function isWorkaround(it: Candidate): boolean {
  const { words } = it
  return (WORKAROUND.test(words) || TOLERATED.test(words)) && !VAGUE_ERROR.test(words) && !isWrapper(it)
}
