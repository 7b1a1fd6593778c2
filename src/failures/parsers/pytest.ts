import { isDependency } from '../locating/paths.js'
import type { Finding, Parser, Place } from '../parser.js'
import { withoutMargin, type Cursor, type Line } from '../reading/cursor.js'
import { failedTest, typed, type Described } from '../reading/error-block.js'
import { frameOf } from '../reading/frames.js'
import { filesIn, leadingPlace, placeAt } from '../reading/places.js'
import { readChain, readTraceback, sayRaised } from '../reading/traceback.js'
import { comparisonIn } from '../reading/wording.js'

const HEADER = /^_+ (?!_ )(\S.*?) _+$/
const HEADING = /^={3,} .* =+$|^-{3,} (?:generated|coverage)|^!{3,} /
const FRAME = /^(\S[^:]*|[A-Z]:[^:]+):(\d+):(?: in \S+| (\w+))?$|^file (\S.*), line (\d+)$/
const ERROR_MARGIN = /^E(?: {1,3}|$)/
const ONLY_AN_EXIT_CODE =
  /\b(?:return(?:ed)?|exit(?:ed)?)[ _]?(?:with )?(?:non-zero )?(?:exit )?(?:code|status)/i

export const pytest: Parser = {
  name: 'pytest',
  keywords: ['__ ', '_ test', '_ ERROR', 'while loading conftest'],
  trigger: new RegExp(`${HEADER.source}|^ImportError while loading (conftest)`),
  parse([, title, conftest], at) {
    const body = at.after(1900, ({ text }) => HEADER.test(text) || HEADING.test(text))
    const through = body.at(-1)
    if (at.section === 'expected') return { through }
    const captured = body.findIndex(({ text }) => /^-+ Captured /.test(text))
    const report = captured < 0 ? body : body.slice(0, captured)
    const isReport = report.some(({ text }) => ERROR_MARGIN.test(text) || FRAME.test(text))
    if (!isReport && (at.section !== 'failures' || /^coverage|^summary$/.test(title ?? ''))) return undefined
    const error = withRealError(readChain(report, readException), captured < 0 ? [] : body.slice(captured))
    const test = (title ?? conftest ?? '').replace(/^ERROR (?:collecting|at \w+ of) /, '')
    const named = title?.startsWith('ERROR collecting') ? test : error.places.length > 0 ? '' : idOf(test, at)
    return { findings: [failedTest(test, at.line, error, filesIn(named))], through }
  },
}

/** A report with no traceback, such as a strict xfail's, has its file only in the closing summary. */
function idOf(test: string, at: Cursor): string {
  const ending = `::${test.replace('.', '::')}`
  return at.find(1900, ({ text }) => text.startsWith('FAILED ') && text.includes(ending))?.text ?? ''
}

function readException(lines: Line[]): Described {
  const marked = withoutMargin(
    lines.filter(({ text }) => ERROR_MARGIN.test(text)),
    ERROR_MARGIN,
  )
  if (marked.length === 0 && lines.some(({ text }) => /^(?:\| +)?File "/.test(text))) {
    return readTraceback(withoutMargin(lines, /^\| /))
  }
  const margin = Math.min(...lines.filter(({ text }) => text !== '').map(({ indent }) => indent))
  const frames = lines.filter(({ text, indent }) => indent === margin && FRAME.test(text)).reverse()
  const own = frames.filter((frame) => !isDependency(placeOf(frame).path))
  // A syntax error quotes its source first, and the exception after.
  const inSource = marked[0]?.text.startsWith('File "') ? frameOf(marked[0].text) : undefined
  const said = inSource ? readTraceback(marked) : marked.length > 0 ? sayRaised(marked) : unmarked(lines)
  const isAssertion = said.message.startsWith('assert ')
  const source = lines.filter(({ text }) => text.startsWith('> ')).slice(-1)
  return {
    type: said.type ?? (isAssertion ? 'AssertionError' : FRAME.exec(frames[0]?.text ?? '')?.[3]),
    message: said.message,
    places: [...said.places, ...frames.map(placeOf)],
    telling: [
      ...said.telling.slice(0, 1),
      ...source,
      ...own.slice(0, 1),
      ...marked.slice(0, 15),
      ...said.telling,
      ...own.slice(0, 4),
    ],
  }
}

/** Doctests and strict xfails have no `E` lines. */
function unmarked(lines: Line[]): Described {
  const comparison = comparisonIn(lines)
  if (comparison) return { message: comparison.text, places: [], telling: comparison.lines }
  const filled = lines.filter(({ text }) => text !== '' && !/^\[gw\d+\]/.test(text))
  const said =
    filled.find(({ text }) => /^(?:UNEXPECTED EXCEPTION|Expected|Differences)/.test(text)) ?? filled[0]
  return { message: said?.text ?? '', places: [], telling: said ? [said] : [] }
}

function placeOf({ text }: Line): Place {
  const match = FRAME.exec(text)
  return placeAt(match?.[1] ?? match?.[4], match?.[2] ?? match?.[5])
}

/** A helper that only checks a program's exit code leaves the real error in the output. */
function withRealError(error: Described, captured: Line[]): Described {
  const isError = ({ text }: Line): boolean =>
    /^(?:E +)?(?:error|fatal)\b[^:]{0,40}: /i.test(text) || Boolean(typed(text)?.message)
  const real = captured.findLast(isError)
  if (!real) return error
  const isVague =
    ONLY_AN_EXIT_CODE.test(error.message) || error.telling.some(({ text }) => ONLY_AN_EXIT_CODE.test(text))
  return {
    ...error,
    message: isVague ? `${error.message}; its output: ${withoutMiddle(real.text)}` : error.message,
    telling: error.telling.toSpliced(isVague ? 1 : 4, 0, real),
  }
}

/** A long error starts with what failed and ends with why. */
function withoutMiddle(text: string): string {
  const characters = Array.from(text)
  return characters.length > 160 ? characters.toSpliced(80, characters.length - 160, '…').join('') : text
}

/** `--tb=line` prints one located line for each failure. */
export const pytestLines: Parser = {
  name: 'pytest',
  keywords: ['.py:0'],
  trigger: /^(?:\/|[A-Z]:\\)[^:]+\.py:\d+: (?!in )/,
  parse({ input }, at) {
    const located = at.section === 'failures' ? leadingPlace(input) : undefined
    if (!located || /^\w*Warning: /.test(located.rest)) return undefined
    return { findings: [{ message: located.rest, ...typed(located.rest), places: [located.place] }] }
  },
}

export const pytestSummary: Parser = {
  name: 'pytest',
  keywords: ['FAILED ', '\nERROR ', '.py - '],
  trigger: /^(?:FAILED|ERROR) (([^\s:]+\.\w+)(?:::\S.*?)?)(?: - (.+))?$/,
  parse([, test = '', file = '', said]) {
    if (!test.includes('::') && !file.endsWith('.py')) return undefined
    const words = said === undefined ? { message: `${test} failed` } : (typed(said) ?? { message: said })
    const finding: Finding = { ...words, test, places: [placeAt(file)], rank: 'listed' }
    return { findings: [finding] }
  },
}
