import type { Parser } from '../parser.js'
import { failedTest, readError } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'

export const jasmine: Parser = {
  name: 'jasmine',
  ...NUMBERED,
  parse([, test = ''], at) {
    if (at.after(1)[0]?.text !== 'Message:') return undefined
    const body = numberedBody(at, ({ indent }) => indent <= at.line.indent)
    const error = readError(body.filter(({ text }) => text !== 'Message:' && text !== 'Stack:'))
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}
