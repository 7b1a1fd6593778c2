/** Part 3 of the proof: the step ended with the fault, and did not put up with it or fail for another reason. */
import { STATED_ERROR } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { DOWNLOAD_FAILED, DOWNLOADING } from '../../lines/vocabulary/installers.js'
import type { FailureContext } from './context.js'
import { hasRole, LAST_WORDS, NEARBY_LINES, type OutputLine } from './output.js'
import { hostOf, usesService } from './outside-host.js'
import { endsAtFirstFailure, ignoresFailureOf, mayExitWith, retriesQuietly } from './script.js'

const GIT_FATAL_CODE = 128
const SIGN_OFF_LINES = 3
/** `apt-get update` passes in spite of such a line. */
const APT_WARNING = /^W: /

/** What is lacking, if anything. */
export function signOfGoingOn(line: OutputLine, context: FailureContext): string | undefined {
  const { failure, span, output, script, exitCode } = context
  if (!output.isKept || span.to < output.first)
    return 'it stands too far above the end of the step to see what came of it'
  if (ignoresFailureOf(programOf(line) ?? failure.tool, script))
    return 'the script goes on when that command fails'
  const earlier = errorAbove(context)
  if (earlier) return `line ${earlier.number} gives another reason`
  const last = lastLineAbout(line, context)
  if (APT_WARNING.test(last.text)) return 'that is only a warning'
  const later = lineThatGoesOn(line, last, context)
  if (later) return `the step went on, at line ${later.number}`
  return isExitOfAnother(last, context) ? `exit code ${exitCode} is that of another command` : undefined
}

function programOf({ text }: OutputLine): 'curl' | 'git' | undefined {
  if (!LAST_WORDS.test(text)) return undefined
  return text.startsWith('curl') ? 'curl' : 'git'
}

/** A guess may be a fault in the clean-up after the true error, unless the fault came before that too. */
function errorAbove({ failure, span, output }: FailureContext): OutputLine | undefined {
  const above = output.lines(span.from - NEARBY_LINES, span.from - 1)
  if (failure.confidence !== 'guess' || above.some(({ text }) => text.includes(failure.message)))
    return undefined
  // A line such as `Error fetching artifacts:` only introduces the fault.
  return output.leadingUpTo(span.from).find((line) => isOtherError(line) && !line.text.endsWith(':'))
}

/** The last line that states such a fault again or, with no other reason between, says that the download failed. */
function lastLineAbout(line: OutputLine, context: FailureContext): OutputLine {
  const { output } = context
  const isOwn = (other: OutputLine): boolean => hostOf(other, context) === 'own'
  const isAlike = (other: OutputLine): boolean => other.role === 'fault' && isOwn(other) === isOwn(line)
  const restated = output.lines(line.number + 1).findLast(isAlike) ?? line
  const below = output.lines(restated.number + 1)
  const end = below.findIndex(hasRole('reason', 'recovery', 'fault'))
  const aftermath = below.slice(0, end < 0 ? undefined : end)
  return aftermath.findLast(({ role, text }) => role === 'failed' && DOWNLOAD_FAILED.test(text)) ?? restated
}

/** The first line below the fault's `last` line that shows other work, a recovery or another error. */
function lineThatGoesOn(line: OutputLine, last: OutputLine, context: FailureContext): OutputLine | undefined {
  const { failure, span, output, script, isAction } = context
  const isLastWord = LAST_WORDS.test(last.text) && last.role === 'fault'
  // A format knows where its tool's report ends. A plain guess may have taken in the next program's lines.
  const isReport = failure.tool !== 'log'
  const after = output.lines(Math.max(last.number, isReport ? span.to : 0) + 1)
  // git, curl, pip and npm print nothing that is not known after their error, so an unknown line is other work.
  const hasKnownEnd = LAST_WORDS.test(line.text) || failure.tool === 'pip' || failure.tool === 'npm'
  // After a failed download that must end the script, or after a program's exit, any advice or clean-up may follow.
  const mustEnd = isAction || (endsAtFirstFailure(script) && usesService(line, context) && !hasKnownEnd)
  const exit = mustEnd ? 0 : after.findIndex((other) => other.role === 'exit' || saysOnlyFailed(other))
  // BuildKit prints the report a second time.
  const reported = new Set(context.report.map(({ text }) => text))
  const beforeExit = after
    .slice(0, exit < 0 ? undefined : exit)
    .filter(({ text }) => !isReport || !reported.has(text))
  const unknown = beforeExit.filter(
    isLastWord ? hasRole('other', 'reason', 'aside') : hasRole('other', 'reason'),
  )
  // A loop may announce a retry after its last attempt too. After a first attempt, the retry may have worked.
  const wasRepeated = output.lines(output.first).filter(({ text }) => text === last.text).length > 1
  return (
    (isReport && !hasKnownEnd && isSignOff(unknown) ? undefined : unknown[0]) ??
    after.find(wasRepeated ? hasRole('recovery', 'fault') : hasRole('recovery', 'fault', 'retry')) ??
    (isAction ? undefined : after.find(isOtherError))
  )
}

/**
 * A step that fails with `curl: (22)` ends with exit code 22, and one that fails with git's `fatal:` with 128. With
 * another code, the fault may have come in an upload after the true failure, or before a silent one. That takes a
 * further sign, since a hidden script may change the code: other work just above, or `curl --retry`.
 */
function isExitOfAnother(last: OutputLine, { output, script, exitCode }: FailureContext): boolean {
  const program = programOf(last)
  const ownCode = program === 'git' ? GIT_FATAL_CODE : Number(/\d+/.exec(last.text))
  if (!program || exitCode === null || exitCode === ownCode || mayExitWith(exitCode, script)) return false
  const saysSomething = ({ role }: OutputLine): boolean => role !== 'filler'
  if (output.lines(last.number + 1).some(saysSomething)) return false
  const above = output.lines(last.number - NEARBY_LINES, last.number - 1).findLast(saysSomething)
  const isSameWork =
    !above ||
    hasRole('fault', 'retry')(above) ||
    DOWNLOADING.test(above.text) ||
    above.text.startsWith(`+ ${program} `)
  return !isSameWork || retriesQuietly(program, script)
}

/** A program's closing words below its report, such as `Releasing state lock`, are few and name nothing that is wrong. */
function isSignOff(lines: OutputLine[]): boolean {
  return (
    lines.length <= SIGN_OFF_LINES && lines.every(({ role, text }) => role === 'other' && !FAULT.test(text))
  )
}

function isOtherError(line: OutputLine): boolean {
  return line.role === 'reason' && STATED_ERROR.test(line.text) && !saysOnlyFailed(line)
}

/** How a program that no term knows may end: `ERROR: 'deps' failed while processing shop`. */
function saysOnlyFailed({ role, text }: OutputLine): boolean {
  return role === 'reason' && /\bfailed\b/i.test(text) && !FAULT.test(text)
}
