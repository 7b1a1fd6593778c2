/** PHPUnit's numbered reports. */
import type { Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'

const END = /^(?:--$|FAILURES!|ERRORS!|OK\b|There w(?:as|ere) \d|Tests(?: run)?: \d)/

/** JUnit 4's console runner prints the same shape. */
export const phpunit: Format = {
  name: 'phpunit',
  ...NUMBERED,
  read([, test = ''], at) {
    if (!at.section.startsWith('xunit')) return undefined
    const body = numberedBody(at, ({ text }) => END.test(text))
    const tool = /^\w+(?:\[.*\])?\([\w.$]+\)$/.test(test) ? 'junit' : 'phpunit'
    const guess = at.section === 'xunit' ? undefined : 'warning'
    return {
      findings: [{ ...failedTest(test, at.line, readError(body)), tool, guess }],
      through: body.at(-1),
    }
  },
}
