/**
 * A line's key is what two runs of the same failure share: the line without its run's noise. Nothing is dropped
 * from a compared value.
 *
 *     cart_test.go:6: took 12 ms      cart_test.go#: took #
 *     cart_test.go:6: got 12 ms       cart_test.go#: got 12 ms
 */
import { type LineRole, withoutRunNoise } from '../../lines/run-noise.js'
import type { ToolReport } from '../../report/analysed-log.js'
import type { OutputLine } from './command-output.js'
import {
  givesValues,
  GUTTER,
  isDiff,
  isFrame,
  kindsOfReport,
  type LineKind,
  OPENING_PLACE,
  TEST_RESULT,
} from './line-kinds.js'

export interface KeyedLine extends OutputLine {
  kind: LineKind
  /** Empty for a line that says nothing. */
  key: string
}

/** A logger's clock that opens a line. */
const OPENING_CLOCK = /^\W{0,20}(?:[A-Z]{1,8}\W{1,9})?[\d/-]{10}[T ]\d\d:\d\d:\d\d\S{0,20}/
/** A place that closes a line, as in `at t/cart.t line 5.` or `(CartSpec.scala:8)`. */
const CLOSING_PLACE = /(?=[: ])(?<=\w\.\w{1,9})(?::| line )(?<line>\d+)(?::\d+)?[).]?$/
/** Rules and padding grow with the length of a timing or a line number. */
const FILLING = /([-=_*~─━⎯.])\1{2,}/g

export function keysOfReport(
  lines: readonly OutputLine[],
  report: Pick<ToolReport, 'test' | 'places'>,
): KeyedLine[] {
  const { test, places } = report
  const kinds = kindsOfReport(
    lines.map(({ text }) => text),
    report,
  )
  const firstOwnFrame = lines.findIndex(
    ({ text }, index) => kinds[index] !== 'library-frame' && isFrame(text),
  )
  const withoutOwnPlace = (text: string): string =>
    text.replace(CLOSING_PLACE, (place, line) => (places.some((it) => it.line === Number(line)) ? '' : place))
  const keyOf = (text: string, index: number): string => {
    const kind = kinds[index]!
    // The frames that called the project's code change with the moment at which a promise settles.
    if (kind === 'library-frame')
      return firstOwnFrame >= 0 && index > firstOwnFrame ? '' : plain(text, 'message')
    if (kind === 'message' && test !== null) return plain(text, 'test-message')
    if (kind === 'code' || kind === 'context') return withoutGutter(text)
    if (kind !== 'value') return plain(text, kind)
    if (isDiff(text)) return withoutRunNoise(text, 'value')
    // The further lines of a value count whole, even if they are blank.
    const isFurtherLine = test !== null && kinds[index - 1] === 'value' && !OPENING_PLACE.test(text)
    return isFurtherLine
      ? `=${withoutRunNoise(withoutOwnPlace(text), 'value')}`
      : keepingValues(withoutOwnPlace(text))
  }
  return lines.map((line, index) => ({
    ...line,
    kind: kinds[index]!,
    key: withTask(line, keyOf(line.text, index)),
  }))
}

const knownKeys = new WeakMap<OutputLine, string>()

/** For a line outside every report. */
export function keyOfLine(line: OutputLine): string {
  if (!knownKeys.has(line)) {
    const { text } = line
    const isValue = !TEST_RESULT.test(text) && !GUTTER.test(text) && givesValues(text)
    knownKeys.set(line, withTask(line, isValue ? keepingValues(text) : plain(withoutGutter(text), 'other')))
  }
  return knownKeys.get(line)!
}

/** The key that a line would have if it gave no values, so that an address or a temporary name in them is dropped too. */
export const vagueKeyOf = ({ text, key }: KeyedLine): string =>
  key && plain(text.replace(/['"]/g, ''), 'title')

/** BuildKit numbers its tasks anew in each run, and any of pytest's workers may get a test. */
function withTask({ task }: OutputLine, key: string): string {
  return task === '' || key === '' ? key : `${task.replace(/^(?:#|gw)\d+/, '#')}: ${key}`
}

const withoutGutter = (text: string): string => text.replace(GUTTER, '$<mark>|')

function plain(text: string, role: LineRole): string {
  return withoutRunNoise(text, role).replace(FILLING, '$1').replace(/\s+/g, ' ').trim()
}

/** A value may stand before its comparison, as in `Wait() = 2 ms, want 1 ms`, so all but the line's opening is kept. */
function keepingValues(text: string): string {
  const opening = (OPENING_PLACE.exec(text) ?? OPENING_CLOCK.exec(text))?.[0] ?? ''
  return plain(opening, 'message') + withoutRunNoise(text.slice(opening.length), 'value')
}
