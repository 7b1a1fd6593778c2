import type { Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { failedTest, readError } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'
import { placesIn } from '../reading/places.js'

export const exunit: Parser = {
  name: 'exunit',
  keywords: [') test ', ') doctest ', ') property '],
  trigger: NUMBERED.trigger,
  parse([, title = ''], at) {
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
