/** The features of a tool's own report: whether there is reason to doubt it, and which of several comes first. */
import { VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import { anyOf } from '../../log/regex.js'
import { surePlace, type Candidate } from '../candidate.js'
import { exitCodeImpliedBy } from '../exit-codes.js'
import { FAR, programEndOf } from './position.js'
import { passesOn, type Survey } from './survey.js'
import { FEW_WORDS } from './words.js'

const CANNOT_LOAD = anyOf(
  /^(?:Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b/,
  /^(?:Error: )?Cannot find (?:module|package)/, // Node
)
const MANY_TESTS = 3
/** With more lines than this between them, two errors are taken to come from two commands. */
const SAME_COMMAND = 4

/** A report with any of these competes as a guess, and is shown only if it wins. */
export function doubtsAbout(report: Candidate, survey: Survey): Record<string, boolean> {
  const { span, scope, words } = report
  const { record, exitCode, hasFailed } = survey.choice
  if (report.tests.size > 0 || report.failsRun) return {}
  // Scripts put up with a failure that names no place, as in `npm view x || publish`.
  const isBare = !surePlace(report)
  const isLone = isBare && report.count === 1
  const ignored = record.eventsOf('errors-ignored')
  return {
    'doubt:wrapper': passesOn(report),
    'doubt:says-little': isBare && (VAGUE_ERROR.test(words) || FEW_WORDS.test(words)),
    'doubt:ignored-by-make': ignored.some(
      (it) => it.scope === scope && span.from >= it.from && span.from < it.line,
    ),
    'doubt:carried-on': isLone && report.isSurvived,
    'doubt:ran-on': isLone && hasFailed && programEndOf(report, survey) - span.to > FAR,
    'doubt:later-exit-code':
      isLone && span.to < record.lastLine && exitCodeImpliedBy(record.lastWords[0]?.text ?? '') === exitCode,
  }
}

/** Its words do not count, so that a compiler's errors keep the order of the log. */
export function reportFeatures(report: Candidate, survey: Survey): Record<string, boolean> {
  const { confidence, span, tests, words, failsRun } = report
  const isListed = confidence === 'listed'
  const isBare = tests.size === 0 && !failsRun && !surePlace(report)
  // No tool summed it up or passed it on, and a later command failed in a way of its own.
  const nextEnd = survey.passedOn.find((line) => line >= span.from) ?? Infinity
  const isOfLaterCommand = (error: Candidate): boolean =>
    error.span.from < nextEnd &&
    (isBare || error.confidence === 'guess') &&
    (error.span.from > span.to + SAME_COMMAND ||
      survey.progress.some((line) => line > span.to && line < error.span.from))
  const isOutlived =
    tests.size === 0 &&
    !failsRun &&
    survey.lastErrors.some((error) => error.format !== report.format && isOfLaterCommand(error))
  return {
    report: true,
    'report:only-listed': isListed,
    'report:outlived': isOutlived,
    'report:after-error':
      isBare && survey.errors.some((line) => line < span.from && span.from - line <= SAME_COMMAND),
    'report:after-failed-test':
      report.shape !== undefined &&
      survey.testReports.some((line) => line < span.from && span.from - line <= 100),
    'report:cannot-load': !isListed && CANNOT_LOAD.test(words),
    'report:most-tests': tests.size >= Math.max(MANY_TESTS, survey.failedTests / 3),
    'report:in-baseline': survey.choice.known.isInBaseline(report),
  }
}
