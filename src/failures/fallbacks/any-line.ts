import { MILD_LABEL } from '../../lines/vocabulary/tolerated.js'
import { PASSED_TEST } from '../../lines/vocabulary/success.js'
import type { FallbackFormat } from '../format.js'
import { readProse } from '../text/error-block.js'
import { isFrame } from '../text/frames.js'
import type { Line } from '../text/lines.js'
import { filesIn, leadingPlace, placesIn } from '../text/places.js'
import { LIST_ITEM, withoutLogLabels } from '../text/unknown-report.js'

/** Any other line with words in it. A program need not say `error` to say what is wrong. */
export const anyLine: FallbackFormat = {
  name: 'any-line',
  trigger: /\p{L}{3}/u,
  read({ input }, at) {
    if (isFrame(input) || PASSED_TEST.test(input)) return undefined
    const text = withoutLogLabels(input)
    const isList = !LIST_ITEM.test(input) && LIST_ITEM.test(at.next)
    const ends = (next: Line): boolean =>
      isList
        ? !LIST_ITEM.test(next.text)
        : isFrame(next.text) || MILD_LABEL.test(next.text) || isWarningAtPlace(next)
    const below = isList || text.endsWith(':') ? at.after(4, ends) : []
    const head = { ...at.line, text: isList ? text.replace(/[.:]?$/, ':') : text }
    const { type, message, evidence } = readProse([head, ...below])
    return {
      findings: [{ type, message, evidence, places: [...placesIn(text), ...filesIn(text)], guess: 'line' }],
    }
  },
}

function isWarningAtPlace({ text }: Line): boolean {
  return MILD_LABEL.test(leadingPlace(text)?.rest ?? '')
}
