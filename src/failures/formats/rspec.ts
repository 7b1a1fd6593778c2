/** RSpec's failed examples, and files that it could not load. */
import type { Format } from '../format.js'
import { withoutMargin, type Line } from '../text/lines.js'
import { eachError, failedTest, readError, type ErrorReport } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'
import { placesIn } from '../text/places.js'

const MAX_MESSAGE = 200

export const rspec: Format = {
  name: 'rspec',
  ...NUMBERED,
  read([, test = ''], at) {
    if (!at.find(3, ({ text }) => /^(?:Failure\/Error:|Got \d+ failure)/.test(text))) return undefined
    const body = numberedBody(at, ({ text }) => /^(?:Finished in |Failures:$|Top \d+ slowest)/.test(text))
    const errors = at.section === 'expected' ? [] : eachError(body, ({ text }) => /^\d+\.\d+\) /.test(text))
    const findings = errors
      .filter((lines) => lines.some(isSource))
      .map((lines) => failedTest(test, at.line, readExample(lines)))
    return { findings, through: body.at(-1) }
  },
}

export const rspecLoadError: Format = {
  name: 'rspec-load-error',
  tool: 'rspec',
  keywords: ['An error occurred ', 'While loading '],
  trigger: /^An error occurred (?:while loading|in an? `)|^While loading \S+ a `raise SyntaxError/,
  read(_, at) {
    const body = at.after(200, ({ text }) =>
      /^(?:Finished in |No examples found|An error occurred )/.test(text),
    )
    const error = readExample(body)
    return {
      findings: [{ ...error, places: [...placesIn(error.message), ...error.places] }],
      through: body.at(-1),
    }
  },
}

function readExample(body: Line[]): ErrorReport {
  const start = body.findIndex(isSource)
  const source = body[start]
  // Source of several lines stands below the label, up to a blank line.
  const end = source?.text.endsWith('Error:') ? body.findIndex(({ text }, i) => i > start && !text) : start
  const report = withoutMargin(body.slice(end + 1), /^# (?=--- Caused|[A-Z][\w:]*:$| )/)
  const error = readError(report)
  // An object's whole state would crowd out what was expected of it.
  const isInspected =
    source !== undefined && error.message.length > MAX_MESSAGE && /^expected `?#</.test(error.message)
  const brief = error.message.replace(/^(expected `?#<[\w:]{1,100}).*>/, '$1 …>')
  return {
    ...error,
    message: isInspected ? `${source.text.split('Failure/Error:')[1]?.trim()}: ${brief}` : error.message,
    evidence: [...error.evidence.slice(0, 3), ...(source ? [source] : []), ...error.evidence],
  }
}

function isSource({ text }: Line): boolean {
  return text.includes('Failure/Error:')
}
