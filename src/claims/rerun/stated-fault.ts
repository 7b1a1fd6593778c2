/** Part 1 of the proof: the line that states a failure's fault. */
import { COMPARISON, FAILED_CHECK } from '../../lines/vocabulary/checks.js'
import { WRITE_FAILED } from '../../lines/vocabulary/disk.js'
import { DOWNLOAD_FAILED, NO_SUCH_PACKAGE } from '../../lines/vocabulary/installers.js'
import { LASTING_REFUSAL } from '../../lines/vocabulary/peers.js'
import { type FailureContext, says } from './context.js'
import { isVague } from './faults.js'
import { hostIn } from './hosts.js'
import { hasRole, LAST_WORDS, NEARBY_LINES, type OutputLine, type StepOutput } from './output.js'

const OWN_REASON = 'It gives a reason of its own, which is no fault of the network or the machine.'
const EXCEPTION = /Error|Exception|panic/
const CAUSE_LINE = /^(?:Caused by:|\[cause\]:|Cause:|E {2})/
/** A test brings a fault about on purpose with a mock, or under a name such as `retries after a 503`. */
const MOCK = /\bmock|\bnock\b|\bstub|\bfake|\bsimulated|\binjected|raise effect$/i
const NAMED_FOR_A_FAULT =
  /retr(?:y|ie)|time.?out|offline|unreachable|unavailable|refused|rate.?limit|error|fail|disk|\b(?:429|50\d)\b/i

/** The line, or a sentence on why there is none. */
export function statedFault(context: FailureContext): OutputLine | string {
  if (context.failure.tool === 'diff' || isComparison(context.words)) return OWN_REASON
  return context.isTest ? faultOfTest(context) : faultOfCommand(context)
}

/** Tests print faults that they provoke, so a test's output counts only if its error is a bare exit code. */
function faultOfTest({ failure, words, report, output }: FailureContext): OutputLine | string {
  const causes = report.filter(({ text }) => CAUSE_LINE.test(text))
  const printed = words.role === 'exit' ? report.findLast(hasRole('fault', 'reason')) : undefined
  const line = [words, ...causes, printed].find((it) => it?.role === 'fault')
  if (!line) return OWN_REASON
  const raisedBy = output.lines(words.number - 1, words.number - 1).map(({ text }) => text)
  const isProvoked =
    failure.tests.some((name) => NAMED_FOR_A_FAULT.test(name)) ||
    [words.text, ...raisedBy, ...failure.evidence].some((text) => MOCK.test(text))
  return isProvoked ? "The test's name or a mock suggests that it provokes its fault itself." : line
}

/** Its words say only that something failed, as in `vcpkg install failed`. */
export function givesNoReason({ failure, words }: FailureContext): boolean {
  return failure.confidence === 'wrapper' || words.role === 'exit' || words.role === 'failed'
}

function faultOfCommand(context: FailureContext): OutputLine | string {
  const { failure, words, report, output } = context
  const isBare = givesNoReason(context)
  // The report of a compiler or linter quotes the project's source, which may hold any words.
  const isThrown = EXCEPTION.test(failure.type ?? '') || /^\w+Exception$/.test(failure.message)
  const mayQuoteSource = failure.line !== null && !isBare && !isThrown
  const lastReason = mayQuoteSource ? undefined : report.findLast(hasRole('fault', 'reason'))
  const own = [words, lastReason].find((line) => line?.role === 'fault')
  // `could not connect to TCP port 5554` or a bare `Service Unavailable` proves little. A line beside it may say more.
  if (own) return isVague(own) && !hostIn(own.text) ? (faultNextTo(context) ?? own) : own
  if (isBare && !lastReason)
    return faultNextTo(context) ?? fullDiskIn(output) ?? 'It gives no reason, and no fault stands next to it.'
  return (
    (WRITE_FAILED.test(words.text) && !LASTING_REFUSAL.test(words.text) && fullDiskIn(output)) || OWN_REASON
  )
}

/** The nearest reason above or below, if it is a fault. Only a failed download may have unknown lines between. */
function faultNextTo(context: FailureContext): OutputLine | undefined {
  const { span, output } = context
  const endsSearch = says(DOWNLOAD_FAILED, context)
    ? hasRole('fault', 'reason', 'recovery')
    : hasRole('fault', 'reason', 'recovery', 'other')
  const above = output.lines(span.from - NEARBY_LINES, span.from - 1).findLast(endsSearch)
  const below = output.lines(span.to + 1, span.to + NEARBY_LINES).find(endsSearch)
  const isOfOtherTool = ({ text }: OutputLine): boolean =>
    says(NO_SUCH_PACKAGE, context) && LAST_WORDS.test(text)
  return [above, below].find((line) => line?.role === 'fault' && !isOfOtherTool(line))
}

/** A full disk stays full, so it may stand anywhere in the step's ending, and in a mere warning. */
function fullDiskIn(output: StepOutput): OutputLine | undefined {
  return output.lines(output.first).find((line) => line.fault === 'disk' && hasRole('fault', 'aside')(line))
}

/** `expected 200, got 503` is a failed check, even from a runner that no format knows. */
function isComparison({ text, fault, role }: OutputLine): boolean {
  // A helper that runs a program may raise an AssertionError which only quotes how that ended.
  if (role === 'exit' || DOWNLOAD_FAILED.test(text)) return /assert/i.test(text) && COMPARISON.test(text)
  // These have the word themselves, as in `3 bytes read, 97 more expected`.
  if (fault === 'damage' || fault === 'service')
    return /assert|\b(?:got|received:? \d{3}\b)/i.test(text) && FAILED_CHECK.test(text)
  return FAILED_CHECK.test(text)
}
