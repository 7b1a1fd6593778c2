/** The Go runtime's panics and data races. */
import type { Finding, Format } from '../format.js'
import { MAX_REACH, type LineCursor, type Line } from '../text/lines.js'
import { frameOf, isOwnFrame } from '../text/frames.js'
import { partsOf } from '../text/spellings.js'

const TEST_NAMES = [
  /^--- FAIL: (?<test>\S+)/,
  /^(?<test>Test\S*) \([\dhms.]+\)$/, // still running at a timeout
  /^[^\s(]+\.(?<test>Test\w*)[.(]/, // in a frame
]

export const goPanic: Format = {
  name: 'go-panic',
  tool: 'go',
  keywords: ['panic: ', 'fatal error: '],
  trigger: /^(panic|fatal error): (.+)/,
  read([, type, said = ''], at) {
    if (!at.find(30, ({ text }) => /^(?:goroutine \d+ .*\]|runtime stack):$/.test(text))) return undefined
    const message = said.replace(/ \[recovered.*/, '')
    const body = at.after(MAX_REACH, ({ text }) => /^(?:exit status \d|FAIL\b|ok {2}|=== |--- )/.test(text))
    const named = [...at.before(1), ...body].map(({ text }) => partsOf(text, ...TEST_NAMES)?.test)
    const test = named.find(Boolean)
    return { findings: [{ type, message, test, ...ownFrames(at, body) }], through: lastFrame(body) }
  },
}

export const goRace: Format = {
  name: 'go-race',
  tool: 'go',
  keywords: ['WARNING: DATA RACE'],
  trigger: /^WARNING: DATA RACE$/,
  read(_, at) {
    const body = at.after(400, ({ text }) => text.startsWith('====='))
    const accesses = body.flatMap(
      ({ text }) => /^((?:previous )?(?:read|write)) at 0x/i.exec(text)?.[1] ?? [],
    )
    const message = `race detected between a ${accesses.join(' and a ').toLowerCase()}`
    return { findings: [{ type: 'DATA RACE', message, ...ownFrames(at, body) }], through: body.at(-1) }
  },
}

function ownFrames(at: LineCursor, body: Line[]): Pick<Finding, 'places' | 'evidence'> {
  const own = body.flatMap((line, i) => {
    const caller = body[i - 1]
    // These are the runtime's wherever Go is installed.
    const isStandard = /^(?:created by )?(?:runtime|testing|sync|reflect)[./]|^panic\(/.test(
      caller?.text ?? '',
    )
    return caller && !isStandard && isOwnFrame(line.text) ? [[caller, line]] : []
  })
  return {
    places: own.flatMap(([, line]) => frameOf(line?.text ?? '') ?? []),
    evidence: [at.line, ...own.slice(0, 4).flat()],
  }
}

function lastFrame(body: Line[]): Line | undefined {
  return body.findLast(({ text }) => /\.(?:go|s):\d+(?: \+0x.*)?$/.test(text))
}
