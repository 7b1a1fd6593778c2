/** Promotes a guess to a report where the log confirms it, as when a program ends with its traceback. */
import { DISK_FULL, WRITE_FAILED } from '../../lines/vocabulary/disk.js'
import type { Choice, Decision } from '../choice.js'
import type { GuessShape } from '../format.js'
import { exitCodeImpliedBy } from '../exit-codes.js'
import { isDecoration } from '../text/lines.js'
import type { Reason } from '../reasons.js'

const CAN_END_A_PROGRAM: (GuessShape | undefined)[] = ['trace', 'traceback', 'shell-error']

/** Confirms a guess whose test is listed as failed. Rust prints the same panic for a `#[should_panic]` test. */
export function confirmListedTests(choice: Choice): void {
  const keysOf = ({ tool, tests }: Decision): string[] => [...tests.keys()].map((title) => `${tool} ${title}`)
  const failed = new Set(choice.open('listed').flatMap(keysOf))
  for (const guess of choice.open('guess')) {
    if (keysOf(guess).some((key) => failed.has(key))) confirm(guess, 'listed-as-failed')
  }
}

/** Confirms a trace or shell error right before a wrapper or the step's end. Elsewhere it may be only logged. */
export function confirmLastErrors(choice: Choice): void {
  const isLoggedTrace = ({ shape, type, span }: Decision): boolean =>
    shape === 'mention' && type !== null && span.to > span.from + 1
  const errors = choice
    .open('guess')
    .filter((guess) => CAN_END_A_PROGRAM.includes(guess.shape) || (choice.hasFailed && isLoggedTrace(guess)))
  for (const { line, lastLines, scope, reportedUpTo } of choice.record.programEnds) {
    const error = errors.findLast((it) => it.span.from < line && it.scope === (scope ?? it.scope))
    if (error?.confidence !== 'guess' || error.span.from <= reportedUpTo) continue
    const lastWords = lastLines.find(({ text }) => !isDecoration(text))?.number ?? 0
    const mustReach = Math.max(
      lastLines.at(-1)?.number ?? line,
      error.shape === 'shell-error' ? lastWords - 1 : 0,
    )
    if (error.span.to >= mustReach) confirm(error, 'last-error')
  }
  const last = errors.findLast(({ confidence }) => confidence === 'guess')
  if (last && endsStep(last, choice)) confirm(last, 'last-error')
}

/** Confirms `No space left on device` beside other reports, such as a compiler's on a file that was cut short. */
export function confirmFullDisk(choice: Choice): void {
  const reports = choice.open('reported')
  // A test may fill a disk on purpose.
  if (reports.length === 0 || reports.some(({ tests }) => tests.size > 0)) return
  const isFull = (it: Decision): boolean => DISK_FULL.test(it.message) && !choice.known.isInBaseline(it)
  const full = reports.find(isFull) ?? choice.open('guess').find(isFull)
  if (!full) return
  confirm(full, 'full-disk')
  const followsFromIt = (it: Decision): boolean => it.shape !== undefined || WRITE_FAILED.test(it.message)
  choice.drop(
    reports.filter((it) => it !== full && followsFromIt(it)),
    'full-disk',
  )
}

function endsStep({ shape, span, places, trigger }: Decision, choice: Choice): boolean {
  const { lastWords, lastLine, reportedUpTo, ownReport } = choice.record
  if (span.from <= reportedUpTo || ownReport || choice.stopMessage !== undefined) return false
  // A trace with no frame in the project, below a tool's reports, is only that tool giving up.
  if (shape === 'trace' && places.length === 0 && choice.open('reported').length > 0) return false
  if (span.to >= lastLine) return true
  // One more line may follow the error, unless the exit code is another's: `command not found` needs 127.
  const hasItsExitCode = (exitCodeImpliedBy(trigger.text) ?? choice.exitCode) === choice.exitCode
  return choice.hasFailed && hasItsExitCode && span.to >= (lastWords[1]?.number ?? Infinity)
}

function confirm(guess: Decision, reason: Reason): void {
  guess.confidence = 'reported'
  guess.reasons.push(reason)
}
