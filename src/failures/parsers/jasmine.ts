import type { Parser } from '../parser.js'
import { eachError, failedTest, readError } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'

export const jasmine: Parser = {
  name: 'jasmine',
  ...NUMBERED,
  parse([, test = ''], at) {
    if (at.after(1)[0]?.text !== 'Message:') return undefined
    const body = numberedBody(at, ({ indent }) => indent <= at.line.indent)
    const findings = eachError(body, ({ text }) => text === 'Message:').map((lines) =>
      failedTest(test, at.line, readError(lines.filter(({ text }) => !/^(?:Message|Stack):$/.test(text)))),
    )
    return { findings, through: body.at(-1) }
  },
}
