import type { Parser } from '../parser.js'
import { withoutMargin, type Line } from '../reading/cursor.js'
import { eachError, failedTest, readError, type Described } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'
import { placesIn } from '../reading/places.js'

export const rspec: Parser = {
  name: 'rspec',
  ...NUMBERED,
  parse([, test = ''], at) {
    if (!at.find(3, ({ text }) => /^(?:Failure\/Error:|Got \d+ failure)/.test(text))) return undefined
    const body = numberedBody(at, ({ text }) => /^(?:Finished in |Failures:$|Top \d+ slowest)/.test(text))
    const errors = at.section === 'expected' ? [] : eachError(body, ({ text }) => /^\d+\.\d+\) /.test(text))
    const findings = errors
      .filter((lines) => lines.some(isSource))
      .map((lines) => failedTest(test, at.line, readExample(lines)))
    return { findings, through: body.at(-1) }
  },
}

export const rspecLoadError: Parser = {
  name: 'rspec',
  keywords: ['An error occurred ', 'While loading '],
  trigger: /^An error occurred (?:while loading|in an? `)|^While loading \S+ a `raise SyntaxError/,
  parse(_, at) {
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

function readExample(body: Line[]): Described {
  const start = body.findIndex(isSource)
  const source = body[start]
  // Source of several lines stands below the label, up to a blank line.
  const end = source?.text.endsWith('Error:') ? body.findIndex(({ text }, i) => i > start && !text) : start
  const report = withoutMargin(body.slice(end + 1), /^# (?=--- Caused|[A-Z][\w:]*:$| )/)
  const error = readError(report)
  return { ...error, telling: [...error.telling.slice(0, 3), ...(source ? [source] : []), ...error.telling] }
}

function isSource({ text }: Line): boolean {
  return text.includes('Failure/Error:')
}
