/** The features that a guess has by where it stands in its step, and by how its line is marked. */
import { STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { surePlace, type Candidate } from '../candidate.js'
import type { GuessShape } from '../format.js'
import { exitCodeImpliedBy } from '../text/fault-kinds.js'
import { openingOf, type Surroundings, type Survey } from './survey.js'
import { isWarning, type WordedGuess } from './wording.js'

/** A program that ends with one of these says nothing of its own afterwards. */
const FATAL_SHAPES: GuessShape[] = ['trace', 'shell-error', 'ignored-error']
const NEAR = 2
const FAR = 200

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys name the features
export function positionOf(worded: WordedGuess, around: Surroundings, survey: Survey) {
  const { guess } = worded
  const { errors, passedOn, progress, commands, workarounds, traces, openings } = survey
  const { lastComplaint, lastFault, firstCrash, givingUp, wrapperSpans } = survey
  const { span, trigger } = guess
  const programEnd = around.wrappers.find((line) => line >= span.from) ?? around.lastLine
  const isOwnLine = (line: number): boolean => line >= span.from && line <= span.to
  const linesUpTo = (end: number): number => {
    const between = traces.filter(({ from, to }) => from > span.to && to <= end)
    return Math.max(
      0,
      between.reduce((lines, { from, to }) => lines - (to - from), end - span.to),
    )
  }
  const isFatal = FATAL_SHAPES.includes(guess.shape!)
  const earlierErrors = countUpTo(errors, span.from - 1)
  // A plain line that names a fault is too little to outlive a stated error.
  const lastTrouble = STATED_ERROR.test(trigger.text) ? Math.min(lastFault, lastComplaint) : lastFault
  const ownExitCode = exitCodeImpliedBy(trigger.text)
  // A wrapper follows the error or quotes it. Like a loop that gives up, it sets its own exit code.
  const isWrapped =
    [passedOn, givingUp].some((lines) => lines.some((line) => line > span.to)) ||
    wrapperSpans.some(({ from, to }) => from < span.from && span.to <= to)
  const isLastProgram = around.exitCode !== null && !isWrapped
  const beliesExitCode = ownExitCode !== undefined && ownExitCode !== around.exitCode && isLastProgram
  return {
    // What it names, and how its line is marked.
    located: surePlace(guess) !== undefined,
    tracked: around.isTracked(guess),
    'stated-as-error': STATED_ERROR.test(trigger.text),
    'runner-error': trigger.isRunnerError === true,
    indented: trigger.indent > 0,
    'in-baseline': around.isInBaseline(guess),
    // Some errors come with an exit code of their own.
    'fits-exit-code': ownExitCode !== undefined && ownExitCode === around.exitCode,
    'belies-exit-code': beliesExitCode,
    // How much was printed after it. A stack trace counts as one line.
    'lines-to-program-end': Math.log10(1 + linesUpTo(programEnd)),
    'lines-to-step-end': Math.log10(1 + linesUpTo(around.lastLine)),
    // Outlived: the program went on to complain of something else, or ran on for long.
    'outlived-error':
      isFatal && guess.shape !== 'trace' && lastComplaint > span.to + (beliesExitCode ? 0 : 1),
    'outlived-trace': guess.shape === 'trace' && lastComplaint > span.to + NEAR,
    'after-crash': guess.shape !== 'crash' && firstCrash < span.from,
    'outlived-mention': guess.shape === 'mention' && lastComplaint > span.to + NEAR,
    'outlived-warning': isWarning(worded) && lastFault > span.to,
    'work-went-on': progress.some((line) => line > span.to && line < lastTrouble),
    'just-before-progress': progress.includes(span.to + 1),
    'just-before-workaround': workarounds.includes(span.to + 1),
    'before-command': commands.some((line) => line > span.to && line < lastTrouble),
    'long-outlived': isFatal && linesUpTo(programEnd) > FAR,
    // What stands beside it. A wrapper is a line that says only that something inside failed.
    'last-line': span.to >= around.lastLine,
    'first-line': span.from - around.firstLine < NEAR,
    'just-before-wrapper': passedOn.some((line) => line > span.to && line <= span.to + NEAR),
    'in-clean-up': span.from > survey.cleanUp,
    'after-wrapper': passedOn.some((line) => line < span.from && !isOwnLine(line)),
    'before-success': around.successes.some((line) => line > span.from && line < programEnd + 1),
    'just-before-passed-test':
      !isFailedTest(guess) && around.passedTests.some((line) => line > span.from && line <= span.to + NEAR),
    // Its place among the errors, and how many guesses begin with the same words.
    'first-error': errors[0] === span.from,
    'ends-with-error':
      STATED_ERROR.test(trigger.text) && errors.at(-1) === span.from && linesUpTo(programEnd) <= 1,
    'just-after-error': span.from - (errors[earlierErrors - 1] ?? -Infinity) <= NEAR,
    'later-errors': Math.log10(1 + errors.length - countUpTo(errors, span.to + NEAR)),
    'many-alike': Math.log10(openings.get(openingOf(guess))!),
  }
}

/** A failed test stands among passed ones. Any other line just before a passed test was printed by it. */
function isFailedTest({ tests, trigger }: Candidate): boolean {
  return tests.size > 0 || /\bFAIL(?:ED)?\b/.test(trigger.text)
}

function countUpTo(lines: number[], last: number): number {
  const index = lines.findIndex((line) => line > last)
  return index < 0 ? lines.length : index
}
