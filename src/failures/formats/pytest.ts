/** pytest's reports in every `--tb` style, and its closing summary. */
import { shorten } from '../../log/clip.js'
import { anyOf } from '../../log/regex.js'
import { isDependency, withInstalledProject } from '../locating/paths.js'
import type { Finding, Format, Place } from '../format.js'
import { comparisonIn } from '../text/comparison.js'
import { MAX_REACH, withoutMargin, type LineCursor, type Line } from '../text/lines.js'
import { failedTest, splitType, type ErrorReport } from '../text/error-block.js'
import { frameOf } from '../text/frames.js'
import { filesIn, leadingPlace, placeAt } from '../text/places.js'
import { inSequence, partsOf, triggerFor } from '../text/spellings.js'
import { readChain, readTraceback, readRaised } from '../text/traceback.js'
import { joinLines } from '../text/wording.js'

const HEADER = /^_+ (?!_ )(\S.*?) _+$/
const HEADING = /^={3,} .* =+$|^-{3,} (?:generated|coverage)|^!{3,} /
const FRAMES = [
  /^(?<file>\S[^:]*|[A-Z]:[^:]+):(?<line>\d+):(?: in \S+| (?<type>\w+))?$/,
  /^file (?<file>\S.*), line (?<line>\d+)$/, // where a fixture was asked for
]
const FRAME = triggerFor(FRAMES)
const AFTER_SUMMARY_ROW = /^(?:FAILED|ERROR|={3,}|!{3,}) |^\d+ (?:failed|errors?)\b/
const ONE_LINE_REPORT = /^(?:\/|[A-Z]:\\)[^:]+\.py:\d+: (?!in )/
const FAILURES_HEADING = /^=+ FAILURES =+$/
const SUMMARY_HEADING = /^=+ short test summary info =+$/
const TOTALS = /^(?:=+ )?\d+ failed\b/
const TEST_NAME = anyOf(
  /[^\s[]+\[.*?\]/, // with parameters, which may hold ` - `
  /\S.*?/,
)
const SUMMARY_ROW = inSequence(
  /^(?:FAILED|ERROR) (?<file>[^\s:]+\.\w+)/,
  new RegExp(`(?:::(?<name>${TEST_NAME.source}))?`),
  /(?: - (?<said>.+))?$/,
)
const ERROR_MARGIN = /^E(?: {1,3}|$)/
const MAX_BEFORE_OUTPUT = 100
const ONLY_AN_EXIT_CODE =
  /\b(?:return(?:ed)?|exit(?:ed)?)[ _]?(?:with )?(?:non-zero )?(?:exit )?(?:code|status)/i

export const pytest: Format = {
  name: 'pytest',
  keywords: ['__ ', '_ test', '_ ERROR', 'while loading conftest'],
  trigger: new RegExp(`${HEADER.source}|^ImportError while loading (conftest)`),
  read([, title, conftest], at) {
    const body = at.after(MAX_REACH, ({ text }) => HEADER.test(text) || HEADING.test(text))
    const through = body.at(-1)
    if (at.section === 'expected') return { through }
    const captured = body.findIndex(({ text }) => /^-+ Captured /.test(text))
    const report = captured < 0 ? body : body.slice(0, captured)
    const isReport = report.some(({ text }) => ERROR_MARGIN.test(text) || FRAME.test(text))
    if (!isReport && (at.section !== 'failures' || /^coverage|^summary$/.test(title ?? ''))) return undefined
    const error = withErrorInOutput(
      readChain(report, readException),
      captured < 0 ? [] : body.slice(captured),
    )
    const test = (title ?? conftest ?? '').replace(/^ERROR (?:collecting|at \w+ of) /, '')
    const named = title?.startsWith('ERROR collecting') ? test : error.places.length > 0 ? '' : idOf(test, at)
    const testPath = title?.startsWith('ERROR collecting')
      ? { file: test, names: [] }
      : { names: namesIn(test, '.') }
    const declared = filesIn(named)
      .slice(0, 1)
      .map(({ path }) => placeAt(path))
    return { findings: [{ ...failedTest(test, at.line, error, declared), testPath }], through }
  },
}

/** A test's classes and its name. Its parameters may hold the separator too. */
function namesIn(test: string, separator: string): string[] {
  const path = test.replace(/\[.*/, '')
  const names = path.split(separator)
  return names.with(-1, `${names.at(-1)}${test.slice(path.length)}`)
}

/** A report with no traceback, such as a strict xfail's, has its file only in the closing summary. */
function idOf(test: string, at: LineCursor): string {
  const ending = `::${test.replace('.', '::')}`
  return at.find(MAX_REACH, ({ text }) => text.startsWith('FAILED ') && text.includes(ending))?.text ?? ''
}

function readException(lines: Line[]): ErrorReport {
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
  const said = inSource
    ? readTraceback(marked)
    : marked.length > 0
      ? readRaised(marked)
      : readWithoutMarks(lines)
  const isAssertion = said.message.startsWith('assert ')
  const source = lines.filter(({ text }) => text.startsWith('> ')).slice(-1)
  return {
    type: said.type ?? (isAssertion ? 'AssertionError' : partsOf(frames[0]?.text ?? '', ...FRAMES)?.type),
    message: said.message,
    places: withInstalledProject([...said.places, ...frames.map(placeOf)], marked.length === 0),
    evidence: [
      ...said.evidence.slice(0, 1),
      ...source,
      ...own.slice(0, 1),
      ...marked.slice(0, 15),
      ...said.evidence,
      ...own.slice(0, 4),
    ],
  }
}

/** Doctests and strict xfails have no `E` lines. */
function readWithoutMarks(lines: Line[]): ErrorReport {
  const comparison = comparisonIn(lines)
  if (comparison) return { message: comparison.text, places: [], evidence: comparison.lines }
  const filled = lines.filter(({ text }) => text !== '' && !/^\[gw\d+\]/.test(text))
  const said =
    filled.find(({ text }) => /^(?:UNEXPECTED EXCEPTION|Expected|Differences)/.test(text)) ?? filled[0]
  if (!said) return { message: '', places: [], evidence: [] }
  const sentence = said.text.endsWith(':') ? filled.slice(filled.indexOf(said)).slice(0, 4) : [said]
  return { message: joinLines(sentence), places: [], evidence: sentence }
}

function placeOf({ text }: Line): Place {
  const { file, line } = partsOf(text, ...FRAMES) ?? {}
  return placeAt(file, line)
}

/** A helper that only checks a program's exit code leaves the real error in the output. */
function withErrorInOutput(error: ErrorReport, captured: Line[]): ErrorReport {
  const isError = ({ text }: Line): boolean =>
    /^(?:E +|│ )?(?:error|fatal)\b[^:]{0,40}: /i.test(text) || Boolean(splitType(text)?.message)
  const logged = captured.findLast(isError)
  if (!logged) return error
  const isVague =
    ONLY_AN_EXIT_CODE.test(error.message) || error.evidence.some(({ text }) => ONLY_AN_EXIT_CODE.test(text))
  return {
    ...error,
    message: isVague
      ? `${shorten(error.message, MAX_BEFORE_OUTPUT)}; its output: ${logged.text}`
      : error.message,
    evidence: error.evidence.toSpliced(isVague ? 1 : 4, 0, logged),
  }
}

/** `--tb=line` prints one located line for each failure. */
export const pytestLines: Format = {
  name: 'pytest-lines',
  tool: 'pytest',
  keywords: ['.py:0'],
  trigger: ONE_LINE_REPORT,
  read({ input }, at) {
    const located = at.section === 'failures' && isOneLineReport(at.line) ? leadingPlace(input) : undefined
    if (!located) return undefined
    const { test, testPath } = rowFor(located.rest, at) ?? {}
    const words = splitType(located.rest) ?? { message: located.rest }
    return { findings: [{ ...words, test, testPath, places: [located.place] }] }
  },
}

function isOneLineReport({ text }: Line): boolean {
  return ONE_LINE_REPORT.test(text) && !/^\w*Warning: /.test(leadingPlace(text)?.rest ?? '')
}

/** The summary lists the tests in the order of their lines. Some have no line, and then the order tells nothing. */
function rowFor(message: string, at: LineCursor): SummaryRow | undefined {
  const summary = at.find(MAX_REACH, ({ text }) => SUMMARY_HEADING.test(text) || TOTALS.test(text))
  if (!summary || !SUMMARY_HEADING.test(summary.text)) return undefined
  const above = at.at(summary).before(MAX_REACH, ({ text }) => FAILURES_HEADING.test(text))
  const reports = above.filter(isOneLineReport).reverse()
  const below = at.at(summary).after(MAX_REACH, ({ text }) => TOTALS.test(text))
  const rows = below.flatMap(({ text }) => (text.startsWith('FAILED ') ? (rowOf(text) ?? []) : []))
  if (rows.length !== reports.length) return undefined
  const row = rows[reports.findIndex(({ number }) => number === at.line.number)]
  // A row's message is cut to the terminal's width, or left out.
  return message.startsWith(row?.said?.replace(/\.{3}$/, '') ?? '') ? row : undefined
}

interface SummaryRow {
  test: string
  testPath: { file: string; names: string[] }
  said: string | undefined
}

function rowOf(text: string): SummaryRow | undefined {
  const { file, name, said } = SUMMARY_ROW.exec(text)?.groups ?? {}
  if (file === undefined || (name === undefined && !file.endsWith('.py'))) return undefined
  return name === undefined
    ? { test: file, testPath: { file, names: [] }, said }
    : { test: `${file}::${name}`, testPath: { file, names: namesIn(name, '::') }, said }
}

export const pytestSummary: Format = {
  name: 'pytest-summary',
  tool: 'pytest',
  keywords: ['FAILED ', '\nERROR ', '.py - '],
  trigger: SUMMARY_ROW,
  read({ input }, at) {
    const row = rowOf(input)
    if (!row) return undefined
    const { test, testPath, said } = row
    const words = said === undefined ? { message: `${test} failed` } : (splitType(said) ?? { message: said })
    const finding: Finding = {
      ...words,
      test,
      testPath,
      places: [placeAt(testPath.file)],
      confidence: 'listed',
    }
    // In CI the summary has every line of a message, which may quote a traceback or a compiler.
    const next = said === undefined ? undefined : at.find(200, ({ text }) => AFTER_SUMMARY_ROW.test(text))
    return { findings: [finding], through: next && at.at(next).before(1)[0] }
  },
}
