/**
 * The claim "worth a re-run". Its proof has three parts, and without any of them the failure is the author's:
 *
 * 1. A fault is stated in the failure's own report or, if the failure gives no reason of its own, next to it.
 * 2. The fault is the machine's, or that of a host which is not the job's own.
 * 3. The step did not get past the fault.
 */
import type { Candidate } from '../failures/candidate.js'
import type { Findings } from '../failures/findings.js'
import { wordsOf } from '../failures/fingerprint.js'
import type { Term } from '../lines/term.js'
import { COMPARISON, FAILED_CHECK } from '../lines/vocabulary/checks.js'
import { WRITE_FAILED } from '../lines/vocabulary/disk.js'
import { STATED_ERROR } from '../lines/vocabulary/errors.js'
import { FAULT } from '../lines/vocabulary/faults.js'
import { DOWNLOAD_FAILED, DOWNLOADING, INSTALLER_FAILED } from '../lines/vocabulary/installers.js'
import type { LineRange } from '../log/range.js'
import type { StepEnding } from '../marks/step-endings.js'
import { isCertain } from '../report/advice.js'
import type { Failure } from '../report/report.js'
import { lacking, type Proof, proven } from './proof.js'
import { FAULTS } from './rerun/faults.js'
import { type Host, hostIn } from './rerun/hosts.js'
import { NEARBY_LINES, type OutputLine, readLine, type Role, StepOutput } from './rerun/output.js'
import { curlRequestFor, endsAtFirstFailure, ignoresFailureOf } from './rerun/script.js'

/** A failure, and what is known of its step. */
interface Case {
  failure: Failure
  /** Its FAIL line's words, as if they were a line of the log. */
  words: OutputLine
  span: LineRange
  /** The lines in its span, or its evidence if those were not kept. */
  report: OutputLine[]
  isTest: boolean
  output: StepOutput
  /** Empty if it is not known. */
  script: string
  /** The step is an action that runs no script of the job's. */
  isAction: boolean
}

const ACTION = /^Run [\w.-]+\/[\w./-]+@/
/** A line about a request. Others may name a host too, as in a link to documentation. */
const REQUEST = /download|fetch|clon|connect|request|urlopen|\b(?:get|post|url|curl|wget|host|remoteAddress)\b/i
const LINK = /^at |\b(?:see|visit|docs?|issues)\b/i
const GITHUB_API = /\/\/(?:api|uploads)\.github\.com\//
const RAISED = /Error|Exception|panic/
const URLLIB_ERROR = /HTTPError: HTTP Error \d/
const CAUSE_LINE = /^(?:Caused by:|\[cause\]:|Cause:|E {2})/
/** A test brings a fault about on purpose with a mock, or under a name such as `retries after a 503`. */
const MOCK = /\bmock|\bnock\b|\bstub|\bfake|\bsimulated|\binjected|raise effect$/i
const NAMED_FOR_A_FAULT =
  /retr(?:y|ie)|time.?out|offline|unreachable|unavailable|refused|rate.?limit|error|fail|disk|\b(?:429|50\d)\b/i

const is = (...roles: Role[]) => ({ role }: OutputLine): boolean => roles.includes(role)

/** A proof for each failure, in their order. `command` is what logwich ran, if the log is that of a wrapped step. */
export function proveWorthARerun(findings: Findings, endings: readonly StepEnding[], command?: string): Proof[] {
  const { failures, candidates } = findings
  const outputs = new Map(endings.map((ending) => [ending.step, new StepOutput(ending)]))
  const hasUnreadTests = countFailedTests(findings) > sumOfCounts(failures)
  return failures.map((failure, index) => {
    const candidate = candidates[index]!
    const proof = prove(caseOf(failure, candidate, outputs.get(candidate.step) ?? new StepOutput(undefined), command))
    return proof.holds && hasUnreadTests
      ? lacking('The totals count failed tests whose reports were not read.')
      : proof
  })
}

function prove(it: Case): Proof {
  const line = it.isTest ? faultOfTest(it) : faultOfCommand(it)
  if ('holds' in line) return line
  const stated = `${line === it.words ? 'It' : `Line ${line.number}`} states ${FAULTS[line.fault!].name}`
  const gap = doubtAboutHost(line, it) ?? doubtAboutEnd(line, it)
  if (gap !== undefined) return lacking(`${stated}, but ${gap}.`)
  return proven(`${stated}, which is not of the job's own making, and the step did not get past it.`)
}

/** Part 1 for a test. Tests print faults that they provoke, so its output counts only if its error says nothing. */
function faultOfTest({ failure, words, report, output }: Case): OutputLine | Proof {
  const causes = report.filter(({ text }) => CAUSE_LINE.test(text))
  const printed = words.role === 'exit' ? report.findLast(is('fault', 'reason')) : undefined
  const line = [words, ...causes, printed].find((it) => it?.role === 'fault')
  if (!line || isComparison(words)) return lacking("The test's error is no fault of the network or the machine.")
  const raisedBy = output.lines(words.number - 1, words.number - 1).map(({ text }) => text)
  const isProvoked =
    failure.tests.some((name) => NAMED_FOR_A_FAULT.test(name)) ||
    [words.text, ...raisedBy, ...failure.evidence].some((text) => MOCK.test(text))
  return isProvoked ? lacking("The test's name or a mock suggests that it provokes this fault itself.") : line
}

/** Part 1 for any other failure. */
function faultOfCommand(it: Case): OutputLine | Proof {
  const { failure, words, report, span, output } = it
  const ownReason = lacking('It gives a reason of its own, which is no fault of the network or the machine.')
  if (failure.tool === 'diff' || isComparison(words)) return ownReason
  const last = report.findLast(is('fault', 'reason'))
  const givesNoReason = failure.confidence === 'wrapper' || is('exit', 'failed')(words)
  // The report of a compiler or linter quotes the project's source, which may hold any words.
  const mayQuoteSource = failure.line !== null && !givesNoReason && !RAISED.test(failure.type ?? '')
  const own = [words, mayQuoteSource ? undefined : last].find((line) => line?.role === 'fault')
  // `could not connect to TCP port 5554` says only that something else did not start.
  const isConsequence = own?.fault === 'unreachable' && !hostIn(own.text)
  if (own && !isConsequence) return own
  const isWrite = WRITE_FAILED.test(words.text)
  const isDownload = says(DOWNLOAD_FAILED, it)
  // A full disk stays full, so it may stand any number of lines above.
  const fullDisk = (): OutputLine | undefined =>
    output.lines(0).find(({ role, fault }) => fault === 'disk' && (role === 'fault' || role === 'aside'))
  if (!givesNoReason && !isConsequence) return (isWrite && fullDisk()) || ownReason

  // Below a failed download, its program may go on to say why. Above it, it may have tried other things.
  const isBorder = isDownload ? is('fault', 'reason', 'recovery') : is('fault', 'reason', 'recovery', 'other')
  const above = output.lines(span.from - NEARBY_LINES, span.from - 1).findLast(isBorder)
  const below = output.lines(span.to + 1, span.to + NEARBY_LINES).find(isBorder)
  const nearby = [above, below].find((line) => line?.role === 'fault')
  return nearby ?? own ?? fullDisk() ?? lacking('It gives no reason, and no fault stands next to it.')
}

/** `expected 200, got 503` is a failed check, even from a runner that no format knows. */
function isComparison({ text, fault, role }: OutputLine): boolean {
  // A helper that runs a program may raise an AssertionError which only quotes how that ended.
  if (role === 'exit' || DOWNLOAD_FAILED.test(text)) return /assert/i.test(text) && COMPARISON.test(text)
  return FAILED_CHECK.test(text) && (!(fault === 'damage' || fault === 'service') || /assert|\bgot\b/i.test(text))
}

/** Part 2. Returns what is lacking. */
function doubtAboutHost(line: OutputLine, it: Case): string | undefined {
  const { fault } = line
  if (fault === 'disk' || fault === 'runner') return undefined
  const isBusy = fault === 'busy' || fault === 'service'
  const host = hostOf(line, it)
  if (host === 'own') {
    // A mirror on this machine that answers a package manager with a 502 passes on its upstream's fault.
    return isBusy && !it.isTest && says(INSTALLER_FAILED, it) ? undefined : "the host is the job's own"
  }
  if (host === 'public')
    return fault !== 'serverError' || usesService(line, it) ? undefined : "outside a download that may be the project's bug"
  // With no public host named, the words and what the program was doing must show that it is a service.
  const isVague = fault === 'unreachable' || fault === 'noAnswer'
  const isShown = it.isTest
    ? isBusy && isDownloadInReport(it)
    : says(DOWNLOAD_FAILED, it) || (!isVague && usesService(line, it))
  return isShown ? undefined : "nothing shows that the host is not the job's own"
}

/** The host that the fault's line names, or else the report, the script or the lines above. */
function hostOf(line: OutputLine, it: Case): Host | undefined {
  const { report, output, script, isTest } = it
  const isOwnInScript = hostIn(script) === 'own' && !says(INSTALLER_FAILED, it)
  return (
    hostIn(line.text) ??
    curlRequestFor(line.text, script)?.host ??
    hostOfRequests(report) ??
    (isOwnInScript ? 'own' : hostOfRequests(isTest ? [] : output.leadingUpTo(line.number)))
  )
}

function hostOfRequests(lines: OutputLine[]): Host | undefined {
  const requests = lines.filter(({ text, fault }) => fault ?? (REQUEST.test(text) && !LINK.test(text)))
  return hostIn(requests.map(({ text }) => text).join('\n'))
}

/** Whether the fault came in a download, in an action, or in the words of a hosted service. */
function usesService(line: OutputLine, it: Case): boolean {
  const { output, script, isAction } = it
  if (isAction || line.fault === 'service' || line.fault === 'damage' || GITHUB_API.test(line.text)) return true
  return (
    isDownloadInReport(it) ||
    curlRequestFor(line.text, script)?.isDownload === true ||
    [line, ...output.leadingUpTo(line.number)].some(({ text }) => DOWNLOADING.test(text)) ||
    output.lines(line.number, line.number + NEARBY_LINES).some(({ text }) => DOWNLOAD_FAILED.test(text))
  )
}

/** Python's urllib names no host. A request that a library makes with it is for its data, as in `read_csv(url)`. */
function isDownloadInReport(it: Case): boolean {
  const isByLibrary = it.report.some(({ text }) => text.includes('site-packages'))
  return says(DOWNLOADING, it) || (isByLibrary && URLLIB_ERROR.test(it.words.text))
}

/** Part 3. Returns what is lacking. */
function doubtAboutEnd(line: OutputLine, it: Case): string | undefined {
  const { failure, span, output, script, isAction } = it
  if (it.isTest || line.fault === 'disk' || line.fault === 'runner') return undefined
  if (!output.isKept || span.to < output.first) return 'it stands too far above the end of the step to see what came of it'
  const program = /^(\w+): \(/.exec(line.text)?.[1] ?? failure.tool
  if (ignoresFailureOf(program, script)) return 'the script goes on when that command fails'
  // The ranker may have preferred a fault in the clean-up to the error that came first.
  const isStatedAbove = output.lines(span.from - NEARBY_LINES, span.from - 1).some(({ text }) => text.includes(failure.message))
  const mayHideCause = failure.confidence === 'guess' && !isStatedAbove
  const earlier = mayHideCause ? output.leadingUpTo(span.from).find(isOtherError) : undefined
  if (earlier) return `line ${earlier.number} gives another reason`

  const isRestated = (other: OutputLine): boolean =>
    other.role === 'fault'
      ? hostOf(other, it) !== 'own' || hostOf(line, it) === 'own'
      : other.role === 'failed' && DOWNLOAD_FAILED.test(other.text)
  const reportEnd = Math.max(line.number, span.to)
  const restated = output.lines(reportEnd + 1).findLast(isRestated)
  const after = output.lines((restated?.number ?? reportEnd) + 1)
  // After a failed download that must end the script, or after a program's exit, any advice or clean-up may follow.
  const mustEnd = isAction || (endsAtFirstFailure(script) && usesService(line, it))
  const exit = mustEnd ? 0 : after.findIndex((other) => other.role === 'exit' || saysOnlyFailed(other))
  // A loop may announce a retry after its last attempt too. After a first attempt, the retry may have worked.
  const wasRepeated = output.lines(0).filter(({ text }) => text === (restated ?? line).text).length > 1
  const next =
    after.slice(0, exit < 0 ? undefined : exit).find(is('other', 'reason')) ??
    after.find(is('recovery', 'fault')) ??
    (wasRepeated ? undefined : after.find(is('retry'))) ??
    (isAction ? undefined : after.find(isOtherError))
  return next && `the step went on, at line ${next.number}`
}

function isOtherError(line: OutputLine): boolean {
  return line.role === 'reason' && STATED_ERROR.test(line.text) && !saysOnlyFailed(line)
}

/** How a program that no term knows may end: `ERROR: 'deps' failed while processing shop`. */
function saysOnlyFailed({ role, text }: OutputLine): boolean {
  return role === 'reason' && /\bfailed\b/i.test(text) && !FAULT.test(text)
}

/** Whether the failure's words or its report have a line of this kind. */
function says(term: Term, { words, report }: Case): boolean {
  return [words, ...report].some(({ text }) => term.test(text))
}

function caseOf(failure: Failure, candidate: Candidate, output: StepOutput, command?: string): Case {
  const { name, script } = candidate.step
  const { logRange, logLine, tool } = failure
  // An exit code, or a FAIL line that logwich printed after the command, stands at the end of the output.
  const isAtEnd = logRange === null || tool === 'exit status' || (output.isKept && logRange.from > output.last)
  const span = isAtEnd
    ? { from: output.last + 1, to: output.last + 1 }
    : { from: logRange.from, to: Math.max(logRange.to, candidate.blocks.at(-1)?.to ?? 0) }
  const number = isAtEnd ? span.from : logLine!
  // The last output that an exit code quotes is judged where it stands.
  const words = readLine(number, wordsOf(failure).replace(/\. Last output: .*/, ''))
  const isKept = output.isKept && span.from >= output.first
  return {
    failure,
    // What a tool reports as its failure is no warning, whatever words it holds.
    words: words.fault && isCertain(failure) ? { ...words, role: 'fault' } : words,
    span,
    report: isKept ? output.lines(span.from, span.to) : failure.evidence.map((text) => readLine(number, text)),
    isTest: failure.tests.length > 0,
    output,
    // Other CI systems give only the command's name.
    script: command ?? script ?? name ?? '',
    isAction: command === undefined && script === null && ACTION.test(name ?? ''),
  }
}

function countFailedTests({ totals }: Findings): number {
  return Number(/(\d+) failed/.exec(totals ?? '')?.[1] ?? 0)
}

function sumOfCounts(failures: readonly Failure[]): number {
  return failures.reduce((sum, { count, tests }) => sum + Math.max(count, tests.length), 0)
}
