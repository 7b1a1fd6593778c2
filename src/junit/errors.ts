/** Finds the message and the place in what a report says of a failed test, with the readers that logs have. */
import type { FallbackFormat, Finding } from '../failures/format.js'
import { goTest } from '../failures/formats/go-test.js'
import { goPanic, goRace } from '../failures/formats/go.js'
import { jest } from '../failures/formats/jest.js'
import { ERROR_MARGIN, readException } from '../failures/formats/pytest.js'
import { isSource, readExample } from '../failures/formats/rspec.js'
import { rustPanic } from '../failures/formats/rust-test.js'
import type { ErrorReport } from '../failures/text/error-block.js'
import { isOwn } from '../failures/text/frames.js'
import { filled, type Line, LineCursor, lineOf, TaskLines, upTo } from '../failures/text/lines.js'
import { placesOn } from '../failures/text/places.js'
import { readChain, readTraceback } from '../failures/text/traceback.js'
import { readUnknownReport } from '../failures/text/unknown-report.js'
import type { LineRange } from '../log/range.js'

/** These runners copy a test's part of the log into the report, with the line that its format begins at. */
const FORMATS: FallbackFormat[] = [goPanic, goRace, goTest, rustPanic, jest]
const MAX_TRIES = 5
const MAX_SEARCHED_LINES = 100
/** Playwright adds every further try, and the paths of its attachments. */
const AFTER_FIRST_TRY = /^(?:Retry #\d|attachment #\d|Error Context:)/
/** node:test wraps each error in one of its own. */
const WRAPPED_BY_NODE = /^cause: /

/**
 * At least one error: a Go test may report several. `texts` are the lines of the transcript, redacted. `name` is the
 * test's, with which some runners begin.
 */
export function readTestErrors(
  texts: readonly string[],
  { from, to }: LineRange,
  name: string,
): ErrorReport[] {
  const lines = texts.slice(from - 1, to).map((text, index) => lineOf(from + index, text))
  const findings = readByFormat(texts, lines) ?? [readText(lines, name)]
  return findings.map(({ type, message, places = [], evidence = [] }) => {
    const mentioned = places.some(isOwn) ? [] : placesOn(lines.slice(0, MAX_SEARCHED_LINES))
    return { type, message, evidence, places: [...places, ...mentioned] }
  })
}

function readByFormat(texts: readonly string[], lines: readonly Line[]): Finding[] | undefined {
  const own = new TaskLines()
  const isWithin = (number: number): boolean => number >= lines[0]!.number && number <= lines.at(-1)!.number
  own.log = { ...own.log, text: (number) => (isWithin(number) ? texts[number - 1] : undefined) }
  for (const format of FORMATS) {
    for (const { number, text } of lines.filter((it) => format.trigger.test(it.text)).slice(0, MAX_TRIES)) {
      const match = format.trigger.exec(text)
      const line = match && own.trigger(number)
      const findings = (line && format.read(match, new LineCursor(own, line))?.findings) ?? []
      if (findings[0]) return findings[0].confidence === 'listed' ? [{ message: '' }] : findings
    }
  }
  return undefined
}

function readText(lines: Line[], name: string): ErrorReport {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text))
  if (has(ERROR_MARGIN)) return readChain(lines, readException)
  if (has(/^Traceback \(most recent call last\):$/)) return readChain(lines, readTraceback)
  if (lines.some(isSource)) return readExample(lines)
  const wrapped = has(/^Error \[ERR_TEST_FAILURE\]/)
    ? lines.findIndex(({ text }) => WRAPPED_BY_NODE.test(text))
    : -1
  const body = upTo(lines.slice(Math.max(0, wrapped)), AFTER_FIRST_TRY)
  const [first, second] = filled(body)
  if (!first) return { message: '', places: [], evidence: [] }
  // PHPUnit begins with `CartTest::testAdds`, and Playwright with the title and a rule.
  const isTitle = second !== undefined && name !== '' && first.text.replace(/ ─+$/, '').endsWith(name)
  const head = isTitle ? [] : [{ ...first, text: first.text.replace(WRAPPED_BY_NODE, '') }]
  return readUnknownReport([...head, ...body.slice(body.indexOf(first) + 1)])
}
