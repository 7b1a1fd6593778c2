/** Terraform's and OpenTofu's boxes: a summary, the place with its source, and the details. */
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { placesIn } from '../text/places.js'
import { joinLines } from '../text/wording.js'

/** A provider's error has it all in the summary. */
const LONG_SUMMARY = 100

export const terraform: Format = {
  name: 'terraform',
  keywords: ['│ Error: '],
  trigger: /^│ Error: (?<summary>.+)/,
  read({ groups: { summary = '' } = {} }, at) {
    if (at.before(1)[0]?.text !== '╷') return undefined
    const box = at.after(100, ({ text }) => !text.startsWith('│'))
    const body = withoutMargin(box, /^│ ?/)
    const where = body.filter(({ text, indent }) => indent > 0 && /^on \S+ line \d/.test(text))
    const details = body.filter(({ text, indent }) => indent === 0 && text !== '').slice(0, 3)
    const finding = {
      type: 'Error',
      message:
        details.length > 0 && summary.length < LONG_SUMMARY
          ? `${summary.replace(/[.:]$/, '')}: ${joinLines(details)}`
          : summary,
      places: where.flatMap(({ text }) => placesIn(text)),
      evidence: [at.line, ...details, ...body],
    }
    return { findings: [finding], through: box.at(-1) }
  },
}
