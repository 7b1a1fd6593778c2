/** Terraform's and OpenTofu's boxes: a summary, the place with its source, and the details. */
import type { Format } from '../format.js'
import { withoutMargin, joinLines } from '../text/lines.js'
import { placesOn } from '../text/places.js'

/** A summary this long, such as a provider's, is the whole message. */
const LONG_SUMMARY = 100

export const terraform: Format = {
  name: 'terraform',
  keywords: ['│ Error: '],
  trigger: /^│ Error: (?<summary>.+)/,
  read({ groups: { summary = '' } = {} }, at) {
    if (at.previous !== '╷') return undefined
    const box = at.matching(100, /^│/)
    const body = withoutMargin(box, /^│ ?/)
    const where = body.filter(({ text, indent }) => indent > 0 && /^on \S+ line \d/.test(text))
    const details = body.filter(({ text, indent }) => indent === 0 && text !== '').slice(0, 3)
    const isHeading = details.length > 0 && summary.length < LONG_SUMMARY
    const message = isHeading ? `${summary.replace(/[.:]$/, '')}: ${joinLines(details)}` : summary
    const evidence = [at.line, ...details, ...body]
    return { findings: [{ type: 'Error', message, places: placesOn(where), evidence }], through: box.at(-1) }
  },
}
