/** A tool's whole report of one failure, in a form that two runs of the same failure share. */
import { withoutRunNoise } from '../../lines/run-noise.js'
import { STACK_FRAME } from '../../lines/vocabulary/library.js'
import { anyOf } from '../../log/regex.js'
import type { ToolReport } from '../../report/analysed-log.js'
import type { OutputLine } from './command-output.js'

export interface ReportLine extends OutputLine {
  /** What is compared. Empty for a line that says nothing. */
  key: string
  isValue: boolean
}

/** Where a line starts to give compared values. */
export const VALUE_START = new RegExp(
  anyOf(
    /^\s*(?:E\s+)?(?:[+?-](?![+-])|[<>] (?!\s*\d+ *[|│]))/, // a line of a diff
    /\b(?:expect|assert|want|got\b|received|actual|but was|should|(?:left|right) *:|equal)/,
    /(?:\S+ )?(?:[!=]==?|[<>]=) /,
  ),
  'i',
)
/** The number before a line of a code frame, with the `>` that marks the failing one. */
const GUTTER = /^\s*(?<mark>>?) *\d* *[|│┃╵]/
const RULE = /([-=_*~─━⎯ ])\1{2,}/g
/** A place that opens a line, as in `cart_test.go:6: got 1`, or closes it, as in `at t/cart.t line 5.` */
const OPENING_PLACE = /^[^'"]{0,200}?\w\.[A-Za-z]\w{0,60}[:(]\d+\S{0,12}(?:\s|$)/
const CLOSING_PLACE = /(?: at| in) \(?\S{1,300}(?::| line )\d+(?::\d+)?[).]?$/

/** The report's lines: those that its format read, and any that go on below them, such as the rest of a long diff. */
export function linesOfReport(
  { span, test }: ToolReport,
  output: readonly OutputLine[],
  starts: ReadonlySet<number>,
): ReportLine[] {
  const first = indexOfLine(output, span.from)
  const { task = '' } = output[first] ?? {}
  const lines: OutputLine[] = []
  let margin = Infinity
  let end = 0
  for (let index = first; index < output.length; index++) {
    const line = output[index]!
    const isBelow = line.number > span.to
    if (task !== '' && line.task !== task && !isBelow) continue
    const indent = line.text.search(/\S/)
    const goesOn = indent < 0 || indent > margin || /^\s*(?:[+-] |@@ |E )/.test(line.text)
    if (isBelow && (!goesOn || starts.has(line.number) || line.task !== task)) break
    lines.push(line)
    if (indent < 0) continue
    end = lines.length
    if (!isBelow) margin = Math.min(margin, indent)
  }
  return withKeys(lines.slice(0, end), test)
}

function indexOfLine(output: readonly OutputLine[], number: number): number {
  let [low, high] = [0, output.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (output[middle]!.number < number) low = middle + 1
    else high = middle
  }
  return low
}

function withKeys(lines: OutputLine[], test: string | null): ReportLine[] {
  const name = test?.split(/ [›>] |::|[./]/).at(-1)
  let isValue = false
  let isBelowFailingLine = false
  return lines.map((line, index) => {
    const { text } = line
    const gutter = GUTTER.exec(text)
    // Code below the failing line never ran, and is often the next test.
    if (gutter && isBelowFailingLine && test !== null && /\d/.test(gutter[0])) return { ...line, key: '', isValue }
    isBelowFailingLine = gutter !== null && (isBelowFailingLine || /^\s*\^/.test(text.slice(gutter[0].length)))
    if (gutter) return { ...line, key: `${gutter.groups!.mark}|${text.slice(gutter[0].length)}`, isValue: false }

    const isTitle = name !== undefined && text.includes(name) && (index === 0 || !isValue)
    const isFrame = STACK_FRAME.test(text) || /^\s*❯ /.test(text)
    if (isFrame || OPENING_PLACE.test(text)) isValue = false
    // A test's name may hold `should`, and a frame's `assert`.
    const start = isFrame ? -1 : (isTitle ? blankOut(text, name) : text).search(VALUE_START)
    const valueStart = isValue ? 0 : start
    isValue ||= start >= 0
    return { ...line, key: keyOf(text, valueStart, isTitle ? 'title' : 'message'), isValue }
  })
}

const blankOut = (text: string, name: string): string => text.replace(name, '_'.repeat(name.length))

/** A line without noise. From `valueStart` on, if that is not -1, it is kept as it is. */
export function keyOf(text: string, valueStart: number, role: 'message' | 'title' | 'other'): string {
  const plain = (part: string): string =>
    withoutRunNoise(part, role).replace(RULE, '$1').replace(/\s+/g, ' ').trim()
  if (valueStart < 0) return plain(text)
  // `'30 ms' == '60 ms'` has a value before its comparison.
  const quote = text.search(/['"`]/)
  const from = Math.max(quote < 0 ? valueStart : Math.min(quote, valueStart), OPENING_PLACE.exec(text.slice(0, valueStart))?.[0].length ?? 0)
  const to = Math.max(from, CLOSING_PLACE.exec(text)?.index ?? text.length)
  return plain(text.slice(0, from)) + withoutRunNoise(text.slice(from, to), 'value') + plain(text.slice(to))
}
