/** Jest's failed tests and suites, and its open handles. */
import type { Finding, Format } from '../format.js'
import { failedTest, readError } from '../text/error-block.js'
import { isFrame } from '../text/frames.js'
import { type Line, type LineCursor, joinLines } from '../text/lines.js'
import { leadingPlace, placeAt } from '../text/places.js'

const NOT_A_TEST =
  /^(?:Console$|Deprecation Warning|Validation Warning|Cannot log after tests|[A-Z]+[a-z]*WRAP$)/
const MAX_TITLE_LINES = 20
const AFTER_REPORT = /^(?:●|FAIL |PASS |Test Suites: )/
const SUITE = /^(?:FAIL|PASS) +(?:\S+ +(?=\S+\/))?(\S.*?\.\w+)(?: \(.*\))?$/

export const jest: Format = {
  name: 'jest',
  keywords: ['● '],
  trigger: /^●(?: +(\S.*))?$/,
  read([, title = ''], at) {
    if (title.startsWith('Validation Error')) {
      const body = at.after(6)
      return { findings: [readError(body)], through: body.at(-1) }
    }
    const rest = NOT_A_TEST.test(title) ? [] : restOfTitle(at)
    const body = at.at({ ...(rest.at(-1) ?? at.line), indent: at.line.indent }).indented(1500)
    const through = body.at(-1)
    title = joinLines([{ ...at.line, text: title }, ...rest])
    if (at.section === 'open-handles' && /^[A-Z]\w+$/.test(title)) {
      const message = `An open handle keeps Jest from exiting: ${title}`
      return { findings: [{ ...readError(body), type: undefined, message, guess: 'hang' }], through }
    }
    if (NOT_A_TEST.test(title)) return { through }
    // Other tools use the bullet too, but do not follow it with a blank line and a report.
    if (body[0]?.text !== '' || body.length < 2 || title === '') return undefined
    const error = readError(title.startsWith('process.exit') ? [{ ...at.line, text: title }, ...body] : body)
    const suite = SUITE.exec(at.find(-300, /^(?:FAIL|PASS) /)?.text ?? '')?.[1]
    const failed = failedTest(title, at.line, error, [placeAt(suite)])
    if (title !== 'Test suite failed to run') {
      // `reproduce` needs the exact name, with its leading spaces. A name of several lines cannot be recovered.
      const name = at.line.text.slice('● '.length)
      const isSelectable = rest.length === 0 && !title.startsWith('process.exit')
      const testPath = { file: suite, names: isSelectable ? name.split(' › ') : [] }
      return { findings: [{ ...failed, testPath }], through }
    }
    const typeErrors = body.flatMap(typeError)
    const finding = { ...failed, test: suite, testPath: { file: suite, names: [] } }
    return { findings: typeErrors.length > 0 ? typeErrors : [finding], through }
  },
}

/** The further lines of a name that has several. They end at the blank line above the indented report. */
function restOfTitle(at: LineCursor): Line[] {
  const margin = at.line.indent + 2
  const startsReport = (gap?: Line, next?: Line): boolean => gap?.text === '' && (next?.indent ?? 0) >= margin
  if (startsReport(...at.after(2))) return []
  const below = at.after(MAX_TITLE_LINES, AFTER_REPORT)
  const end = below.findIndex((line, index) => startsReport(line, below[index + 1]))
  if (end < 0) return []
  // Other tools' bullets have text below them too, but no stack trace.
  const report = at.at({ ...below[end]!, indent: at.line.indent }).indented(1500)
  return report.some(({ text }) => isFrame(text)) ? below.slice(0, end) : []
}

/** ts-jest reports a suite's type errors in tsc's words. */
function typeError(line: Line): Finding | [] {
  const located = leadingPlace(line.text)
  const [, type, message] = /^error (TS\d+): (.*)/.exec(located?.rest ?? '') ?? []
  return located && message !== undefined ? { type, message, places: [located.place], evidence: [line] } : []
}
