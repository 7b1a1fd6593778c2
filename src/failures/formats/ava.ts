/** The reports that follow AVA's list of results: a title, a place, source, and what went wrong. */
import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { failedTest, readError } from '../text/error-block.js'
import { frameOf } from '../text/frames.js'
import { joinLines } from '../text/wording.js'

export const ava: Format = {
  name: 'ava',
  keywords: ['Difference (- actual', 'thrown in test', 'returned by test', 'Value is not ', 'Value must '],
  trigger: anyOf(
    /^(?:Difference \(- actual, \+ expected\)|Value (?:is not|must) [\w `]+):$/,
    /^(?:Error thrown in test|Rejected promise returned by test\. Reason):$/,
  ),
  read({ input }, at) {
    const above = at.before(12, ({ text }) => /^(?:─$|› |at )/.test(text)).filter(({ text }) => text !== '')
    const title = above.at(-1)
    const below = at.after(
      200,
      ({ text, indent }) => text === '─' || (text !== '' && indent < at.line.indent),
    )
    const last = below.findIndex(
      ({ text }, i) => text === '' && frameOf(below[i - 1]?.text ?? '') !== undefined,
    )
    const body = last < 0 ? below : below.slice(0, last)
    const error = readError(body)
    const legend = { ...at.line, text: '- actual' }
    const values = comparisonIn([legend, ...body])?.text ?? joinLines(body.slice(0, 3))
    const said = /^(?:Difference|Value)/.test(input)
      ? { type: undefined, message: `${input.replace(' (- actual, + expected)', '')} ${values}` }
      : {}
    const declared = above.flatMap(({ text }) => frameOf(text) ?? [])
    return (
      title && {
        findings: [failedTest(title.text, title, { ...error, ...said }, declared)],
        through: body.at(-1),
      }
    )
  },
}
