/** ScalaTest, and what Maven and Gradle have in common. */
import { anyOf } from '../../log/regex.js'
import { RECAP, type Finding, type Format, type Reading } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { withoutMargin } from '../text/lines.js'
import { placeAt } from '../text/places.js'

const ONLY_SUMS_UP = anyOf(
  /failing tests|[tT]est failures|Compilation (?:fail|error)/,
  /Checkstyle rule violations|finished with non-zero exit value/,
)

export function onlySumsUp(message: string): boolean {
  return ONLY_SUMS_UP.test(message)
}

/** A build tool's closing error. What follows it repeats the failures above. */
export function closingError(finding: Finding): Reading {
  const isWrapper = onlySumsUp(finding.message)
  return {
    findings: [isWrapper ? { ...finding, confidence: 'wrapper' } : { ...finding, guess: 'tool-message' }],
    signals: [{ kind: 'section', name: RECAP }],
  }
}

export const scalaTest: Format = {
  name: 'scala-test',
  tool: 'scalatest',
  keywords: ['*** FAILED ***'],
  trigger: /^(?:\[info\] )?- (.+) \*\*\* FAILED \*\*\*/,
  read([, test = ''], at) {
    const below = at.after(
      100,
      ({ text, indent }) => indent <= at.line.indent && !text.startsWith('[info]   '),
    )
    const body = withoutMargin(below, /^\[info\]/)
    const error = readError(body)
    const [, message = error.message, file, line] = /^(.*) \((\w+\.scala):(\d+)\)$/.exec(error.message) ?? []
    const declared = file === undefined ? [] : [{ ...placeAt(file, line), isSuffix: true }]
    const places = [...declared, ...error.places]
    return { findings: [failedTest(test, at.line, { ...error, message, places })], through: below.at(-1) }
  },
}
