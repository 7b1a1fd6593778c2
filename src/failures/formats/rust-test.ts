/** Rust's panics, and failed tests of cargo test, nextest and trybuild. */
import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import type { Finding, Format } from '../format.js'
import { MAX_REACH, type LineCursor, type Line } from '../text/lines.js'
import { failedTest, readProse, type ErrorReport } from '../text/error-block.js'
import { frameOf, isOwnFrame } from '../text/frames.js'
import { placeAt, placesIn } from '../text/places.js'
import { inSequence, partsOf } from '../text/spellings.js'
import { joinLines } from '../text/wording.js'

const PANIC = inSequence(
  /^thread '(?<thread>[^']*)'(?: \(\d+\))? panicked at /,
  /(?:'(?<inline>.*)', )?/, // before Rust 1.73, the message stood here
  /(?<file>\S.*?):(?<line>\d+):\d+:?$/,
)
const AFTER_PANIC = /^(?:note: run|stack backtrace|FAILED$|ok$|test |failures:|---- )/
const OUTPUT = /^---- (.+) stdout ----$/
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
      thread === 'main' ? { ...error, tool: 'rust' } : { ...error, test: thread, guess: 'test-report' }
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
    return { findings: [failedTest(test, at.line, { ...error, places, evidence })], through }
  },
}

export const rustFailedTests: Format = {
  name: 'rust-failed-tests',
  tool: 'cargo test',
  keywords: ['failures:', 'FAIL ['],
  trigger: /^failures:$|^(?:TRY \d+ )?FAIL \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/,
  read([, nextest], at) {
    const listed = (test: string, line: Line): Finding => ({
      message: `${test} failed`,
      test,
      confidence: 'listed',
      evidence: [line],
    })
    if (nextest !== undefined) return { findings: [listed(nextest, at.line)] }
    const names = at.after(MAX_REACH, ({ text, indent }) => text === '' || indent <= at.line.indent)
    return {
      signals: [{ kind: 'section', name: 'failures' }],
      findings: names.map((line) => listed(line.text, line)),
    }
  },
}

function readPanic(at: LineCursor): { error: ErrorReport; last: Line | undefined } {
  const { inline, file, line } = partsOf(at.line.text, PANIC) ?? {}
  // A message that starts with a blank line has paragraphs, as those of build scripts do.
  const hasParagraphs = inline === undefined && at.after(1)[0]?.text === ''
  const prose = at.after(30, ({ text }) => AFTER_PANIC.test(text) || (text === '' && !hasParagraphs))
  const rest = at.at(prose.at(-1) ?? at.line)
  const isTraced = rest.after(1)[0]?.text === 'stack backtrace:'
  const trace = isTraced ? rest.after(400, ({ text }) => !/^(?:\d+: |at |stack backtrace)/.test(text)) : []
  const complaint = hasParagraphs ? prose.find(({ text }) => COMPLAINT.test(text)) : undefined
  const said = readProse(complaint ? [complaint] : prose)
  const own = trace.filter(({ text }) => isOwnFrame(text))
  const error = {
    type: 'panic',
    message: inline ?? (said.type === undefined ? said.message : `${said.type}: ${said.message}`),
    places: [placeAt(file, line), ...own.flatMap(({ text }) => frameOf(text) ?? [])],
    evidence: [at.line, ...prose.slice(0, 8), ...own.slice(0, 2)],
  }
  return { error, last: trace.at(-1) ?? prose.at(-1) }
}

/** A test that returned an error, or did not panic as it should. */
function withoutPanic(body: Line[]): ErrorReport {
  const filled = body.filter(({ text }) => text !== '')
  const line =
    filled.findLast(({ text }) => /^(?:Error|note): /.test(text)) ??
    filled.find(({ text }) => COMPLAINT.test(text))
  const evidence = line ? [line] : filled.slice(-2)
  const message = joinLines(evidence).replace(/^(?:note|Error): /, '')
  return { message, places: placesIn(message), evidence }
}

/** trybuild quotes the compiler errors that it expected and got; the failure is that they differ. */
export const trybuild: Format = {
  name: 'trybuild',
  keywords: ['... mismatch'],
  trigger: /^test (\S+) (?:\[[^\]]+\] )?\.\.\. mismatch$/,
  read([, file], at) {
    const body = at.after(MAX_REACH, ({ text }) => /^test \S+ .*\.\.\. |^thread '/.test(text))
    const message = "The compiler's output does not match the expected .stderr file"
    const evidence = [
      at.line,
      ...body.filter(({ text }) => /^(?:EXPECTED|ACTUAL OUTPUT|error\[|note: If the actual)/.test(text)),
    ]
    return { findings: [{ message, places: [placeAt(file)], evidence }], through: body.at(-1) }
  },
}
