/** The features that a candidate has by what it says. */
import { HARMLESS_NOTICE, WORKAROUND } from '../../lines/vocabulary/asides.js'
import { ERROR_WORDS, STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { FAULT, HTTP_ERROR } from '../../lines/vocabulary/faults.js'
import { INCIDENTAL } from '../../lines/vocabulary/routine.js'
import { SUCCESS } from '../../lines/vocabulary/success.js'
import { DEBUG_OUTPUT, TOLERATED } from '../../lines/vocabulary/tolerated.js'
import { VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import type { Candidate } from '../candidate.js'
import { isHint, isWarning, isWrapper } from './kinds.js'

export const FEW_WORDS = /^[^\s/]+(?: [^\s/]+)?$/
/** Such as `Failed checks: lint, docs`. */
const LIST_OF_FAILURES =
  /^\W{0,6}(?:fail(?:ed|ing) \w+s|failures|errors|issues|the following [^:]{1,80}): \D/i

export function wordFeatures(candidate: Candidate): Record<string, boolean> {
  const { type, words, trigger, tests, places } = candidate
  return {
    // What is wrong.
    'names-a-fault': FAULT.test(words),
    'http-status': HTTP_ERROR.test(words),
    'error-words': ERROR_WORDS.test(words),
    'stated-as-error': STATED_ERROR.test(trigger.text),
    'runner-error': trigger.isRunnerError === true,
    negation: /\b(?:not|no|never)\b|n't\b/i.test(words),
    'lists-failures': LIST_OF_FAILURES.test(words),
    // How specific it is.
    'error-code': /\b(?:[A-Z]{1,5}\d{3,5}|ERR_\w+|[A-Z][a-z]\w{0,40}(?:Error|Exception))\b/.test(words),
    'few-words': type === null && FEW_WORDS.test(words),
    // It leaves the reason to another line.
    wrapper: isWrapper(candidate),
    vague: tests.size === 0 && places.length === 0 && VAGUE_ERROR.test(words),
    // It is no failure.
    hint: isHint(candidate),
    success: SUCCESS.test(words),
    harmless: HARMLESS_NOTICE.test(words) || (INCIDENTAL.test(words) && FAULT.test(words)),
    tolerated: TOLERATED.test(words),
    'works-around': WORKAROUND.test(words),
    'warning-level': isWarning(candidate),
    'debug-level': DEBUG_OUTPUT.test(trigger.text),
  }
}
