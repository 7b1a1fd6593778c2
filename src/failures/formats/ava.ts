/** The reports that follow AVA's list of results: a title, a place, source, and what went wrong. */
import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { failedTest, readError } from '../text/error-block.js'
import { frameOf, framesIn } from '../text/frames.js'
import { filled, joinLines } from '../text/lines.js'

export const ava: Format = {
  name: 'ava',
  keywords: ['Difference (- actual', 'thrown in test', 'returned by test', 'Value is not ', 'Value must '],
  trigger: anyOf(
    /^(?:Difference \(- actual, \+ expected\)|Value (?:is not|must) [\w `]+):$/,
    /^(?:Error thrown in test|Rejected promise returned by test\. Reason):$/,
  ),
  read({ input }, at) {
    const above = filled(at.before(12, /^(?:─$|› |at )/))
    const title = above.at(-1)
    if (!title) return undefined
    const below = at.after(200, (it) => it.text === '─' || (it.text !== '' && it.indent < at.line.indent))
    // The report ends at the blank line below its frames.
    const last = below.findIndex(({ text }, i) => text === '' && frameOf(below[i - 1]?.text ?? ''))
    const body = last < 0 ? below : below.slice(0, last)
    const legend = { ...at.line, text: '- actual' }
    const values = comparisonIn([legend, ...body])?.text ?? joinLines(body.slice(0, 3))
    const said = /^(?:Difference|Value)/.test(input)
      ? { type: undefined, message: `${input.replace(' (- actual, + expected)', '')} ${values}` }
      : {}
    const error = { ...readError(body), ...said }
    return { findings: [failedTest(title.text, title, error, framesIn(above))], through: body.at(-1) }
  },
}
