import { RECAP, type Finding, type Parser } from '../parser.js'
import type { Line } from '../reading/cursor.js'
import { failedTest, readError } from '../reading/error-block.js'
import { leadingPlace, placeAt } from '../reading/places.js'

const NOT_A_TEST =
  /^(?:Console$|Deprecation Warning|Validation Warning|Cannot log after tests|[A-Z]+[a-z]*WRAP$)/
const SUITE = /^(?:FAIL|PASS) +(?:\S+ +(?=\S+\/))?(\S.*?\.\w+)(?: \(.*\))?$/

export const jest: Parser = {
  name: 'jest',
  keywords: ['● '],
  trigger: /^● +(\S.*)/,
  parse([, title = ''], at) {
    if (title.startsWith('Validation Error')) {
      const body = at.after(6)
      return { findings: [readError(body)], through: body.at(-1) }
    }
    const body = at.indented(1500)
    const through = body.at(-1)
    if (NOT_A_TEST.test(title)) return { through }
    // Other tools use the bullet too, but do not follow it with a blank line and a report.
    if (body[0]?.text !== '' || body.length < 2) return undefined
    const error = readError(title.startsWith('process.exit') ? [{ ...at.line, text: title }, ...body] : body)
    const suite = SUITE.exec(at.find(-300, ({ text }) => /^(?:FAIL|PASS) /.test(text))?.text ?? '')?.[1]
    const declared = suite === undefined ? [] : [placeAt(suite)]
    if (title !== 'Test suite failed to run') {
      return { findings: [failedTest(title, at.line, error, declared)], through }
    }
    const typeErrors = body.flatMap(typeError)
    const finding = { ...failedTest(title, at.line, error, declared), test: suite }
    return { findings: typeErrors.length > 0 ? typeErrors : [finding], through }
  },
}

/** ts-jest reports a suite's type errors in tsc's words. */
function typeError(line: Line): Finding | [] {
  const located = leadingPlace(line.text)
  const [, type, message] = /^error (TS\d+): (.*)/.exec(located?.rest ?? '') ?? []
  return located && message !== undefined ? { type, message, places: [located.place], telling: [line] } : []
}

export const jestRecap: Parser = {
  name: 'jest',
  keywords: ['Summary of all failing tests'],
  trigger: /^Summary of all failing tests$/,
  parse: () => ({ section: RECAP }),
}

/** What a test logged, which jest indents below the name of the method. */
export const jestConsole: Parser = {
  name: 'jest',
  keywords: ['  console.log', '  console.error', '  console.warn', '  console.info'],
  trigger: /^console\.(?:log|error|warn|info)$/,
  parse: (_, at) => ({ through: at.indented(1500).at(-1) }),
}
