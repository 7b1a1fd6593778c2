/** The Go runtime's panics and data races. */
import type { Finding, Format } from '../format.js'
import { framesIn, isOwnFrame } from '../text/frames.js'
import { MAX_REACH, type Line, type LineCursor } from '../text/lines.js'
import { partsOf } from '../text/spellings.js'

const TEST_NAMES = [
  /^--- FAIL: (?<test>\S+)/,
  /^(?<test>Test\S*) \([\dhms.]+\)$/, // still running at a timeout
  /^[^\s(]+\.(?<test>Test\w*)[.(]/, // in a frame
]
/** Calls in Go's own packages. Go may be installed anywhere, so their paths do not identify them. */
const RUNTIME_CALL = /^(?:created by )?(?:runtime|testing|sync|reflect)[./]|^panic\(/

export const goPanic: Format = {
  name: 'go-panic',
  tool: 'go',
  keywords: ['panic: ', 'fatal error: '],
  trigger: /^(panic|fatal error): (.+)/,
  read([, type, said = ''], at) {
    if (!at.find(30, /^(?:goroutine \d+ .*\]|runtime stack):$/)) return undefined
    const message = said.replace(/ \[recovered.*/, '')
    const body = at.after(MAX_REACH, /^(?:exit status \d|FAIL\b|ok {2}|=== |--- )/)
    const test = [...at.before(1), ...body]
      .map(({ text }) => partsOf(text, ...TEST_NAMES)?.test)
      .find(Boolean)
    const through = body.findLast(({ text }) => /\.(?:go|s):\d+(?: \+0x.*)?$/.test(text))
    return { findings: [{ type, message, test, ...ownFrames(at, body) }], through }
  },
}

export const goRace: Format = {
  name: 'go-race',
  tool: 'go',
  keywords: ['WARNING: DATA RACE'],
  trigger: /^WARNING: DATA RACE$/,
  read(_, at) {
    const body = at.after(400, /^=====/)
    const accesses = body.flatMap(({ text }) => /^(?:previous )?(?:read|write)(?= at 0x)/i.exec(text) ?? [])
    const message = `race detected between a ${accesses.join(' and a ').toLowerCase()}`
    return { findings: [{ type: 'DATA RACE', message, ...ownFrames(at, body) }], through: body.at(-1) }
  },
}

/** A frame takes two lines: the function, then its place. */
function ownFrames(at: LineCursor, body: Line[]): Pick<Finding, 'places' | 'evidence'> {
  const own = body.flatMap((line, i) => {
    const call = body[i - 1]
    return call && !RUNTIME_CALL.test(call.text) && isOwnFrame(line.text) ? [call, line] : []
  })
  return { places: framesIn(own), evidence: [at.line, ...own.slice(0, 8)] }
}
