/** The features of a tool's own report: whether there is reason to doubt it, and which of several comes first. */
import { DISK_FULL } from '../../lines/vocabulary/disk.js'
import { VAGUE_ERROR } from '../../lines/vocabulary/wrappers.js'
import { anyOf } from '../../log/regex.js'
import { surePlace, type Candidate } from '../candidate.js'
import { exitCodeImpliedBy } from '../exit-codes.js'
import { isWrapper } from './kinds.js'
import { FAR_LINES, programEndOf } from './position.js'
import type { Survey } from './survey.js'
import { FEW_WORDS } from './words.js'

const CANNOT_LOAD = anyOf(
  /^(?:Syntax|Indentation|Import|ModuleNotFound|Load|Parse)Error\b/,
  /^(?:Error: )?Cannot find (?:module|package)/, // Node
)
const MANY_TESTS = 3
/** With more lines than this between them, two errors are taken to come from two commands. */
const SAME_COMMAND = 4
const SAME_TEST_RUN = 100

/** Reasons to doubt a report. With any of them it competes as a guess, and is shown only if it wins. */
export function doubtsAbout(report: Candidate, survey: Survey): Record<string, boolean> {
  const { span, scope, words } = report
  const { record, exitCode, hasFailed } = survey.choice
  if (report.tests.size > 0 || report.failsRun || DISK_FULL.test(words)) return {}
  const isLone = isUnplaced(report) && report.count === 1
  return {
    'doubt:wrapper': isWrapper(report),
    'doubt:says-little': isUnplaced(report) && (VAGUE_ERROR.test(words) || FEW_WORDS.test(words)),
    'doubt:ignored-by-make': record.ignored.some(
      (it) => it.scope === scope && span.from >= it.from && span.from <= it.to,
    ),
    'doubt:carried-on': isLone && report.isCarriedOn,
    'doubt:ran-on':
      isLone && hasFailed && !survey.testsRanPrograms && programEndOf(report, survey) - span.to > FAR_LINES,
    'doubt:later-exit-code':
      isLone && span.to < record.lastLine && exitCodeImpliedBy(record.lastWords[0]?.text ?? '') === exitCode,
  }
}

/** The features of an undoubted report. Few look at its words, so a compiler's errors keep the log's order. */
export function reportFeatures(report: Candidate, survey: Survey): Record<string, boolean> {
  const { confidence, tests, words } = report
  if (tests.size === 0 && DISK_FULL.test(words)) return { report: true, 'report:full-disk': true }
  const isListed = confidence === 'listed'
  const isOutlived = tests.size === 0 && stepEndsInOtherError(report, survey)
  return {
    report: true,
    // The next three bring a report down to where a good guess beats it. It is then shown second.
    'report:in-baseline': survey.choice.known.isInBaseline(report),
    'report:outlived': isOutlived,
    'report:after-error': tests.size === 0 && !isOutlived && followsOtherError(report, survey),
    // The rest only order reports among themselves.
    'report:only-listed': isListed,
    'report:before-another': isUnplaced(report) && survey.reports.some((it) => isOfLaterCommand(it, report)),
    'report:cannot-load': !isListed && CANNOT_LOAD.test(words),
    'report:most-tests': tests.size >= Math.max(MANY_TESTS, survey.failedTests / 3),
  }
}

/** It names no test or place. Scripts often put up with such a failure, as in `npm whoami || true`. */
function isUnplaced(report: Candidate): boolean {
  return report.tests.size === 0 && !report.failsRun && !surePlace(report)
}

/** As after `cc probe.c || true`: no wrapper follows the report, and a later command fails in a way of its own. */
function stepEndsInOtherError(report: Candidate, { wrapperLines, lastErrors, progress }: Survey): boolean {
  const { span, step, format, failsRun } = report
  const nextWrapper = wrapperLines.find((line) => line >= span.from) ?? Infinity
  const isApart = (start: number): boolean =>
    start > span.to + SAME_COMMAND || progress.some((line) => line > span.to && line < start)
  const rivals = lastErrors.filter(
    (it) => it.step === step && it.format !== format && (isUnplaced(report) || it.confidence === 'guess'),
  )
  return !failsRun && rivals.some(({ span: { from } }) => from < nextWrapper && isApart(from))
}

/** As `make: No rule to make target` follows a failed download, or a script's exception follows a failed test. */
function followsOtherError(report: Candidate, { errorLines, testReports, choice }: Survey): boolean {
  const { span, trigger, shape } = report
  if (exitCodeImpliedBy(trigger.text) === choice.exitCode) return false
  const isAbove = (line: number, within: number): boolean => line < span.from && span.from - line <= within
  return (
    (isUnplaced(report) && errorLines.some((line) => isAbove(line, SAME_COMMAND))) ||
    (shape !== undefined && testReports.some((line) => isAbove(line, SAME_TEST_RUN)))
  )
}

/** Whether one script printed both, some lines apart. The order of two parallel tasks' failures means nothing. */
function isOfLaterCommand(later: Candidate, earlier: Candidate): boolean {
  const isSameScript = later.scope === earlier.scope || (!earlier.scope.isTask && later.tool === earlier.tool)
  return isSameScript && later.span.from > earlier.span.to + SAME_COMMAND
}
