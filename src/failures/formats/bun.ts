/** `bun test`. */
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { failedTest, readError } from '../text/error-block.js'

/** Bun prints the error first, and the name of the test that failed below it. Only a timeout comes after the name. */
export const bunTest: Format = {
  name: 'bun-test',
  tool: 'bun test',
  keywords: ['(fail) '],
  trigger: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
  read([, test = ''], at) {
    const above = at.before(200, ({ text }) => /^\((?:pass|fail|skip|todo)\) |^\^$/.test(text)).reverse()
    const start = above.findIndex(({ text }) => /^(?:error|\w*Error): /.test(text))
    const report = start < 0 ? at.after(1, ({ text }) => !text.startsWith('^ ')) : above.slice(start)
    const finding = failedTest(test, at.line, readError(withoutMargin(report, /^(?:error:|\^) /)))
    return { findings: [{ ...finding, confidence: report.length > 0 ? 'reported' : 'listed' }] }
  },
}
