import type { Finding, Parser } from '../parser.js'
import type { Cursor, Line } from '../reading/cursor.js'
import { frameOf, isOwnFrame } from '../reading/frames.js'

export const goPanic: Parser = {
  name: 'go',
  keywords: ['panic: ', 'fatal error: '],
  trigger: /^(panic|fatal error): (.+)/,
  parse([, type, said = ''], at) {
    if (!at.find(30, ({ text }) => /^(?:goroutine \d+ .*\]|runtime stack):$/.test(text))) return undefined
    const message = said.replace(/ \[recovered.*/, '')
    const body = at.after(1900, ({ text }) => /^(?:exit status \d|FAIL\b|ok {2}|=== |--- )/.test(text))
    const test = /^--- FAIL: (\S+)/.exec(at.before(1)[0]?.text ?? '')?.[1]
    return { findings: [{ type, message, test, ...ownFrames(at, body) }], through: lastFrame(body) }
  },
}

export const goRace: Parser = {
  name: 'go',
  keywords: ['WARNING: DATA RACE'],
  trigger: /^WARNING: DATA RACE$/,
  parse(_, at) {
    const body = at.after(400, ({ text }) => text.startsWith('====='))
    const accesses = body.flatMap(
      ({ text }) => /^((?:previous )?(?:read|write)) at 0x/i.exec(text)?.[1] ?? [],
    )
    const message = `race detected between a ${accesses.join(' and a ').toLowerCase()}`
    return { findings: [{ type: 'DATA RACE', message, ...ownFrames(at, body) }], through: body.at(-1) }
  },
}

function ownFrames(at: Cursor, body: Line[]): Pick<Finding, 'places' | 'telling'> {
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
    telling: [at.line, ...own.slice(0, 4).flat()],
  }
}

function lastFrame(body: Line[]): Line | undefined {
  return body.findLast(({ text }) => /\.(?:go|s):\d+(?: \+0x.*)?$/.test(text))
}
