/** The features that a candidate has by where it stands in its step. */
import { STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { CARRIES_ON } from '../../lines/vocabulary/tolerated.js'
import { indexReaching } from '../../numbers.js'
import { surePlace, type Candidate } from '../candidate.js'
import { exitCodeImpliedBy, wasKilled } from '../exit-codes.js'
import type { GuessShape } from '../format.js'
import { isHttpError, isWarning } from './kinds.js'
import { openingOf, requestOf, type Survey } from './survey.js'

const NEAR = 2
/** The exit code of SIGABRT. Unlike a program that is killed, one that aborts may say why on its last line. */
const ABORTED = 134
/** A program that fails says so, or ends, within this many lines of its error. */
export const FAR_LINES = 200
const SAYS_WHY_IT_DIED: (GuessShape | undefined)[] = ['crash', 'hang', 'tool-message']

export function positionFeatures(candidate: Candidate, survey: Survey): Record<string, boolean | number> {
  const { span, trigger, shape, message } = candidate
  const { errorLines, wrapperLines, progress, lastComplaint, lastFault } = survey
  const { record, known, exitCode } = survey.choice
  const programEnd = programEndOf(candidate, survey)
  const linesAfter = Math.max(0, programEnd - span.to)
  const isStated = STATED_ERROR.test(trigger.text)
  // `the cache is stale` below `error: no token` is too weak to show that the program got past that error.
  const lastTrouble = isStated ? Math.min(lastFault, lastComplaint) : lastFault
  const firstBelow = (lines: number[]): number =>
    lines[indexReaching(lines, (line) => line > span.to)] ?? Infinity
  const ownExitCode = exitCodeImpliedBy(trigger.text)
  // A wrapper sets an exit code of its own, and so does a loop that gives up.
  const isLastProgram = exitCode !== null && firstBelow(wrapperLines) === Infinity
  const hasWrongExitCode = isLastProgram && (ownExitCode ?? exitCode) !== exitCode
  const errorIndex = indexReaching(errorLines, (line) => line >= span.from)
  const earlierError = errorLines[errorIndex - 1] ?? -Infinity
  const isLastLine = span.to >= record.lastLine
  const saysWhyItDied = SAYS_WHY_IT_DIED.includes(shape) || (exitCode === ABORTED && isLastLine)
  const success = record.successes.find(({ line }) => line > span.from && line <= programEnd)
  return {
    // Whether it names a file of the project, and whether a passing run printed it too.
    tracked: survey.hasCheckout ? known.isTracked(candidate) : surePlace(candidate) !== undefined,
    'in-baseline': known.isInBaseline(candidate),
    // Some errors come with an exit code of their own, as `command not found` does with 127.
    'wrong-exit-code': hasWrongExitCode,
    'before-being-killed': wasKilled(exitCode) && !saysWhyItDied,
    // How much was printed after it, as a logarithm: 0.3 for 100 lines, 1 for 900.
    'hundreds-to-program-end': Math.log10(1 + linesAfter / 100),
    'last-line': isLastLine,
    // The program went on after it: to complain of something else, to work, or for long.
    'outlived-error':
      (shape === 'shell-error' || shape === undefined) &&
      lastComplaint > span.to + (hasWrongExitCode ? 0 : 1),
    'outlived-warning': isWarning(candidate) && lastFault > span.to,
    'carried-on': span.from <= (survey.carriedOn.get(message) ?? 0) || CARRIES_ON.test(message),
    // An uncaught exception ends its program, so a trace far above that end was only logged.
    'outlived-trace': (shape === 'trace' || shape === 'traceback') && linesAfter > FAR_LINES,
    'asked-again':
      isHttpError(candidate) && (survey.lastHttpErrors.get(requestOf(candidate)) ?? message) !== message,
    'work-went-on': firstBelow(progress) < lastTrouble,
    'before-success': success !== undefined && survey.lastNonPlain > success.line,
    // It follows from an earlier error.
    'in-clean-up': span.from > survey.cleanUp,
    'just-after-error': span.from - earlierError <= NEAR,
    // Its place among the errors, and how many others begin with the same words.
    'just-before-wrapper': firstBelow(wrapperLines) <= span.to + NEAR,
    'first-error': errorLines[errorIndex] === span.from && earlierError < lastSuccessAbove(candidate, survey),
    'last-fault': lastFault === span.from,
    'many-alike': Math.log10(survey.openings.get(openingOf(candidate)) ?? 1),
  }
}

/** The line on which the program that printed a candidate ends: the next wrapper, or the step's last line. */
export function programEndOf({ span }: Candidate, { choice: { record } }: Survey): number {
  return record.wrappers.find((it) => it.span.from >= span.from)?.span.from ?? record.lastLine
}

/** The nearest line such as `BUILD SUCCESS` above a candidate, or zero. Errors above it are another program's. */
export function lastSuccessAbove({ span }: Candidate, { choice }: Survey): number {
  return choice.record.successes.findLast(({ line }) => line < span.from)?.line ?? 0
}
