/** Mocha's numbered reports, which Cypress prints too. */
import type { Format } from '../format.js'
import { failedTest, readError, splitType } from '../text/error-block.js'
import type { Line, LineCursor } from '../text/lines.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'
import { placeAt } from '../text/places.js'

/** Advice follows a timeout, and then the test's file. */
const TIMEOUT = /^(Timeout of \d+ms exceeded)\. For async.{0,150}resolves\.(?: \((.+)\))?$/

export const mocha: Format = {
  name: 'mocha',
  ...NUMBERED,
  read(_, at) {
    if (at.section !== 'mocha') return undefined
    const body = bodyOf(at)
    const report = [at.line, ...body]
    // The title takes a line for each suite, and ends in a colon.
    const titleEnd = report.slice(0, 12).findIndex(({ text }) => text.endsWith(':') && !splitType(text)) + 1
    if (titleEnd === 0) return undefined
    const title = report.slice(0, titleEnd).map(({ text }) => text)
    const names = title
      .join('\n')
      .replace(/^\d+\) |:$/g, '')
      .split('\n')
    const error = readError(report.slice(titleEnd))
    const [, message = error.message, file] = TIMEOUT.exec(error.message) ?? []
    const test = names.filter(Boolean).join(' ')
    const finding = failedTest(test, at.line, { ...error, message }, [placeAt(file)])
    return { findings: [{ ...finding, testPath: { names } }], through: body.at(-1) }
  },
}

/** Words to the left of the report are the next program's, unless they are values that `node:assert` has announced. */
function bodyOf(at: LineCursor): Line[] {
  let isInValues = false
  return numberedBody(at, ({ text, indent }) => {
    const announcesValues = text.includes('[ERR_ASSERTION]') && text.endsWith(':')
    isInValues = (isInValues || announcesValues) && !text.startsWith('at ')
    return indent < at.line.indent && /^[>\w]+ /.test(text) && !isInValues
  })
}
