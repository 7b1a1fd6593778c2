import type { Format } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { withoutMargin, joinLines } from '../text/lines.js'
import { placesOn } from '../text/places.js'

/** Test::More's diagnostics, which `prove` shows without the `not ok` line above them. */
export const perlTest: Format = {
  name: 'perl-test',
  tool: 'prove',
  keywords: ['# Failed test', '#   Failed test'],
  trigger: /^# +Failed test(?: '(.*)')?(?: at .*)?$/,
  read([, test], at) {
    const below = at.matching(30, /^#(?! +(?:Failed|Looks like))/)
    const body = withoutMargin([at.line, ...below], /^#/)
    const details = body.slice(1).filter(({ text }) => !text.startsWith('at '))
    const said = comparisonIn(details)?.text ?? joinLines(details.slice(0, 4))
    if (/^No tests run for subtest/.test(said)) return undefined
    const title = test === undefined ? 'Failed test' : `Failed test '${test}'`
    const message = said === '' ? title : `${title}: ${said}`
    const places = placesOn(body.slice(0, 2))
    return { findings: [{ message, test, places, evidence: body }], through: below.at(-1) }
  },
}
