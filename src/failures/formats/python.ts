/** The Python interpreter's tracebacks and crashes, and the runners of its standard library. */
import type { Format, GuessShape, Reading } from '../format.js'
import { withInstalledProject } from '../locating/paths.js'
import { comparisonIn } from '../text/comparison.js'
import { failedTest } from '../text/error-block.js'
import { frameOf, framesIn } from '../text/frames.js'
import { partsIn, upTo, withoutMargin, type Line, type LineCursor, joinLines } from '../text/lines.js'
import { CHAIN, RAISED, readChain, readTraceback } from '../text/traceback.js'

const START = /^(?:\+ Exception Group )?Traceback \(most recent call last\):$/
const GROUP_MARGIN = /^(?:\| ?|\+-.*)/
/** The levels of Python's `logging`. */
const LOG_LEVEL = /\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR)\b/
const MAX_INTERLEAVED = 60
const MAX_MESSAGE_LINES = 8

export const python: Format = {
  name: 'python',
  keywords: ['Traceback (most', 'File "'],
  // A syntax error in the script itself has no header.
  trigger: new RegExp(`${START.source}|^File "[^"]+", line \\d+$`),
  read({ input }, at) {
    const isGroup = input.startsWith('+')
    const lines = [at.line, ...(isGroup ? at.matching(600, /^[|+]/) : tracebackBelow(at))]
    const error = readChain(isGroup ? withoutMargin(lines, GROUP_MARGIN) : lines, readTraceback)
    if (error.type === undefined) return undefined
    const guess = shapeBelow(at.previous)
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
  return RAISED.test(text) && text.search(LOG_LEVEL) !== 0
}

export const unittest: Format = {
  name: 'unittest',
  keywords: ['FAIL: ', 'ERROR: '],
  trigger: /^(?:FAIL|ERROR): (\S.*)/,
  read([, test = ''], at) {
    if (!/^={20,}$/.test(at.previous)) return undefined
    const rule = at.find(3, /^-{20,}$/)
    if (!rule) return undefined
    const body = at.at(rule).after(1500, /^(?:={70}|-{70})$/)
    const error = readChain(upTo(body, /^Std(?:out|err):$/), readTraceback)
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}

/** faulthandler lists the crashed thread's frames, innermost first. */
export const pythonFatal: Format = {
  name: 'python-fatal',
  tool: 'python',
  keywords: ['Fatal Python error'],
  trigger: /(Fatal Python error): (.+)/,
  read([, type, signal = ''], at) {
    const thread = at.find(500, /^(?:Current thread|Stack \(most)/)
    const frames = thread ? at.at(thread).indented(200) : []
    const places = withInstalledProject(framesIn(frames))
    const { test } = partsIn(frames, / in (?<test>test_\w+)$/)
    const message = test === undefined ? signal : `${signal} in ${test}`
    const evidence = [at.line, ...frames.slice(0, 6)]
    return { findings: [{ type, test, message, places, evidence }], through: frames.at(-1) }
  },
}

/** The line above a traceback tells whether a test failed of it, or a program logged it and went on. */
function shapeBelow(heading: string): GuessShape {
  if (/^\[(?:FAIL|ERROR)\]$|^\*\*\* Error compiling /.test(heading)) return 'test-report'
  const isLogged = LOG_LEVEL.test(heading) || /^Exception (?:ignored|in thread)/.test(heading)
  return isLogged ? 'mention' : 'traceback'
}

/** What `logging.exception` prints below its message says more than the message. */
export function loggedTraceback(at: LineCursor): Reading | undefined {
  const start = at.find(1, START)
  if (!start) return undefined
  const lines = [start, ...tracebackBelow(at.at(start))]
  const error = readChain(lines, readTraceback)
  return { findings: [{ ...error, tool: 'python', guess: 'located-error' }], through: lines.at(-1) }
}

export const doctest: Format = {
  name: 'doctest',
  keywords: ['Failed example:'],
  trigger: /^Failed example:$/,
  read(_, at) {
    const [header] = at.before(1)
    const place = frameOf(header?.text ?? '')
    if (!header || !place) return undefined
    const body = at.after(200, /^\*\*\*\*\*/)
    const raised = readTraceback(body)
    const said =
      raised.places.length > 0 ? raised : { message: comparisonIn(body)?.text ?? joinLines(body.slice(0, 6)) }
    const evidence = [header, ...body.slice(0, 10)]
    const test = /, in (\S+)$/.exec(header.text)?.[1]
    const places = [...raised.places, place]
    return { findings: [{ ...said, test, places, evidence }], through: body.at(-1) }
  },
}
