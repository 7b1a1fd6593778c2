/** Mocha's numbered reports, which Cypress prints too. */
import type { Format } from '../format.js'
import { failedTest, readError, splitType } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'
import { placeAt } from '../text/places.js'
import { joinLines } from '../text/wording.js'

export const mocha: Format = {
  name: 'mocha',
  ...NUMBERED,
  read(_, at) {
    if (at.section !== 'mocha') return undefined
    const body = numberedBody(at, ({ text, indent }) => indent < at.line.indent && /^[>\w]+ /.test(text))
    const report = [at.line, ...body]
    // The title takes a line for each suite, and ends in a colon.
    const titleEnd = report.slice(0, 12).findIndex(({ text }) => text.endsWith(':') && !splitType(text)) + 1
    if (titleEnd === 0) return undefined
    const test = joinLines(report.slice(0, titleEnd)).replace(/^\d+\) |:$/g, '')
    const error = readError(report.slice(titleEnd))
    const [, message, file] =
      /^(Timeout of \d+ms exceeded)\. For async.{0,150}resolves\. \((.+)\)$/.exec(error.message) ?? []
    const finding =
      message === undefined
        ? failedTest(test, at.line, error)
        : failedTest(test, at.line, { ...error, message }, [placeAt(file)])
    const names = report.slice(0, titleEnd).map(({ text }) => text)
    const testPath = {
      names: names
        .join('\n')
        .replace(/^\d+\) |:$/g, '')
        .split('\n'),
    }
    return { findings: [{ ...finding, testPath }], through: body.at(-1) }
  },
}
