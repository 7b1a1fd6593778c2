/**
 * How a step ended, apart from its tests' reports. Whatever else fails beside a flake shows here: as another exit
 * code, as a count of more failures than were read, or as a line outside the test run.
 * A further command that fails in silence does not show, nor an earlier one that fails without words of failure.
 */
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import { TEST_WENT_WELL } from '../../lines/vocabulary/uneventful.js'
import { keyOfLine } from '../base/line-keys.js'
import { isDiff, isFrame } from '../base/line-kinds.js'
import { linesToMatch } from '../base/other-lines.js'
import type { ReadStep } from '../base/read-step.js'
import { failuresCountedIn } from '../base/tally.js'
import { hashOf } from './report.js'

export interface Ending {
  hash: string
  exitCode: number | null
  /** Nothing in it sounds like another failure. */
  isPlain: boolean
}

/** vitest's, TAP's and pytest's. Other runners begin with the result of a test. */
const RUN_START = /^ RUN +v\d|^TAP version|^=+ (?:test session starts|FAILURES) =/
/** Go has these for totals. A package that exits early has only the second: `FAIL\tshop/cart\t0.1s`. */
const FAILED_PACKAGE = /^FAIL(?:\t|$)/
/** Maven tags all that it says, also on why it stops. */
const MAVEN_LINE = /^\[(?:INFO|ERROR)\]/

const testsCountedIn = (text: string): number =>
  failuresCountedIn(text.replace(/\d+ (?:warning|problem)/g, ''))
/** An indented line, such as those below jest's `console.error`, is a test's own output. */
const isComplaint = (text: string): boolean => !/^\s\s/.test(text) && (COMPLAINT.test(text) || isDiff(text))

/** `failedTests` is how many were read, in the log or in a test report. */
export function endingOf(step: ReadStep, failedTests: number): Ending {
  const counted = step.output.reduce((most, { text }) => Math.max(most, testsCountedIn(text)), 0)
  const unread = Math.max(0, counted - failedTests)
  // mocha exits with the number of its failures.
  const exitCode = step.exitCode === failedTests ? 1 : step.exitCode
  const lines = linesOutsideRun(step)
  return {
    hash: hashOf(unread, lines.map((line) => keyOfLine(line).replace(/\b\w*\d\w*|#/g, '0')).sort()),
    exitCode,
    isPlain:
      (exitCode ?? 1) === 1 &&
      unread === 0 &&
      !lines.some(({ text }) => isComplaint(text) && !MAVEN_LINE.test(text)),
  }
}

/**
 * The totals vouch for what is printed during the run. After them every line counts, since a further command may
 * fail in any words. Elsewhere a line may be a passing test's, so only a complaint counts.
 * Standard output and error are separate pipes, so a passing test's line may arrive after the totals on a busy
 * machine. That costs the excuse.
 */
function linesOutsideRun(step: ReadStep): ReadStep['output'] {
  const { output, reports } = step
  const reported = reports.flatMap(({ lines }) => lines)
  const testFiles = [...new Set(reports.flatMap(({ found }) => found.testFile || []))]
  const opening = output.find(
    ({ text }) =>
      RUN_START.test(text) || TEST_WENT_WELL.test(text) || testFiles.some((it) => text.includes(it)),
  )
  const start = reported.reduce((first, { number }) => Math.min(first, number), opening?.number ?? Infinity)
  const totals = output.find(({ text }) => testsCountedIn(text) > 0 || FAILED_PACKAGE.test(text))
  const end = totals?.number ?? reported.reduce((last, { number }) => Math.max(last, number), 0)
  // vitest prints each error once more, as an annotation, which has `Caused by: Caused by:`.
  const bare = (text: string): string => text.trim().replace(/^(?:Caused by: )+/, '')
  const isInRun = ({ number }: { number: number }): boolean => number >= start && number <= end
  const repeats = new Set([...reported, ...output.filter(isInRun)].map(({ text }) => bare(text)))
  return linesToMatch(step).flatMap(({ line, match }) => {
    const { number, text } = line
    if (FAILED_PACKAGE.test(text)) return line
    if (match === 'loosely' || isInRun(line)) return []
    if (repeats.has(bare(text)) || isFrame(text) || !/\p{L}/u.test(text)) return []
    return (totals && number > end) || isComplaint(text) ? line : []
  })
}
