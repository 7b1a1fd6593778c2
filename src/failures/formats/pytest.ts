/** pytest's reports in every `--tb` style, and its closing summary. */
import { ERROR_LABEL } from '../../lines/vocabulary/errors.js'
import { PROGRAM_FAILED } from '../../lines/vocabulary/wrappers.js'
import { shorten } from '../../log/clip.js'
import { anyOf } from '../../log/regex.js'
import type { Finding, Format } from '../format.js'
import { isDependency, withInstalledProject } from '../locating/paths.js'
import { comparisonIn } from '../text/comparison.js'
import { failedTest, splitType, type ErrorReport } from '../text/error-block.js'
import type { Line, LineCursor } from '../text/lines.js'
import { filled, joinLines, MAX_REACH, upTo, withoutMargin } from '../text/lines.js'
import { filesIn, leadingPlace, placeAt, type Place } from '../text/places.js'
import { inSequence, partsOf } from '../text/spellings.js'
import { readChain, readRaised, readTraceback } from '../text/traceback.js'

const HEADER = /^_+ (?!_ )(\S.*?) _+$/
const HEADING = /^={3,} .* =+$|^-{3,} (?:generated|coverage)|^!{3,} /
const FRAMES = [
  /^(?<file>\S[^:]*|[A-Z]:[^:]+):(?<line>\d+):(?: in \S+| (?<type>\w+))?$/,
  /^file (?<file>\S.*), line (?<line>\d+)$/, // where a fixture was asked for
]
const isFrame = (text: string): boolean => FRAMES.some((frame) => frame.test(text))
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
export const ERROR_MARGIN = /^E(?: {1,3}|$)/
const MAX_BEFORE_OUTPUT = 100

export const pytest: Format = {
  name: 'pytest',
  keywords: ['__ ', '_ test', '_ ERROR', 'while loading conftest'],
  trigger: new RegExp(`${HEADER.source}|^ImportError while loading (conftest)`),
  read([, title, conftest], at) {
    const body = at.after(MAX_REACH, ({ text }) => HEADER.test(text) || HEADING.test(text))
    const through = body.at(-1)
    if (at.section === 'expected') return { through }
    const report = upTo(body, /^-+ Captured /)
    const isReport = report.some(({ text }) => ERROR_MARGIN.test(text) || isFrame(text))
    if (!isReport && (at.section !== 'failures' || /^coverage|^summary$/.test(title ?? ''))) return undefined
    const error = withErrorInOutput(readChain(report, readException), body.slice(report.length))
    const test = (title ?? conftest ?? '').replace(/^ERROR (?:collecting|at \w+ of) /, '')
    const isFile = title?.startsWith('ERROR collecting')
    const testPath = isFile ? { file: test, names: [] } : { names: namesIn(test, '.') }
    const [named] = filesIn(isFile ? test : error.places.length > 0 ? '' : idOf(test, at))
    return { findings: [{ ...failedTest(test, at.line, error, [placeAt(named?.path)]), testPath }], through }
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

export function readException(lines: Line[]): ErrorReport {
  const withMarks = lines.filter(({ text }) => ERROR_MARGIN.test(text))
  const marked = withoutMargin(withMarks, ERROR_MARGIN)
  const margin = Math.min(...filled(lines).map(({ indent }) => indent))
  const frames = lines.filter(({ text, indent }) => indent === margin && isFrame(text)).reverse()
  // `--tb=native`, exception groups and doctests have Python's own traceback. A doctest's place follows it.
  if (marked.length === 0 && lines.some(({ text }) => /^(?:\| +)?File "/.test(text))) {
    const error = readTraceback(withoutMargin(lines, /^\| /))
    return { ...error, places: [...error.places, ...withInstalledProject(frames.map(placeOf), true)] }
  }
  const own = frames.filter((frame) => !isDependency(placeOf(frame).path))
  // A syntax error quotes its source first, and the exception after.
  const readMarked = marked[0]?.text.startsWith('File "') ? readTraceback : readRaised
  const said = marked.length > 0 ? readMarked(marked) : readWithoutMarks(lines)
  const isAssertion = said.message.startsWith('assert ')
  const source = lines.filter(({ text }) => text.startsWith('> ')).slice(-1)
  const telling = [...said.evidence.slice(0, 1), ...source, ...own.slice(0, 1)]
  return {
    type: said.type ?? (isAssertion ? 'AssertionError' : partsOf(frames[0]?.text ?? '', ...FRAMES)?.type),
    message: said.message,
    places: withInstalledProject([...said.places, ...frames.map(placeOf)], marked.length === 0),
    evidence: [...telling, ...marked.slice(0, 15), ...said.evidence, ...own.slice(0, 4)],
  }
}

/** Doctests and strict xfails have no `E` lines. */
function readWithoutMarks(lines: Line[]): ErrorReport {
  const comparison = comparisonIn(lines)
  if (comparison) return { message: comparison.text, places: [], evidence: comparison.lines }
  const prose = filled(lines).filter(({ text }) => !/^\[gw\d+\]/.test(text))
  const labelled = prose.findIndex(({ text }) => /^(?:UNEXPECTED EXCEPTION|Expected|Differences)/.test(text))
  const rest = prose.slice(Math.max(0, labelled))
  const sentence = rest.slice(0, rest[0]?.text.endsWith(':') ? 4 : 1)
  return { message: joinLines(sentence), places: [], evidence: sentence }
}

function placeOf({ text }: Line): Place {
  const { file, line } = partsOf(text, ...FRAMES) ?? {}
  return placeAt(file, line)
}

/** A helper that only checks a program's exit code leaves the real error in the output. */
function withErrorInOutput(error: ErrorReport, captured: Line[]): ErrorReport {
  const logged = captured.findLast(({ text }) => ERROR_LABEL.test(text.replace(/^(?:E +|│ )/, '')))
  if (!logged) return error
  const said = [error.message, ...error.evidence.map(({ text }) => text)]
  if (!said.some((text) => PROGRAM_FAILED.test(text) || /\breturn(?:ed)?[ _]?code/i.test(text)))
    return { ...error, evidence: error.evidence.toSpliced(4, 0, logged) }
  const message = `${shorten(error.message, MAX_BEFORE_OUTPUT)}; its output: ${logged.text}`
  return { ...error, message, evidence: error.evidence.toSpliced(1, 0, logged) }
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

/** A one-line report has no test's name. The summary's rows have, and are in the same order if there are as many. */
function rowFor(message: string, at: LineCursor): SummaryRow | undefined {
  const summary = at.find(MAX_REACH, ({ text }) => SUMMARY_HEADING.test(text) || TOTALS.test(text))
  if (!summary || !SUMMARY_HEADING.test(summary.text)) return undefined
  const above = at.at(summary).before(MAX_REACH, FAILURES_HEADING)
  const reports = above.filter(isOneLineReport).reverse()
  const below = at.at(summary).after(MAX_REACH, TOTALS)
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
    const places = [placeAt(testPath.file)]
    const finding: Finding = { ...words, test, testPath, places, confidence: 'listed' }
    // In CI the summary has every line of a message, which may quote a traceback or a compiler.
    const next = said === undefined ? undefined : at.find(200, AFTER_SUMMARY_ROW)
    return { findings: [finding], through: next && at.at(next).before(1)[0] }
  },
}
