import type { Parsed, Parser } from '../parser.js'
import type { Cursor } from '../reading/cursor.js'
import { failedTest } from '../reading/error-block.js'
import { described, namesPlace, reportBelow } from '../reading/loose.js'
import { isFileName, placesIn } from '../reading/places.js'

const FAILED_TEST =
  /^(?:[✖✗✘×✕❌●⨯]|\(fail\)|\[-\]|\[ *FAIL(?:ED)? *\]:?|FAIL(?:ED|URE)?(?::| )|Fail(?:ure|ed)(?::| ->| in )|Error ->|(?:── )?(?:Failure|Error) \([^()]{1,200}:\d{1,7}'?\):|Test Failed|\d+\) ) *(["'.[/]?[^\W\d].*)|^(\w.{0,300}?) ?\.\.\. ?(?:FAIL(?:ED)?|\*failed\*)$/
/** With no place to bear it out, only a mark that is used for little but tests will do. */
const SURELY_A_TEST = /^(?:[✗✘✕] |\(fail\)|\[ *FAIL(?:ED)? *\]|FAIL(?:ED)?:? |Test Failed)(?! *\d|[A-Z ]*$)/
const NEXT = /^(?:[✓✔√]|ok |PASS|Finished|Time:|Executed \d|Failed: \d|test at \S|══ |\[ FAIL \d)/

/** A failed test's title, with a report below it that names a place. */
export const anyFailedTest: Parser = {
  name: 'log',
  keywords: [],
  trigger: FAILED_TEST,
  parse([, marked, beforeVerdict], at) {
    const test = (marked ?? beforeVerdict ?? '').split(' ──')[0]!
    if (
      at.section === 'expected' ||
      /^\w+: 0$/.test(test) ||
      (isFileName(test) && /^[✖✗]/.test(at.line.text))
    )
      return undefined
    const body = reportBelow(at, ({ text }) => FAILED_TEST.test(text) || NEXT.test(text))
    const mentioned = [...body, at.line].flatMap(({ text }) => placesIn(text))
    const isOuterTitle = body.length === 0 && (at.after(1)[0]?.indent ?? 0) > at.line.indent
    if (isOuterTitle) return undefined
    if (mentioned.length === 0) return SURELY_A_TEST.test(at.line.text) ? titled(test, at) : undefined
    const error = described(body.filter(({ text }) => text !== test))
    const finding = failedTest(test, at.line, { ...error, places: [...error.places, ...mentioned] })
    return { findings: [{ ...finding, rank: 'block' }], through: body.findLast(namesPlace) }
  },
}

function titled(test: string, at: Cursor): Parsed {
  const body = at.indented(10).filter(({ text }) => text !== '')
  const { message, telling } = described(body)
  const words = message === '' ? at.line.text : `${test}: ${message}`
  return {
    findings: [{ message: words, test, rank: 'title', telling: [at.line, ...telling] }],
    through: body.at(-1),
  }
}
