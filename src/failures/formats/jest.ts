/** Jest's failed tests and suites, and the lines of its output that are neither. */
import { RECAP, type Finding, type Format } from '../format.js'
import type { Line } from '../text/lines.js'
import { failedTest, readError } from '../text/error-block.js'
import { leadingPlace, placeAt } from '../text/places.js'

const NOT_A_TEST =
  /^(?:Console$|Deprecation Warning|Validation Warning|Cannot log after tests|[A-Z]+[a-z]*WRAP$)/
const OPEN_HANDLES = 'open-handles'
const SUITE = /^(?:FAIL|PASS) +(?:\S+ +(?=\S+\/))?(\S.*?\.\w+)(?: \(.*\))?$/

export const jest: Format = {
  name: 'jest',
  keywords: ['● '],
  trigger: /^● +(\S.*)/,
  read([, title = ''], at) {
    if (title.startsWith('Validation Error')) {
      const body = at.after(6)
      return { findings: [readError(body)], through: body.at(-1) }
    }
    const body = at.indented(1500)
    const through = body.at(-1)
    if (at.section === OPEN_HANDLES && /^[A-Z]\w+$/.test(title)) {
      const message = `An open handle keeps Jest from exiting: ${title}`
      return { findings: [{ ...readError(body), type: undefined, message, guess: 'hang' }], through }
    }
    if (NOT_A_TEST.test(title)) return { through }
    // Other tools use the bullet too, but do not follow it with a blank line and a report.
    if (body[0]?.text !== '' || body.length < 2) return undefined
    const error = readError(title.startsWith('process.exit') ? [{ ...at.line, text: title }, ...body] : body)
    const suite = SUITE.exec(at.find(-300, ({ text }) => /^(?:FAIL|PASS) /.test(text))?.text ?? '')?.[1]
    const declared = suite === undefined ? [] : [placeAt(suite)]
    if (title !== 'Test suite failed to run') {
      const testPath = { file: suite, names: title.startsWith('process.exit') ? [] : title.split(' › ') }
      return { findings: [{ ...failedTest(title, at.line, error, declared), testPath }], through }
    }
    const typeErrors = body.flatMap(typeError)
    const finding = {
      ...failedTest(title, at.line, error, declared),
      test: suite,
      testPath: { file: suite, names: [] },
    }
    return { findings: typeErrors.length > 0 ? typeErrors : [finding], through }
  },
}

/** ts-jest reports a suite's type errors in tsc's words. */
function typeError(line: Line): Finding | [] {
  const located = leadingPlace(line.text)
  const [, type, message] = /^error (TS\d+): (.*)/.exec(located?.rest ?? '') ?? []
  return located && message !== undefined ? { type, message, places: [located.place], evidence: [line] } : []
}

export const jestRecap: Format = {
  name: 'jest-recap',
  keywords: ['Summary of all failing tests'],
  trigger: /^Summary of all failing tests$/,
  read: () => ({ signals: [{ kind: 'section', name: RECAP }] }),
}

export const jestOpenHandles: Format = {
  name: 'jest-open-handles',
  keywords: ['keeping Jest from exiting'],
  trigger: /^Jest has detected the following \d+ open handle/,
  read: () => ({ signals: [{ kind: 'section', name: OPEN_HANDLES }] }),
}

/** What a test logged, which jest indents below the name of the method. */
export const jestConsole: Format = {
  name: 'jest-console',
  keywords: ['  console.log', '  console.error', '  console.warn', '  console.info'],
  trigger: /^console\.(?:log|error|warn|info)$/,
  read: (_, at) => ({ through: at.indented(1500).at(-1) }),
}
