import type { Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { withoutMargin } from '../text/lines.js'

/** Bun prints the error first, and the name of the test that failed below it. Only a timeout comes after the name. */
export const bunTest: Format = {
  name: 'bun-test',
  tool: 'bun test',
  keywords: ['(fail) '],
  trigger: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
  read([, test = ''], at) {
    const above = at.before(200, /^\((?:pass|fail|skip|todo)\) |^\^$/).reverse()
    const start = above.findIndex(({ text }) => /^(?:error|\w*Error): /.test(text))
    const report = start < 0 ? at.matching(1, /^\^ /) : above.slice(start)
    const finding = failedTest(test, at.line, readError(withoutMargin(report, /^(?:error:|\^) /)))
    return { findings: [{ ...finding, confidence: report.length > 0 ? 'reported' : 'listed' }] }
  },
}
