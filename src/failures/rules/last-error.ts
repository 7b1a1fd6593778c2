import type { Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'
import type { GuessShape } from '../format.js'
import { exitCodeImpliedBy } from '../text/fault-kinds.js'
import { isDecoration } from '../text/wording.js'

const CAN_END_A_PROGRAM: (GuessShape | undefined)[] = ['trace', 'traceback', 'shell-error']

/** A trace that follows a logger's line may be a logged one, or may only happen to follow it. */
const isLoggedTrace = ({ shape, type, span }: Candidate): boolean =>
  shape === 'mention' && type !== null && span.to > span.from + 1

export const lastError: Rule = {
  name: 'last-error',
  reason: 'It is a trace or a shell error with which a failed program ends, so it counts as reported.',
  apply(choice) {
    const fatal = choice
      .open('guess')
      .filter(
        (guess) => CAN_END_A_PROGRAM.includes(guess.shape) || (choice.hasFailed && isLoggedTrace(guess)),
      )
    const promoted = new Set<Candidate>()
    for (const { line, lastLines, scope, reportedUpTo } of choice.record.eventsOf('program-failed')) {
      const error = fatal.findLast((it) => it.span.from < line && it.scope === (scope ?? it.scope))
      if (!error || error.span.from <= reportedUpTo || promoted.has(error)) continue
      const lastWords = lastLines.find(({ text }) => !isDecoration(text))?.number ?? 0
      const mustReach = Math.max(
        lastLines.at(-1)?.number ?? line,
        error.shape === 'shell-error' ? lastWords - 1 : 0,
      )
      if (error.span.to < mustReach) continue
      promoted.add(error)
      choice.promote(error)
    }

    const { lastWords, reportedUpTo, ownReport } = choice.record
    const error = fatal.findLast((it) => !promoted.has(it))
    if (!error || error.span.from <= reportedUpTo || ownReport || choice.stopMessage !== undefined) return
    // A failed step may print one more line. A log without a verdict must end with the error.
    const mustReach = lastWords.slice(0, choice.hasFailed ? 2 : 1).at(-1)?.number ?? Infinity
    // A tool that has reported its errors may give up by throwing from its own code.
    const isGivingUp =
      error.shape === 'trace' && error.places.length === 0 && choice.open('reported').length > 0
    // A script that went on after a missing command does not end with the shell's exit code for that.
    const wentOn =
      error.span.to < (lastWords[0]?.number ?? 0) &&
      (exitCodeImpliedBy(error.trigger.text) ?? choice.exitCode) !== choice.exitCode
    if (error.span.to >= mustReach && !isGivingUp && !wentOn) choice.promote(error)
  },
}
