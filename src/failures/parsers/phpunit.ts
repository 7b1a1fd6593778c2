import type { Parser } from '../parser.js'
import { withoutMargin } from '../reading/cursor.js'
import { failedTest, readError } from '../reading/error-block.js'
import { NUMBERED, numberedBody } from '../reading/numbered.js'

const END = /^(?:--$|FAILURES!|ERRORS!|OK\b|There w(?:as|ere) \d|Tests(?: run)?: \d)/

/** JUnit 4's console runner prints the same shape. */
export const phpunit: Parser = {
  name: 'phpunit',
  ...NUMBERED,
  parse([, test = ''], at) {
    if (!at.section.startsWith('xunit')) return undefined
    const body = numberedBody(at, ({ text }) => END.test(text))
    const tool = /^\w+(?:\[.*\])?\([\w.$]+\)$/.test(test) ? 'junit' : 'phpunit'
    const rank = at.section === 'xunit' ? 'certain' : 'warning'
    return { findings: [{ ...failedTest(test, at.line, readError(body)), tool, rank }], through: body.at(-1) }
  },
}

export const testdox: Parser = {
  name: 'phpunit',
  keywords: ['✘ '],
  trigger: /^✘ (.+)/,
  parse([, test = ''], at) {
    const body = at.after(300, ({ text }) => !/^[│┐├╵┴]/.test(text))
    if (!body.some(({ text }) => text.includes('.php:'))) return undefined
    return {
      findings: [failedTest(test, at.line, readError(withoutMargin(body, /^./)))],
      through: body.at(-1),
    }
  },
}
