/** Perl's tests. */
import type { Format } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { withoutMargin } from '../text/lines.js'
import { placesIn } from '../text/places.js'
import { joinLines } from '../text/wording.js'

/** Test::More's diagnostics, which `prove` shows without the `not ok` line above them. */
export const perlTest: Format = {
  name: 'perl-test',
  tool: 'prove',
  keywords: ['# Failed test', '#   Failed test'],
  trigger: /^# +Failed test(?: '(.*)')?(?: at .*)?$/,
  read([, test], at) {
    const below = at.after(30, ({ text }) => !text.startsWith('#') || /^# +(?:Failed|Looks like)/.test(text))
    const body = withoutMargin([at.line, ...below], /^#/)
    const details = body.slice(1).filter(({ text }) => !text.startsWith('at '))
    const said = comparisonIn(details)?.text ?? joinLines(details.slice(0, 4))
    if (/^No tests run for subtest/.test(said)) return undefined
    const message = [test === undefined ? 'Failed test' : `Failed test '${test}'`, said]
      .filter(Boolean)
      .join(': ')
    const places = body.slice(0, 2).flatMap(({ text }) => placesIn(text))
    return { findings: [{ message, test, places, evidence: body }], through: below.at(-1) }
  },
}
