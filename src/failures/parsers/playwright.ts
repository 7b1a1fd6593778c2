import type { Parser } from '../parser.js'
import { eachError, failedTest, readError, typed } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'
import { placeAt } from '../reading/places.js'

const TITLE = /^(?:\[[^\]]+\] › )?([^›]+?):(\d+):\d+ › /

const nameOf = (title: string): string => title.replace(/ ─.*/, '')

export const playwright: Parser = {
  name: 'playwright',
  keywords: [':0 › ', ':00 › '],
  trigger: NUMBERED.trigger,
  parse([, title = ''], at) {
    const [, file, line] = TITLE.exec(title) ?? []
    if (file === undefined) return undefined
    const body = numberedBody(at, ({ text }) => /^(?:\d+ (?:failed|flaky|passed)\b|[✓✘] +\d|::)/.test(text))
    const retry = body.findIndex(({ text }) => /^(?:Retry #\d|attachment #\d|Error Context:)/.test(text))
    const errors = eachError(retry < 0 ? body : body.slice(0, retry), ({ text }) => typed(text) !== undefined)
    const findings = errors.map((lines) =>
      failedTest(nameOf(title), at.line, readError(lines), [placeAt(file, line)]),
    )
    return { findings, through: body.at(-1) }
  },
}

export const playwrightFlaky: Parser = {
  name: 'playwright',
  keywords: ['0 flaky'],
  trigger: /^\d+ flaky$/,
  parse(_, at) {
    const tests = at.indented(1000)
    return { passed: tests.map(({ text }) => nameOf(text)), through: tests.at(-1) }
  },
}
