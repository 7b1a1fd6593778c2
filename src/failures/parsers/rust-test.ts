import type { Finding, Parser } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { failedTest, say, type Described } from '../reading/error-block.js'
import { frameOf, isOwnFrame } from '../reading/frames.js'
import { placeAt, placesIn } from '../reading/places.js'
import { joined, soundsBad } from '../reading/wording.js'

const PANIC = /^thread '([^']*)'(?: \(\d+\))? panicked at (?:'(.*)', )?(\S.*?):(\d+):\d+:?$/
const OUTPUT = /^---- (.+) stdout ----$/
const LIST = /^(?:failures|successes):$/

/** A test may expect its panic, so one outside `main` counts only once its test is listed as failed. */
export const rustPanic: Parser = {
  name: 'cargo test',
  keywords: ['panicked at'],
  trigger: PANIC,
  parse([, thread], at) {
    const { error, last } = readPanic(at)
    // `main` only passes on the panic of a thread that it joined.
    if (/value: (?:Any \{|PoisonError)/.test(error.message))
      return { findings: [{ ...error, rank: 'error' }], through: last }
    const finding: Finding =
      thread === 'main' ? { ...error, tool: 'rust' } : { ...error, test: thread, rank: 'block' }
    return { findings: [finding], through: last }
  },
}

export const rustTestOutput: Parser = {
  name: 'cargo test',
  keywords: [' stdout ----'],
  trigger: OUTPUT,
  parse([, test = ''], at) {
    const body = at.after(1900, ({ text }) => OUTPUT.test(text) || LIST.test(text))
    const through = body.at(-1)
    if (at.section === 'expected') return { through }
    const panic = body.find(({ text }) => PANIC.test(text))
    if (!panic && body.some(({ text }) => /^--> |:\d+: error: /.test(text))) return {}
    const error = panic ? readPanic(at.at(panic)).error : withoutPanic(body)
    // A doctest panics at a line of its own wrapper, so its title gives the better place.
    const [, file, line] = /^(\S+) - .*\(line (\d+)\)$/.exec(test) ?? []
    const places = file === undefined ? error.places : [placeAt(file, line)]
    const compiled = body.filter(({ text }) => /^error(?:\[\w+\])?: /.test(text)).slice(0, 2)
    const telling = [...error.telling, ...compiled]
    return { findings: [failedTest(test, at.line, { ...error, places, telling })], through }
  },
}

export const rustFailedTests: Parser = {
  name: 'cargo test',
  keywords: ['failures:', 'FAIL ['],
  trigger: /^failures:$|^(?:TRY \d+ )?FAIL \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/,
  parse([, nextest], at) {
    const listed = (test: string, line: Line): Finding => ({
      message: `${test} failed`,
      test,
      rank: 'listed',
      telling: [line],
    })
    if (nextest !== undefined) return { findings: [listed(nextest, at.line)] }
    const names = at.after(1900, ({ text, indent }) => text === '' || indent <= at.line.indent)
    return { section: 'failures', findings: names.map((line) => listed(line.text, line)) }
  },
}

function readPanic(at: Cursor): { error: Described; last: Line | undefined } {
  const [, , inline, file, line] = PANIC.exec(at.line.text) ?? []
  const prose = at.after(30, ({ text }) =>
    /^(?:note: run|stack backtrace|FAILED$|ok$|test |failures:|---- |$)/.test(text),
  )
  const rest = at.at(prose.at(-1) ?? at.line)
  const isTraced = rest.after(1)[0]?.text === 'stack backtrace:'
  const trace = isTraced ? rest.after(400, ({ text }) => !/^(?:\d+: |at |stack backtrace)/.test(text)) : []
  const said = say(prose)
  const own = trace.filter(({ text }) => isOwnFrame(text))
  const error = {
    type: 'panic',
    message: inline ?? (said.type === undefined ? said.message : `${said.type}: ${said.message}`),
    places: [placeAt(file, line), ...own.flatMap(({ text }) => frameOf(text) ?? [])],
    telling: [at.line, ...prose.slice(0, 8), ...own.slice(0, 2)],
  }
  return { error, last: trace.at(-1) ?? prose.at(-1) }
}

/** A test that returned an error, or did not panic as it should. */
function withoutPanic(body: Line[]): Described {
  const filled = body.filter(({ text }) => text !== '')
  const line =
    filled.findLast(({ text }) => /^(?:Error|note): /.test(text)) ??
    filled.find(({ text }) => soundsBad(text))
  const telling = line ? [line] : filled.slice(-2)
  const message = joined(telling).replace(/^(?:note|Error): /, '')
  return { message, places: placesIn(message), telling }
}

/** trybuild quotes the compiler errors that it expected and got; the failure is that they differ. */
export const trybuild: Parser = {
  name: 'trybuild',
  keywords: ['... mismatch'],
  trigger: /^test (\S+) (?:\[[^\]]+\] )?\.\.\. mismatch$/,
  parse([, file], at) {
    const body = at.after(1900, ({ text }) => /^test \S+ .*\.\.\. |^thread '/.test(text))
    const message = "The compiler's output does not match the expected .stderr file"
    const telling = [
      at.line,
      ...body.filter(({ text }) => /^(?:EXPECTED|ACTUAL OUTPUT|error\[|note: If the actual)/.test(text)),
    ]
    return { findings: [{ message, places: [placeAt(file)], telling }], through: body.at(-1) }
  },
}

export const rustOverflow: Parser = {
  name: 'rust',
  keywords: ['has overflowed its stack'],
  trigger: /^thread '.+ has overflowed its stack$/,
  parse: ({ input }) => ({ findings: [{ type: 'Stack overflow', message: input.replace(/ \(\d+\)/, '') }] }),
}
