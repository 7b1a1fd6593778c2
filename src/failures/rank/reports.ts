/** The features of a tool's own report: whether there is reason to doubt it, and which of several comes first. */
import { DISK_FULL } from '../../lines/vocabulary/disk.js'
import { VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import { anyOf } from '../../log/regex.js'
import { surePlace, type Candidate } from '../candidate.js'
import { exitCodeImpliedBy } from '../exit-codes.js'
import { FAR, programEndOf } from './position.js'
import { isWrapper, type Survey } from './survey.js'
import { FEW_WORDS } from './words.js'

const CANNOT_LOAD = anyOf(
  /^(?:Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b/,
  /^(?:Error: )?Cannot find (?:module|package)/, // Node
)
const MANY_TESTS = 3
/** With more lines than this between them, two errors are taken to come from two commands. */
const SAME_COMMAND = 4
const SAME_TEST_RUN = 100

/** A report with any of these competes as a guess, and is shown only if it wins. */
export function doubtsAbout(report: Candidate, survey: Survey): Record<string, boolean> {
  const { span, scope, words } = report
  const { record, exitCode, hasFailed } = survey.choice
  if (report.tests.size > 0 || report.failsRun || DISK_FULL.test(words)) return {}
  // Scripts put up with a failure that names no place, as in `npm view x || publish`.
  const isBare = !surePlace(report)
  const isLone = isBare && report.count === 1
  const ignored = record.eventsOf('errors-ignored')
  return {
    'doubt:wrapper': isWrapper(report),
    'doubt:says-little': isBare && (VAGUE_ERROR.test(words) || FEW_WORDS.test(words)),
    'doubt:ignored-by-make': ignored.some(
      (it) => it.scope === scope && span.from >= it.from && span.from < it.line,
    ),
    'doubt:carried-on': isLone && report.isSurvived,
    'doubt:ran-on':
      isLone && hasFailed && !survey.testsRanPrograms && programEndOf(report, survey) - span.to > FAR,
    'doubt:later-exit-code':
      isLone && span.to < record.lastLine && exitCodeImpliedBy(record.lastWords[0]?.text ?? '') === exitCode,
  }
}

/** Its words do not count, so that a compiler's errors keep the order of the log. */
export function reportFeatures(report: Candidate, survey: Survey): Record<string, boolean> {
  const { confidence, span, tests, words, failsRun } = report
  if (tests.size === 0 && DISK_FULL.test(words)) return { report: true, 'report:full-disk': true }
  const isListed = confidence === 'listed'
  const isBare = tests.size === 0 && !failsRun && !surePlace(report)
  // No tool summed it up or passed it on, and a later command failed in a way of its own.
  const nextEnd = survey.wrapperLines.find((line) => line >= span.from) ?? Infinity
  const isOfLaterCommand = (error: Candidate): boolean =>
    error.span.from < nextEnd &&
    (isBare || error.confidence === 'guess') &&
    (error.span.from > span.to + SAME_COMMAND ||
      survey.progress.some((line) => line > span.to && line < error.span.from))
  const isOutlived =
    tests.size === 0 &&
    !failsRun &&
    survey.lastErrors.some((error) => error.format !== report.format && isOfLaterCommand(error))
  const isWithin = (lines: number) => (line: number) => line < span.from && span.from - line <= lines
  const followsError = isBare && survey.errors.some(isWithin(SAME_COMMAND))
  // A script that runs tests often ends with an exception of its own when one fails.
  const followsTest = report.shape !== undefined && survey.testReports.some(isWithin(SAME_TEST_RUN))
  return {
    report: true,
    'report:only-listed': isListed,
    'report:outlived': isOutlived,
    'report:before-another':
      isBare &&
      survey.reports.some((it) => it.span.from > span.to + SAME_COMMAND && isOfSameScript(it, report)),
    'report:after-error': !isOutlived && tests.size === 0 && (followsError || followsTest),
    'report:cannot-load': !isListed && CANNOT_LOAD.test(words),
    'report:most-tests': tests.size >= Math.max(MANY_TESTS, survey.failedTests / 3),
    'report:in-baseline': survey.choice.known.isInBaseline(report),
  }
}

/** Tasks run side by side, so the later one's failure says nothing of the earlier one's. */
function isOfSameScript(later: Candidate, earlier: Candidate): boolean {
  return later.scope === earlier.scope || (!earlier.scope.isTask && later.tool === earlier.tool)
}
