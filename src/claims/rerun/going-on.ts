/** Part 3 of the proof: the step ended with the fault, and did not put up with it or fail for another reason. */
import { STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { DOWNLOAD_FAILED } from '../../lines/vocabulary/installers.js'
import type { FailureContext } from './context.js'
import { hasRole, LAST_WORDS, NEARBY_LINES, type OutputLine } from './output.js'
import { hostOf, usesService } from './outside-host.js'
import { endsAtFirstFailure, ignoresFailureOf } from './script.js'

/** What is lacking, if anything. */
export function signOfGoingOn(line: OutputLine, context: FailureContext): string | undefined {
  const { failure, span, output, script } = context
  if (!output.isKept || span.to < output.first)
    return 'it stands too far above the end of the step to see what came of it'
  const program = line.text.startsWith('curl: ')
    ? 'curl'
    : line.text.startsWith('fatal: ')
      ? 'git'
      : failure.tool
  if (ignoresFailureOf(program, script)) return 'the script goes on when that command fails'
  const earlier = errorAbove(context)
  if (earlier) return `line ${earlier.number} gives another reason`
  const later = lineThatGoesOn(line, context)
  return later && `the step went on, at line ${later.number}`
}

/** A guess may be a fault in the clean-up after the true error, unless the fault came before that too. */
function errorAbove({ failure, span, output }: FailureContext): OutputLine | undefined {
  const above = output.lines(span.from - NEARBY_LINES, span.from - 1)
  if (failure.confidence !== 'guess' || above.some(({ text }) => text.includes(failure.message)))
    return undefined
  return output.leadingUpTo(span.from).find(isOtherError)
}

function lineThatGoesOn(line: OutputLine, context: FailureContext): OutputLine | undefined {
  const { failure, span, output, script, isAction } = context
  const last = lastLineAbout(line, context)
  const isLastWord = LAST_WORDS.test(last.text) && last.role === 'fault'
  // A format knows where its tool's report ends. A plain guess may have taken in the next program's lines.
  const after = output.lines(Math.max(last.number, isLastWord && failure.tool === 'log' ? 0 : span.to) + 1)
  const hasKnownEnd = LAST_WORDS.test(line.text) || failure.tool === 'pip' || failure.tool === 'npm'
  // After a failed download that must end the script, or after a program's exit, any advice or clean-up may follow.
  const mustEnd = isAction || (endsAtFirstFailure(script) && usesService(line, context) && !hasKnownEnd)
  const exit = mustEnd ? 0 : after.findIndex((other) => other.role === 'exit' || saysOnlyFailed(other))
  const beforeExit = after.slice(0, exit < 0 ? undefined : exit)
  // A loop may announce a retry after its last attempt too. After a first attempt, the retry may have worked.
  const wasRepeated = output.lines(output.first).filter(({ text }) => text === last.text).length > 1
  return (
    beforeExit.find(isLastWord ? hasRole('other', 'reason', 'aside') : hasRole('other', 'reason')) ??
    after.find(wasRepeated ? hasRole('recovery', 'fault') : hasRole('recovery', 'fault', 'retry')) ??
    (isAction ? undefined : after.find(isOtherError))
  )
}

/** The last line that states such a fault again or, with no other reason between, says that the download failed. */
function lastLineAbout(line: OutputLine, context: FailureContext): OutputLine {
  const { output } = context
  const isOwn = (other: OutputLine): boolean => hostOf(other, context) === 'own'
  const isAlike = (other: OutputLine): boolean => other.role === 'fault' && isOwn(other) === isOwn(line)
  const restated = output.lines(line.number + 1).findLast(isAlike) ?? line
  const below = output.lines(restated.number + 1)
  const end = below.findIndex(hasRole('reason', 'recovery'))
  const aftermath = below.slice(0, end < 0 ? undefined : end)
  return aftermath.findLast(({ role, text }) => role === 'failed' && DOWNLOAD_FAILED.test(text)) ?? restated
}

function isOtherError(line: OutputLine): boolean {
  return line.role === 'reason' && STATED_ERROR.test(line.text) && !saysOnlyFailed(line)
}

/** How a program that no term knows may end: `ERROR: 'deps' failed while processing shop`. */
function saysOnlyFailed({ role, text }: OutputLine): boolean {
  return role === 'reason' && /\bfailed\b/i.test(text) && !FAULT.test(text)
}
