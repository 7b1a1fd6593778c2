/** Rust's panics, and failed tests of cargo test and nextest. */
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import type { Attempt, Finding, Format } from '../format.js'
import { failedTest, readProse, type ErrorReport } from '../text/error-block.js'
import { framesIn, isOwnFrame } from '../text/frames.js'
import { filled, MAX_REACH, upTo, type Line, type LineCursor, joinLines } from '../text/lines.js'
import { placeAt, placesIn } from '../text/places.js'
import { inSequence, partsOf } from '../text/spellings.js'

const PANIC = inSequence(
  /^thread '(?<thread>[^']*)'(?: \(\d+\))? panicked at /,
  /(?:'(?<inline>.*)', )?/, // before Rust 1.73, the message stood here
  /(?<file>\S.*?):(?<line>\d+):\d+:?$/,
)
const AFTER_PANIC = /^(?:note: run|stack backtrace|FAILED$|ok$|test |failures:|---- )/
const OUTPUT = /^---- (.+) stdout ----$/
const NEXTEST_FAIL = /^(?:TRY \d+ )?FAIL \[[^\]]+\] (?:\([^)]+\) )?(?<suite>\S+) (?<test>\S+)$/
const LIST = /^(?:failures|successes):$/

/** A test may expect its panic, so one outside `main` counts only once its test is listed as failed. */
export const rustPanic: Format = {
  name: 'rust-panic',
  tool: 'cargo test',
  keywords: ['panicked at'],
  trigger: PANIC,
  read({ groups: { thread } = {} }, at) {
    const { error, last } = readPanic(at)
    // `main` only passes on the panic of a thread that it joined.
    if (/value: (?:Any \{|PoisonError)/.test(error.message))
      return { findings: [{ ...error, guess: 'error' }], through: last }
    const finding: Finding =
      thread === 'main'
        ? { ...error, tool: 'rust' }
        : { ...error, test: thread, attempt: attemptAbove(at), guess: 'test-report' }
    return { findings: [finding], through: last }
  },
}

export const rustTestOutput: Format = {
  name: 'rust-test-output',
  tool: 'cargo test',
  keywords: [' stdout ----'],
  trigger: OUTPUT,
  read([, test = ''], at) {
    const body = at.after(MAX_REACH, ({ text }) => OUTPUT.test(text) || LIST.test(text))
    const through = body.at(-1)
    if (at.section === 'expected') return { through }
    const panic = body.find(({ text }) => PANIC.test(text))
    if (!panic && body.some(({ text }) => /^--> |:\d+: error: /.test(text))) return {}
    const error = panic ? readPanic(at.at(panic)).error : withoutPanic(body)
    // A doctest panics at a line of its own wrapper, so its title gives the better place.
    const [, file, line] = /^(\S+) - .*\(line (\d+)\)$/.exec(test) ?? []
    const places = file === undefined ? error.places : [placeAt(file, line)]
    const compiled = body.filter(({ text }) => /^error(?:\[\w+\])?: /.test(text)).slice(0, 2)
    const evidence = [...error.evidence, ...compiled]
    return {
      findings: [{ ...failedTest(test, at.line, { ...error, places, evidence }), attempt: attemptAbove(at) }],
      through,
    }
  },
}

export const rustFailedTests: Format = {
  name: 'rust-failed-tests',
  tool: 'cargo test',
  keywords: ['failures:', 'FAIL ['],
  trigger: new RegExp(`^failures:$|${NEXTEST_FAIL.source}`),
  read({ groups: { suite, test } = {} }, at) {
    if (suite && test) return { findings: [listed(test, at.line, { suite })] }
    const attempt = attemptAbove(at)
    const findings = upTo(at.indented(MAX_REACH), /^$/).map((line) => listed(line.text, line, attempt))
    return { findings, signals: [{ kind: 'section', name: 'failures' }] }
  },
}

/** nextest indents a test's output below a line that names its binary. */
function attemptAbove(at: LineCursor): Attempt | undefined {
  const heading = at.line.indent === 4 ? at.find(-300, /^(?:TRY \d+ )?[A-Z]+ \[ *[\d.]+s\] /) : undefined
  const suite = partsOf(heading?.text ?? '', NEXTEST_FAIL)?.suite
  return suite === undefined ? undefined : { suite }
}

function listed(test: string, line: Line, attempt: Attempt | undefined): Finding {
  return { message: `${test} failed`, test, attempt, confidence: 'listed', evidence: [line] }
}

function readPanic(at: LineCursor): { error: ErrorReport; last: Line | undefined } {
  const { inline, file, line } = partsOf(at.line.text, PANIC) ?? {}
  // A message that starts with a blank line has paragraphs, as those of build scripts do.
  const hasParagraphs = inline === undefined && at.next === ''
  const prose = at.after(30, ({ text }) => AFTER_PANIC.test(text) || (text === '' && !hasParagraphs))
  const rest = at.atEndOf(prose)
  const trace = rest.next === 'stack backtrace:' ? rest.matching(400, /^(?:\d+: |at |stack backtrace)/) : []
  const complaint = hasParagraphs ? prose.find(({ text }) => COMPLAINT.test(text)) : undefined
  const said = readProse(complaint ? [complaint] : prose)
  const own = trace.filter(({ text }) => isOwnFrame(text))
  const error = {
    type: 'panic',
    message: inline ?? (said.type === undefined ? said.message : `${said.type}: ${said.message}`),
    places: [placeAt(file, line), ...framesIn(own)],
    evidence: [at.line, ...prose.slice(0, 8), ...own.slice(0, 2)],
  }
  return { error, last: trace.at(-1) ?? prose.at(-1) }
}

/** A test that returned an error, or did not panic as it should. */
function withoutPanic(body: Line[]): ErrorReport {
  const line =
    body.findLast(({ text }) => /^(?:Error|note): /.test(text)) ??
    body.find(({ text }) => COMPLAINT.test(text))
  const evidence = line ? [line] : filled(body).slice(-2)
  const message = joinLines(evidence).replace(/^(?:note|Error): /, '')
  return { message, places: placesIn(message), evidence }
}
