/** Lines with which a tool only says that something inside it failed, such as `BUILD FAILURE`. */
import { TOOL_GAVE_UP, TOOL_GAVE_UP_KEYWORDS } from '../../lines/vocabulary/wrappers.js'
import type { Format } from '../format.js'

export const wrappers: Format = {
  name: 'wrappers',
  tool: 'wrapper',
  keywords: TOOL_GAVE_UP_KEYWORDS,
  trigger: /./,
  read: ({ input }) =>
    TOOL_GAVE_UP.test(input) ? { findings: [{ message: input, confidence: 'wrapper' }] } : undefined,
}
