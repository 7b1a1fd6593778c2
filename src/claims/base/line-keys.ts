/**
 * A line's key is what two runs of the same failure share: the line without its run's noise. Nothing is dropped
 * from a compared value.
 *
 *     cart_test.go:6: took 12 ms      cart_test.go#: took #
 *     cart_test.go:6: got 12 ms       cart_test.go#: got 12 ms
 */
import { type LineRole, withoutRunNoise } from '../../lines/run-noise.js'
import { isLibraryFrame, STACK_FRAME } from '../../lines/vocabulary/library.js'
import { anyOf, anyWording } from '../../log/regex.js'
import type { ToolReport } from '../../report/analysed-log.js'
import type { OutputLine } from './command-output.js'

export interface KeyedLine extends OutputLine {
  /** Empty for a line that says nothing. */
  key: string
  /** `value` for compared values, and `later-code` for the lines of a test's code frame below the one that failed. */
  kind: 'value' | 'code' | 'later-code' | 'text'
}

/** What a tool puts before each line of a report: pytest's `E`, a bar, TAP's `#`, a logger's level. */
const MARGIN = /^\s*(?:(?:E|[|│┃╵#]|\[\w{1,8}\])(?:\s+|$))?/
const DIFF_LINE = /^(?:[+-](?![+-])|\? )/
const COMPARISON = anyWording(
  /\b(?:expect|assert(?!ion\w*$)|want|got\b|received|actual|but was|should|(?:left|right) *:)/,
  /(?<!\S)\S{1,300} (?:[!=]==?|[<>]=|(?:did |does |is )?not equal|equals?) /, // with the value before it
)
/** The number before a line of a code frame, and the `>` that marks the failing one. Carets have only the bar, and AVA a colon. */
const GUTTER = /^\s*(?:(?<mark>>?) {0,9}\d+ ?[|│┃]|[|│┃](?= *[\^~])|(?<=\s)\d+:(?= |$))/
/** The line that gives a test's name and result. */
export const TEST_RESULT = anyOf(
  /^\s*(?:[✓✔√×✕✖✘✗●]|\d+\) |(?:not )?ok \d)/, // a mark or a number
  /^\s*(?:--- |=== )(?:FAIL|PASS|SKIP)|^\s*FAIL\b/, // Go, jest, vitest
)
/** Frames that `STACK_FRAME` does not know. */
const OTHER_FRAME = anyOf(
  /^(?:❯ |at: |location: )/, // vitest, TAP
  /^[\w.$/<>]{1,300}\(\w{1,200}\.\w{1,9}:\d+\)$/, // the JVM's, without `at`
  /^\S{1,300}\.\w{1,9}:\d+(?::\d+|: \(test\)| \+0x\w+)?$/, // a place alone, as ExUnit and Go end it
)
/** A place that opens a line, as in `cart_test.go:6: got 1`. */
const OPENING_PLACE = /^\s*(?:\[\w{1,8}\]\s+)?[^\s'"]{0,200}?\w\.[A-Za-z]\w{0,60}[:(]\d+\S{0,12}(?:\s|$)/
/** One that closes it, as in `at t/cart.t line 5.` or `(CartSpec.scala:8)`. */
const CLOSING_PLACE = /(?<=\w\.\w{1,9})(?::| line )(?<line>\d+)(?::\d+)?[).]?$/
/** Such as pytest's `---- Captured log call ----`. */
const HEADING = /^-{4,} \w/
/** Rules and padding grow with the length of a timing or a line number. */
const FILLING = /([-=_*~─━⎯.])\1{2,}/g

export function keysOfReport(lines: readonly OutputLine[], { test, places }: ToolReport): KeyedLine[] {
  /** The indent of the line that began a test's values, while they may go on over further lines. */
  let valuesFrom: number | undefined
  let isBelowCaret = false
  const keyed = (text: string, isFirst: boolean): Pick<KeyedLine, 'key' | 'kind'> => {
    const gutter = GUTTER.exec(text)
    const code = text.slice(gutter?.[0].length)
    const kind = isBelowCaret && test !== null ? 'later-code' : 'code'
    isBelowCaret = gutter !== null && (isBelowCaret || /^ *\^/.test(code))
    if (gutter || endsValues(text, valuesFrom ?? 0)) valuesFrom = undefined
    if (gutter) return { key: `${gutter.groups!.mark ?? ''}|${code}`, kind }

    // These change with the runtime's version, and with the moment at which a promise settles.
    if (valuesFrom === undefined && isLibraryFrame(text)) return { key: '', kind: 'text' }

    const isTitle = test !== null && (isFirst || TEST_RESULT.test(text))
    const role = isTitle ? 'title' : 'message'
    // A test's name may hold `should`.
    const start = valuesFrom === undefined ? valueStart(isTitle ? blankOut(text, test) : text) : 0
    if (start < 0) return { key: plain(text, role), kind: 'text' }
    if (test !== null) valuesFrom ??= text.search(/\S/)
    const place = isDiff(text) ? null : CLOSING_PLACE.exec(text)
    const end = places.some(({ line }) => line === Number(place?.groups!.line)) ? place!.index : undefined
    return { key: keepingValues(text.slice(0, end), start, role) || ' ', kind: 'value' }
  }
  return lines.map((line, index) => {
    const { key, kind } = keyed(line.text, index === 0)
    return { ...line, key: key && taskOf(line) + key, kind }
  })
}

const knownKeys = new WeakMap<OutputLine, string>()

/** For a line outside every report. */
export function keyOfLine(line: OutputLine): string {
  const { text } = line
  const known = knownKeys.get(line)
  if (known !== undefined) return known
  const start = TEST_RESULT.test(text) || GUTTER.test(text) ? -1 : valueStart(text)
  const key = start < 0 ? plain(text.replace(GUTTER, '|'), 'other') : keepingValues(text, start, 'other')
  knownKeys.set(line, key && taskOf(line) + key)
  return knownKeys.get(line)!
}

/** BuildKit numbers its tasks anew in each run, and any of pytest's workers may get a test. */
const taskOf = ({ task }: OutputLine): string => (task === '' ? '' : `${task.replace(/^(?:#|gw)\d+/, '#')}: `)

const isDiff = (text: string): boolean => DIFF_LINE.test(text.replace(MARGIN, ''))

/** A frame ends the values above it. So does the next test, message or heading, unless it is indented as they are. */
function endsValues(text: string, indentOfValues: number): boolean {
  const isOutside = text.search(/\S/) <= indentOfValues && !isDiff(text)
  return (
    isFrame(text) || (isOutside && (TEST_RESULT.test(text) || OPENING_PLACE.test(text) || HEADING.test(text)))
  )
}

function isFrame(text: string): boolean {
  const rest = text.replace(MARGIN, '')
  // Rust's `2: shop::total` looks like a numbered value, and has no line number to ignore.
  const hasLineNumber = /(?::|line )\d/.test(rest) && !/^\d+: /.test(rest)
  return (
    hasLineNumber &&
    !isDiff(text) &&
    (STACK_FRAME.test(text) || STACK_FRAME.test(rest) || OTHER_FRAME.test(rest))
  )
}

/** Where a line begins to give compared values, or -1. */
function valueStart(text: string): number {
  if (isDiff(text)) return 0
  // The place may be that of `expect_test.go`.
  const from = OPENING_PLACE.exec(text)?.[0].length ?? 0
  const comparison = isFrame(text) ? -1 : text.slice(from).search(COMPARISON)
  // `'30 ms' is wrong, want '60 ms'` has a value before its comparison.
  return comparison < 0 ? -1 : from + text.slice(from, from + comparison).search(/['"`]|$/)
}

function blankOut(text: string, test: string): string {
  return test.split(/ [›>] |::/).reduce((rest, name) => rest.replace(name, '_'.repeat(name.length)), text)
}

function plain(text: string, role: LineRole): string {
  return withoutRunNoise(text, role).replace(FILLING, '$1').replace(/\s+/g, ' ').trim()
}

function keepingValues(text: string, start: number, role: LineRole): string {
  return plain(text.slice(0, start), role) + withoutRunNoise(text.slice(start), 'value')
}
