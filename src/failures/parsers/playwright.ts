import type { Parser } from '../parser.js'
import { failedTest, readError } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'
import { placeAt } from '../reading/places.js'

const TITLE = /^(?:\[[^\]]+\] › )?([^›]+?):(\d+):\d+ › /

const nameOf = (title: string): string => title.replace(/ ─.*/, '')

export const playwright: Parser = {
  name: 'playwright',
  ...NUMBERED,
  parse([, title = ''], at) {
    const [, file, line] = TITLE.exec(title) ?? []
    if (file === undefined) return undefined
    const body = numberedBody(at, ({ text }) => /^(?:\d+ (?:failed|flaky|passed)\b|[✓✘] +\d|::)/.test(text))
    const retry = body.findIndex(({ text }) => /^(?:Retry #\d|attachment #\d|Error Context:)/.test(text))
    const error = readError(retry < 0 ? body : body.slice(0, retry))
    return {
      findings: [failedTest(nameOf(title), at.line, error, [placeAt(file, line)])],
      through: body.at(-1),
    }
  },
}

export const playwrightFlaky: Parser = {
  name: 'playwright',
  keywords: ['0 flaky'],
  trigger: /^\d+ flaky$/,
  parse: (_, at) => ({ passed: at.indented(1000).map(({ text }) => nameOf(text)) }),
}
