/** PHPUnit's numbered reports and TestDox output, and Pest. */
import type { Format } from '../format.js'
import { withoutMargin } from '../text/lines.js'
import { failedTest, readError, readProse } from '../text/error-block.js'
import { NUMBERED, numberedBody } from '../text/numbered.js'
import { placesIn } from '../text/places.js'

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

export const testdox: Format = {
  name: 'testdox',
  tool: 'phpunit',
  keywords: ['✘ '],
  trigger: /^✘ (.+)/,
  read([, test = ''], at) {
    const body = at.after(300, ({ text }) => !/^[│┐├╵┴]/.test(text))
    if (!body.some(({ text }) => text.includes('.php:'))) return undefined
    return {
      findings: [failedTest(test, at.line, readError(withoutMargin(body, /^./)))],
      through: body.at(-1),
    }
  },
}

/** Pest and `artisan test`: the title with the error's type beside it, the message, then frames with source. */
export const pest: Format = {
  name: 'pest',
  keywords: ['FAILED  '],
  trigger: /^FAILED {2}(?<test>[\w\\]+(?:…| > \S(?:.{0,300}?\S)?)?)(?: {2,}(?<type>[A-Z]\w*))?$/,
  read({ groups: { test = '', type } = {} }, at) {
    const body = at.after(600, ({ text }) => /^(?:FAILED {2}|Tests: |───)/.test(text))
    const frames = body.filter(({ text }) => /^(?:at|\d+) +\S+\.php:\d+$/.test(text))
    if (!frames[0]) return undefined
    const said = readProse(body.slice(0, body.indexOf(frames[0])).filter(({ text }) => text !== ''))
    const places = frames.flatMap(({ text }) => placesIn(text))
    const error = { ...said, type: type ?? said.type, places, evidence: [...said.evidence, ...frames] }
    return { findings: [failedTest(test, at.line, error)], through: body.at(-1) }
  },
}
