import type { Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { placesIn } from '../reading/places.js'
import { comparisonIn, joined } from '../reading/wording.js'

/** Test::More's diagnostics, which `prove` shows without the `not ok` line above them. */
export const perlTest: Parser = {
  name: 'prove',
  keywords: ['# Failed test', '#   Failed test'],
  trigger: /^# +Failed test(?: '(.*)')?(?: at .*)?$/,
  parse([, test], at) {
    const below = at.after(30, ({ text }) => !text.startsWith('#') || /^# +(?:Failed|Looks like)/.test(text))
    const body = withoutMargin([at.line, ...below], /^#/)
    const details = body.slice(1).filter(({ text }) => !text.startsWith('at '))
    const said = comparisonIn(details)?.text ?? joined(details.slice(0, 4))
    if (/^No tests run for subtest/.test(said)) return undefined
    const message = [test === undefined ? 'Failed test' : `Failed test '${test}'`, said]
      .filter(Boolean)
      .join(': ')
    const places = body.slice(0, 2).flatMap(({ text }) => placesIn(text))
    return { findings: [{ message, test, places, telling: body }], through: below.at(-1) }
  },
}
