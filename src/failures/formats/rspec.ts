/** RSpec's failed examples. */
import type { Format } from '../format.js'
import { withoutMargin, type Line } from '../text/lines.js'
import { eachError, failedTest, readError, type ErrorReport } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'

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

function readExample(body: Line[]): ErrorReport {
  const start = body.findIndex(isSource)
  const source = body[start]
  // Source of several lines stands below the label, up to a blank line.
  const end = source?.text.endsWith('Error:') ? body.findIndex(({ text }, i) => i > start && !text) : start
  const report = withoutMargin(body.slice(end + 1), /^# (?=--- Caused|[A-Z][\w:]*:$| )/)
  const error = readError(report)
  return {
    ...error,
    evidence: [...error.evidence.slice(0, 3), ...(source ? [source] : []), ...error.evidence],
  }
}

function isSource({ text }: Line): boolean {
  return text.includes('Failure/Error:')
}
