import { TOOL_GAVE_UP, TOOL_GAVE_UP_KEYWORDS } from '../../lines/vocabulary/wrappers.js'
import type { Format } from '../format.js'

/** Lines that only say that something inside failed. */
export const wrappers: Format = {
  name: 'wrappers',
  tool: 'wrapper',
  keywords: TOOL_GAVE_UP_KEYWORDS,
  trigger: /./,
  read({ input }, at) {
    if (!TOOL_GAVE_UP.test(input)) return undefined
    const ignored = at.find(1, ({ text }) => text.endsWith('(ignored)'))
    return ignored ? { through: ignored } : { findings: [{ message: input, confidence: 'wrapper' }] }
  },
}
