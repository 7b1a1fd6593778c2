import type { Parser } from '../parser.js'
import { failedTest, readError, typed } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'
import { placeAt } from '../reading/places.js'
import { joined } from '../reading/wording.js'

export const mocha: Parser = {
  name: 'mocha',
  ...NUMBERED,
  parse(_, at) {
    if (at.section !== 'mocha') return undefined
    const body = numberedBody(at, ({ text, indent }) => indent < at.line.indent && /^[>\w]+ /.test(text))
    const report = [at.line, ...body]
    // The title takes a line for each suite, and ends in a colon.
    const titleEnd = report.slice(0, 12).findIndex(({ text }) => text.endsWith(':') && !typed(text)) + 1
    if (titleEnd === 0) return undefined
    const test = joined(report.slice(0, titleEnd)).replace(/^\d+\) |:$/g, '')
    const error = readError(report.slice(titleEnd))
    const [, message, file] =
      /^(Timeout of \d+ms exceeded)\. For async.{0,150}resolves\. \((.+)\)$/.exec(error.message) ?? []
    const finding =
      message === undefined
        ? failedTest(test, at.line, error)
        : failedTest(test, at.line, { ...error, message }, [placeAt(file)])
    return { findings: [finding], through: body.at(-1) }
  },
}
