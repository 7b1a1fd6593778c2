/** Failed tests of runners that have no format of their own. */
import { anyOf } from '../../log/regex.js'
import type { FallbackFormat, Finding, Reading } from '../format.js'
import { filled, type LineCursor } from '../text/lines.js'
import { failedTest } from '../text/error-block.js'
import { inSequence } from '../text/spellings.js'
import { readUnknownReport, namesPlace, reportBelow } from '../text/unknown-report.js'
import { filesIn, isFileName, placesIn, placesOn } from '../text/places.js'

const FAILURE_MARK = anyOf(
  /[✖✗✘×✕❌●⨯]|\(fail\)|\[-\]/,
  /\[ *FAIL(?:ED)? *\]:?|FAIL(?:ED|URE)?(?::| )/,
  /Fail(?:ure|ed)(?::| ->| in )|Error ->|Test Failed/,
  /(?:── )?(?:Failure|Error) \([^()]{1,200}:\d{1,7}'?\):/, // with the test's place
  /\d+\) /, // a numbered report
)
const FAILED_TEST = anyOf(
  inSequence(/^/, FAILURE_MARK, / *(?<afterMark>["'.[/]?[^\W\d].*)/),
  /^(?<beforeVerdict>\w.{0,300}?) ?\.{3,200} ?(?:FAIL(?:ED)?|\*failed\*)$/,
)
/** Marks that are enough for a title with no `file:line` below it, since little but tests use them. */
const SURELY_A_TEST = anyOf(
  /^(?:[✗✘✕] |\(fail\)|\[ *FAIL(?:ED)? *\]|FAIL(?:ED)?:? |Test Failed)(?! *\d|[A-Z ]*$)/,
  /\.\.\. ?FAIL(?:ED)?$/, // a row of a summary
)
/** A rule that fills the line, or how long the test took. */
const AFTER_TITLE = / ──.*| \([\d.]{1,20} ?m?s\)$/
const NOT_A_TEST = anyOf(
  /^(?:[Bb]uild|BUILD|[Tt]ask) |did not run successfully/, // a wrapper
  /^\w+ing .*\.\.\.$|^\w+: 0$/, // a spinner that stopped, a count of none
)
const AFTER_REPORT = anyOf(
  /^(?:[✓✔√]|ok |PASS|SKIP|test at \S)/, // another test
  /^(?:Finished|Time:|Executed \d|Failed: \d|══ |\[ FAIL \d)/, // the totals
)

/** A failed test's title, with a report below it that names a place. */
export const anyFailedTest: FallbackFormat = {
  name: 'any-failed-test',
  trigger: FAILED_TEST,
  read({ groups: { afterMark, beforeVerdict } = {} }, at) {
    const test = (afterMark ?? beforeVerdict ?? '').replace(AFTER_TITLE, '')
    const isCrossedFile = isFileName(test) && /^[✖✗]/.test(at.line.text)
    if (at.section === 'expected' || isCrossedFile || NOT_A_TEST.test(test)) return undefined
    const body = reportBelow(at, ({ text }) => FAILED_TEST.test(text) || AFTER_REPORT.test(text))
    const mentioned = placesOn([...body, at.line])
    const isOuterTitle = body.length === 0 && (at.after(1)[0]?.indent ?? 0) > at.line.indent
    if (isOuterTitle) return undefined
    if (mentioned.length === 0) return SURELY_A_TEST.test(at.line.text) ? withoutPlace(test, at) : undefined
    const error = readUnknownReport(body.filter(({ text }) => text !== test))
    const finding = failedTest(test, at.line, { ...error, places: [...error.places, ...mentioned] })
    return { findings: [{ ...finding, guess: 'test-report' }], through: body.findLast(namesPlace) }
  },
}

function withoutPlace(test: string, at: LineCursor): Reading {
  const body = filled(at.indented(10))
  const { message, evidence } = readUnknownReport(body)
  const words = message === '' ? at.line.text : `${test}: ${message}`
  return {
    findings: [{ message: words, test, guess: 'test-title', evidence: [at.line, ...evidence] }],
    through: body.at(-1),
  }
}

const BULLET = /^[-*•] (?=\S)/

/** The bullets below a heading such as `Failures:` or `The following checks failed:`. */
export const anyFailureList: FallbackFormat = {
  name: 'any-failure-list',
  trigger: /^\W{0,4}(?<heading>failures|fail(?:ed|ing)(?: \w+)?|the following \w+ failed):$/i,
  read({ groups: { heading = '' } = {} }, at) {
    const items = at.matching(50, BULLET)
    const findings = items.map((item): Finding => {
      const name = item.text.replace(BULLET, '')
      const places = [...placesIn(name), ...filesIn(name)]
      return { message: `${heading}: ${name}`, places, guess: 'test-title', evidence: [item, at.line] }
    })
    return items.length > 0 ? { findings, through: items.at(-1) } : undefined
  },
}
