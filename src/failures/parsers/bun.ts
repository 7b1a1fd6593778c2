import type { Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { failedTest, readError } from '../reading/error-block.js'

/** Bun prints the error first, and the name of the test that failed below it. */
export const bunTest: Parser = {
  name: 'bun test',
  keywords: ['(fail) '],
  trigger: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
  parse([, test = ''], at) {
    const above = at.before(200, ({ text }) => /^\((?:pass|fail|skip|todo)\) |^\^$/.test(text)).reverse()
    const start = above.findIndex(({ text }) => /^(?:error|\w*Error): /.test(text))
    if (start < 0) return { findings: [{ message: `${test} failed`, test, rank: 'listed' }] }
    return { findings: [failedTest(test, at.line, readError(withoutMargin(above.slice(start), /^error: /)))] }
  },
}
