/** The Python interpreter's tracebacks and crashes, and the runners of its standard library. */
import type { Reading, Format, GuessShape } from '../format.js'
import { withInstalledProject } from '../locating/paths.js'
import { comparisonIn } from '../text/comparison.js'
import { withoutMargin, type LineCursor, type Line } from '../text/lines.js'
import { failedTest } from '../text/error-block.js'
import { frameOf } from '../text/frames.js'
import { CHAIN, RAISED, readChain, readTraceback } from '../text/traceback.js'
import { joinLines } from '../text/wording.js'

const START = /^(?:\+ Exception Group )?Traceback \(most recent call last\):$/
const GROUP_MARGIN = /^(?:\| ?|\+-.*)/
const MAX_INTERLEAVED = 60
const MAX_MESSAGE_LINES = 8

export const python: Format = {
  name: 'python',
  keywords: ['Traceback (most', 'File "'],
  // A syntax error in the script itself has no header.
  trigger: new RegExp(`${START.source}|^File "[^"]+", line \\d+$`),
  read({ input }, at) {
    const isGroup = input.startsWith('+')
    const lines = [
      at.line,
      ...(isGroup ? at.after(600, ({ text }) => !/^[|+]/.test(text)) : tracebackBelow(at)),
    ]
    const error = readChain(isGroup ? withoutMargin(lines, GROUP_MARGIN) : lines, readTraceback)
    if (error.type === undefined) return undefined
    const guess = shapeBelow(at.before(1)[0]?.text ?? '')
    return { findings: [{ ...error, guess }], through: lines.at(-1) }
  },
}

/** The lines of a traceback and those chained to it, without what the program's other stream put among them. */
function tracebackBelow(at: LineCursor): Line[] {
  const margin = at.line.text.startsWith('File') ? Math.max(0, at.line.indent - 2) : at.line.indent
  const lines: Line[] = []
  let expects: 'frames' | 'chain' | 'heading' = 'frames'
  let strays: Line[] = []
  at.after(1500, (line) => {
    const { text, indent } = line
    if (expects === 'chain' ? CHAIN.test(text) : expects === 'heading' && START.test(text)) {
      lines.push(...(expects === 'chain' ? strays : []), line)
      expects = expects === 'chain' ? 'heading' : 'frames'
    } else if (START.test(text) || (expects !== 'frames' && text.startsWith('File "'))) return true
    else if (expects === 'frames' && (indent > margin || isRaised(text))) {
      lines.push(line)
      if (indent <= margin) expects = 'chain'
    } else return strays.push(line) > (expects === 'frames' ? MAX_INTERLEAVED : MAX_MESSAGE_LINES)
    strays = []
    return false
  })
  // A message that ends with a colon goes on below.
  return lines.at(-1)?.text.endsWith(':') ? [...lines, ...strays.slice(0, 2)] : lines
}

function isRaised(text: string): boolean {
  return RAISED.test(text) && !/^(?:DEBUG|INFO|WARN(?:ING)?|ERROR)\b/.test(text)
}

export const unittest: Format = {
  name: 'unittest',
  keywords: ['FAIL: ', 'ERROR: '],
  trigger: /^(?:FAIL|ERROR): (\S.*)/,
  read([, test = ''], at) {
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
export const pythonFatal: Format = {
  name: 'python-fatal',
  tool: 'python',
  keywords: ['Fatal Python error'],
  trigger: /Fatal Python error: (.+)/,
  read([, message = ''], at) {
    const thread = at.find(500, ({ text }) => /^(?:Current thread|Stack \(most)/.test(text))
    const frames = thread ? at.at(thread).indented(200) : []
    const places = withInstalledProject(frames.flatMap(({ text }) => frameOf(text) ?? []))
    const test = frames.map(({ text }) => / in (test_\w+)$/.exec(text)?.[1]).find(Boolean)
    const finding = {
      type: 'Fatal Python error',
      test,
      message: test === undefined ? message : `${message} in ${test}`,
      places,
      evidence: [at.line, ...frames.slice(0, 6)],
    }
    return { findings: [finding], through: frames.at(-1) }
  },
}

/** The line above a traceback tells whether a test failed of it, or a program logged it and went on. */
function shapeBelow(heading: string): GuessShape {
  if (/^\[(?:FAIL|ERROR)\]$|^\*\*\* Error compiling /.test(heading)) return 'test-report'
  return /\b(?:ERROR|WARNING|INFO|DEBUG)\b|^Exception (?:ignored|in thread)/.test(heading)
    ? 'mention'
    : 'traceback'
}

/** What `logging.exception` prints below its message says more than the message. */
export function loggedTraceback(at: LineCursor): Reading | undefined {
  const start = at.find(1, ({ text }) => START.test(text))
  if (!start) return undefined
  const lines = [start, ...tracebackBelow(at.at(start))]
  return {
    findings: [{ ...readChain(lines, readTraceback), tool: 'python', guess: 'located-error' }],
    through: lines.at(-1),
  }
}

export const doctest: Format = {
  name: 'doctest',
  keywords: ['Failed example:'],
  trigger: /^Failed example:$/,
  read(_, at) {
    const [header] = at.before(1)
    const place = frameOf(header?.text ?? '')
    if (!header || !place) return undefined
    const body = at.after(200, ({ text }) => text.startsWith('*****'))
    const raised = readTraceback(body)
    const said =
      raised.places.length > 0 ? raised : { message: comparisonIn(body)?.text ?? joinLines(body.slice(0, 6)) }
    const evidence = [header, ...body.slice(0, 10)]
    const test = /, in (\S+)$/.exec(header.text)?.[1]
    return {
      findings: [{ ...said, test, places: [...raised.places, place], evidence }],
      through: body.at(-1),
    }
  },
}
