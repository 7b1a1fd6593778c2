/** Elixir's ExUnit. */
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { failedTest, readError } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'
import { placesIn } from '../text/places.js'

export const exunit: Format = {
  name: 'exunit',
  keywords: [') test ', ') doctest ', ') property '],
  trigger: NUMBERED.trigger,
  read([, title = ''], at) {
    if (!/^(?:test|doctest|property) .* \([\w.]+\)$/.test(title)) return undefined
    const [declared, ...body] = numberedBody(at, ({ indent }) => indent <= at.line.indent)
    const report = body.map((line) => ({ ...line, text: line.text.replace(/^\*\* \(([\w.]+)\)/, '$1:') }))
    const error = readError(withoutMargin(report, /^stacktrace:$/))
    return {
      findings: [failedTest(title, at.line, error, placesIn(declared?.text ?? ''))],
      through: body.at(-1),
    }
  },
}
