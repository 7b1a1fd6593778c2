/** Jasmine's numbered reports, each with one or more messages. */
import type { Format } from '../format.js'
import { eachError, failedTest, readError } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'

export const jasmine: Format = {
  name: 'jasmine',
  ...NUMBERED,
  read([, test = ''], at) {
    if (at.after(1)[0]?.text !== 'Message:') return undefined
    const body = numberedBody(at, ({ indent }) => indent <= at.line.indent)
    const findings = eachError(body, ({ text }) => text === 'Message:').map((lines) =>
      failedTest(test, at.line, readError(lines.filter(({ text }) => !/^(?:Message|Stack):$/.test(text)))),
    )
    return { findings, through: body.at(-1) }
  },
}
