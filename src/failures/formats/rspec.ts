import type { Format } from '../format.js'
import { eachError, failedTest, readError, type ErrorReport } from '../text/error-block.js'
import { withoutMargin, type Line } from '../text/lines.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'

const MAX_MESSAGE = 200
const LABEL = 'Failure/Error:'
export const isSource = ({ text }: Line): boolean => text.includes(LABEL)

export const rspec: Format = {
  name: 'rspec',
  ...NUMBERED,
  read([, test = ''], at) {
    if (!at.find(3, /^(?:Failure\/Error:|Got \d+ failure)/)) return undefined
    const body = numberedBody(at, ({ text }) => /^(?:Finished in |Failures:$|Top \d+ slowest)/.test(text))
    const errors = at.section === 'expected' ? [] : eachError(body, ({ text }) => /^\d+\.\d+\) /.test(text))
    const findings = errors
      .filter((lines) => lines.some(isSource))
      .map((lines) => failedTest(test, at.line, readExample(lines)))
    return { findings, through: body.at(-1) }
  },
}

export function readExample(body: Line[]): ErrorReport {
  const start = body.findIndex(isSource)
  const source = body[start]!
  // Source of several lines stands below the label, up to a blank line.
  const end = source.text.endsWith('Error:') ? body.findIndex(({ text }, i) => i > start && !text) : start
  const error = readError(withoutMargin(body.slice(end + 1), /^# (?=--- Caused|[A-Z][\w:]*:$| )/))
  // An object's whole state would crowd out what was expected of it.
  const brief = error.message.replace(/^(expected `?#<[\w:]{1,100}).*>/, '$1 …>')
  const isCut = brief !== error.message && error.message.length > MAX_MESSAGE
  const message = isCut ? `${source.text.split(LABEL)[1]}: ${brief}` : error.message
  return { ...error, message, evidence: error.evidence.toSpliced(3, 0, source) }
}
