import type { Parsed, Parser, Rank } from '../parser.js'
import { withoutMargin, type Cursor, type Line } from '../reading/cursor.js'
import { failedTest } from '../reading/error-block.js'
import { frameOf } from '../reading/frames.js'
import { CHAIN, readChain, readTraceback } from '../reading/traceback.js'
import { comparisonIn, joined } from '../reading/wording.js'

const START = /^(?:\+ Exception Group )?Traceback \(most recent call last\):$/
const GROUP_MARGIN = /^(?:\| ?|\+-.*)/

export const python: Parser = {
  name: 'python',
  keywords: ['Traceback (most', 'File "'],
  // A syntax error in the script itself has no header.
  trigger: new RegExp(`${START.source}|^File "[^"]+", line \\d+$`),
  parse({ input }, at) {
    const isGroup = input.startsWith('+')
    const lines = [
      at.line,
      ...(isGroup ? at.after(600, ({ text }) => !/^[|+]/.test(text)) : tracebackBelow(at)),
    ]
    const error = readChain(isGroup ? withoutMargin(lines, GROUP_MARGIN) : lines, readTraceback)
    if (error.type === undefined) return undefined
    // A script that only passes on the exit code of a program it ran.
    const rank = error.type === 'CalledProcessError' ? 'error' : rankBelow(at.before(1)[0]?.text ?? '')
    return { findings: [{ ...error, rank }], through: lines.at(-1) }
  },
}

function tracebackBelow(at: Cursor): Line[] {
  const margin = at.line.text.startsWith('File') ? Math.max(0, at.line.indent - 2) : at.line.indent
  let sinceRaised = -1
  const lines = at.after(1500, ({ text, indent }) => {
    if (CHAIN.test(text)) sinceRaised = -2
    else if (START.test(text)) return sinceRaised++ !== -2
    else if (sinceRaised >= 0) return ++sinceRaised > 8 || text.startsWith('File "')
    else if (text !== '' && indent <= margin) sinceRaised = 0
    return false
  })
  const raised = lines.length - 1 - Math.max(0, Math.min(sinceRaised, 8))
  const first = lines.findLastIndex(({ text }) => text.startsWith('File "'))
  const end = lines.findIndex(({ text, indent }, i) => i > first && text !== '' && indent <= margin)
  const head = end < 0 ? raised : end
  return lines.slice(0, head + (lines[head]?.text.endsWith(':') ? 3 : 1))
}

export const unittest: Parser = {
  name: 'unittest',
  keywords: ['FAIL: ', 'ERROR: '],
  trigger: /^(?:FAIL|ERROR): (\S.*)/,
  parse([, test = ''], at) {
    if (!/^={20,}$/.test(at.before(1)[0]?.text ?? '')) return undefined
    const rule = at.find(3, ({ text }) => /^-{20,}$/.test(text))
    if (!rule) return undefined
    const body = at.at(rule).after(1500, ({ text }) => /^(?:={70}|-{70})$/.test(text))
    const output = body.findIndex(({ text }) => /^Std(?:out|err):$/.test(text))
    const error = readChain(output < 0 ? body : body.slice(0, output), readTraceback)
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}

/** faulthandler lists the crashed thread's frames, innermost first. */
export const pythonFatal: Parser = {
  name: 'python',
  keywords: ['Fatal Python error'],
  trigger: /Fatal Python error: (.+)/,
  parse([, message = ''], at) {
    const thread = at.find(500, ({ text }) => /^(?:Current thread|Stack \(most)/.test(text))
    const frames = thread ? at.at(thread).indented(200) : []
    const places = frames.flatMap(({ text }) => frameOf(text) ?? [])
    const test = frames.map(({ text }) => / in (test_\w+)$/.exec(text)?.[1]).find(Boolean)
    const finding = {
      type: 'Fatal Python error',
      test,
      message: test === undefined ? message : `${message} in ${test}`,
      places,
      telling: [at.line, ...frames.slice(0, 6)],
    }
    return { findings: [finding], through: frames.at(-1) }
  },
}

/** The line above a traceback tells whether a test failed of it, or a program logged it and went on. */
function rankBelow(heading: string): Rank {
  if (/^\[(?:FAIL|ERROR)\]$|^\*\*\* Error compiling /.test(heading)) return 'block'
  return /\b(?:ERROR|WARNING|INFO|DEBUG)\b|^Exception (?:ignored|in thread)/.test(heading)
    ? 'mention'
    : 'traceback'
}

/** What `logging.exception` prints below its message says more than the message. */
export function loggedTraceback(at: Cursor): Parsed | undefined {
  const start = at.find(1, ({ text }) => START.test(text))
  if (!start) return undefined
  const lines = [start, ...tracebackBelow(at.at(start))]
  return {
    findings: [{ ...readChain(lines, readTraceback), tool: 'python', rank: 'located' }],
    through: lines.at(-1),
  }
}

export const doctest: Parser = {
  name: 'doctest',
  keywords: ['Failed example:'],
  trigger: /^Failed example:$/,
  parse(_, at) {
    const [header] = at.before(1)
    const place = frameOf(header?.text ?? '')
    if (!header || !place) return undefined
    const body = at.after(200, ({ text }) => text.startsWith('*****'))
    const raised = readTraceback(body)
    const said =
      raised.places.length > 0 ? raised : { message: comparisonIn(body)?.text ?? joined(body.slice(0, 6)) }
    const telling = [header, ...body.slice(0, 10)]
    return { findings: [{ ...said, places: [...raised.places, place], telling }], through: body.at(-1) }
  },
}
