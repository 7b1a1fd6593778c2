import type { Format } from '../format.js'
import { splitType } from '../text/error-block.js'

/** ESLint could not run. The reason follows its version, and much advice follows that. */
export const eslintGivesUp: Format = {
  name: 'eslint-gives-up',
  tool: 'eslint',
  keywords: ['Oops! Something went wrong'],
  trigger: /^Oops! Something went wrong/,
  read(_, at) {
    const [version, reason] = at.after(4).filter(({ text }) => text !== '')
    // An exception is left to the formats that read its trace.
    if (!version?.text.startsWith('ESLint: ') || !reason || splitType(reason.text)) return undefined
    return { findings: [{ message: reason.text, guess: 'tool-message', evidence: [reason] }], through: reason }
  },
}
