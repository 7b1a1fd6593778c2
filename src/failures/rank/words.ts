/** The features that a candidate has by what it says. */
import { ACTIVITY, HARMLESS_NOTICE, HINT, POINTS_ELSEWHERE, WORKAROUND } from '../../lines/vocabulary/asides.js'
import { ERROR_WORDS, STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { FAULT, HTTP_ERROR, PLAIN_FAULT, X_MISSING, X_REFUSED, X_WRONG } from '../../lines/vocabulary/faults.js'
import { ECHOED_COMMAND, QUOTED_SOURCE, STOCK_ADVICE } from '../../lines/vocabulary/routine.js'
import { SUCCESS } from '../../lines/vocabulary/success.js'
import { DEBUG_OUTPUT, TOLERATED } from '../../lines/vocabulary/tolerated.js'
import { COUNT, VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import { anyOf } from '../../log/regex.js'
import type { Candidate } from '../candidate.js'
import { isWarning, passesOn } from './survey.js'

export const FEW_WORDS = /^[^\s/]+(?: [^\s/]+)?$/
const SOURCE_CODE = anyOf(
  /^(?!.*\w: \{ ?").*[{};,(]$/, // ends as code does, and is no message that quotes JSON
  /^"[\w-]+": |^[\w.-]+ ?= ?[^\s=]/, // a field or an assignment
  /^(?:if|return|raise|throw|const|let|def|echo|await) /,
)

export function wordFeatures(candidate: Candidate): Record<string, boolean> {
  const { words, trigger, shape, tests } = candidate
  const namesFault = FAULT.test(words)
  return {
    // What is wrong.
    'names-a-fault': namesFault,
    'plain-fault': PLAIN_FAULT.test(words),
    missing: X_MISSING.test(words),
    refused: X_REFUSED.test(words),
    wrong: X_WRONG.test(words),
    'http-status': HTTP_ERROR.test(words),
    'error-words': ERROR_WORDS.test(words),
    'stated-as-error': STATED_ERROR.test(trigger.text),
    'runner-error': trigger.isRunnerError === true,
    negation: /\b(?:not|no|never)\b|n't\b/i.test(words),
    'lists-failures': /^\W{0,6}(?:fail(?:ed|ing) \w+s|failures|errors|issues|problems|the following [^:]{1,80}): \D/i.test(words),
    'says-nothing-wrong': shape === 'line' && !namesFault,
    // How particular it is.
    'names-a-path': /\w\/[\w.]|\w\w\.[a-z]{1,5}\b/.test(words),
    'quotes-a-name': /(?<!\w)['"`‘“][^\s'"`’”][^'"`’”]{0,80}['"`’”]/.test(words),
    'gives-a-reason': /\b(?:fail\w{0,3}|unable|not|cannot|error)\b[^:]{2,150}: \S{1,60} \S/i.test(words),
    'error-code': /\b(?:[A-Z]{1,5}\d{3,5}|ERR_\w+|[A-Z][a-z]\w{0,40}(?:Error|Exception))\b/.test(words),
    'names-its-program': /^[a-z][\w.-]{1,20}: \S+ \S/.test(trigger.text) && !/^(?:warning|note|hint|info|help|debug)/.test(trigger.text),
    'few-words': FEW_WORDS.test(words),
    'very-long': words.length >= 300,
    // It leaves the reason to another line.
    wrapper: passesOn(candidate),
    vague: tests.size === 0 && VAGUE_ERROR.test(words),
    'gives-no-reason': /^(?:Error: )?(?:Unable|Failed) to \w+(?: [^\s:]+){1,3}$/.test(words),
    count: COUNT.test(words),
    // It is no failure. A note may quote another program's error, and an error may start with `Importing`.
    hint: (HINT.test(words) && !words.includes(': error: ')) || STOCK_ADVICE.test(words),
    'points-elsewhere': POINTS_ELSEWHERE.test(words),
    success: SUCCESS.test(words),
    activity: ACTIVITY.test(words) && !trigger.isRunnerError,
    command: ECHOED_COMMAND.test(words),
    harmless: HARMLESS_NOTICE.test(words),
    tolerated: TOLERATED.test(words),
    'works-around': WORKAROUND.test(words),
    'source-code': SOURCE_CODE.test(words) || QUOTED_SOURCE.test(words),
    'warning-level': isWarning(candidate),
    'debug-level': DEBUG_OUTPUT.test(trigger.text),
  }
}
