/** Tells apart the lines of a tool's report, since what may differ between two runs depends on their kind. */
import { inSequence } from '../../failures/text/spellings.js'
import { isLibraryFrame, STACK_FRAME } from '../../lines/vocabulary/library.js'
import { anyOf, anyWording } from '../../log/regex.js'
import type { ToolReport } from '../../report/analysed-log.js'

export type LineKind =
  /** It names a test and gives its result. */
  | 'title'
  /** It gives compared values, or a further line of them. */
  | 'value'
  /** The source line that failed, or the carets below it. */
  | 'code'
  /** Source lines around that one. */
  | 'context'
  /** A frame outside the project. */
  | 'library-frame'
  | 'message'

/** What a tool puts before each line of a report: pytest's `E`, a bar, TAP's `#`, a logger's level. */
const MARGIN = /^\s*(?:(?:E|[|│┃╵#]|\[\w{1,8}\])(?:\s+|$))?/
const DIFF_LINE = /^(?:[+-](?![+-])|\? )/
const COMPARISON = anyWording(
  /\b(?:expect|assert(?!ion\w*$)|want|got\b|received|actual|but was|should|(?:left|right) *:)/,
  /\S (?:[!=]==?|[<>]=|(?:did |does |is )?not equal|equals?|contains?) /,
)
/** What stands before a line of a code frame. */
export const GUTTER = anyOf(
  /^\s*(?<mark>>?) {0,9}\d+ ?[|│┃]/, // its number, and a `>` if it is the one that failed
  /^\s+\d+:(?= |$)/, // AVA's
  /^\s*[|│┃](?= *[\^~])/, // only the bar, before carets
)
const NUMBERED_CODE = /^\s*\d+ ?[|│┃:]/
export const TEST_RESULT = anyOf(
  /^\s*(?:[✓✔√×✕✖✘✗●]|\d+\) |(?:not )?ok \d)/, // a mark or a number
  /^\s*(?:--- |=== )(?:FAIL|PASS|SKIP)|^\s*FAIL\b|^\(fail\) /, // Go, jest, vitest, Bun
)
/** Frames that `STACK_FRAME` does not know. */
const OTHER_FRAME = anyOf(
  /^(?:[❯›] |at: |location: )/, // vitest, AVA, TAP
  /^(?:async )?[\w.$/<>]{1,300} ?\(\S{1,300}:\d+\)$/, // the JVM's and Node's, without `at`
  /^\S{1,300}\.\w{1,9}:\d+(?::\d+|: \(test\)| \+0x\w+)?$/, // a place alone, as ExUnit and Go end it
)
/** Without this, `at 10:30` and Rust's `2: shop::total` may be values. */
const LINE_IN_FILE = /[./][A-Za-z_][\w+-]{0,60}"?(?::|,? line |:line )\d/
/** A place that opens a line, as in `cart_test.go:6: got 1`. */
export const OPENING_PLACE = inSequence(
  /^\s*(?:\[\w{1,8}\]\s+|[\w-]{1,40}: (?=\S{1,200}: ))?/, // a level, or the program's name as C's `assert` gives it
  /[^\s'"]{0,200}?\w\.[A-Za-z]\w{0,60}[:(]\d+\S{0,12}|\d+:\d+(?= {2})/, // a file and line, or a linter's row
  /\s|$/,
)
/** Such as pytest's `---- Captured log call ----`. */
const HEADING = /^-{4,} \w/

export function kindsOfReport(
  texts: readonly string[],
  { test, places }: Pick<ToolReport, 'test' | 'places'>,
): LineKind[] {
  // A code frame of other lines than the test's own is one of its values, as where a compiler is tested.
  const isCode = test === null ? texts.map((text) => GUTTER.test(text)) : inFrameOfPlace(texts, places)
  const isContext = contextIn(texts)
  /** A test's values may go on over further lines. This is the indent of the line that began them. */
  let valuesIndent: number | undefined
  return texts.map((text, index) => {
    if (isCode[index] || endsValues(text, valuesIndent ?? 0)) valuesIndent = undefined
    if (valuesIndent !== undefined) return 'value'
    if ((isCode[index] || !GUTTER.test(text)) && isContext(index)) return 'context'
    if (isCode[index]) return 'code'
    if (isLibraryFrame(text)) return 'library-frame'
    const isTitle = test !== null && (index === 0 || TEST_RESULT.test(text))
    // A test's name may hold `should`.
    if (!givesValues(isTitle ? withoutNames(text, test) : text)) return isTitle ? 'title' : 'message'
    if (test !== null) valuesIndent = text.search(/\S/)
    return 'value'
  })
}

/** For each line, whether it is in a code frame that stands apart, and shows the line of one of the places. */
function inFrameOfPlace(texts: readonly string[], places: ToolReport['places']): boolean[] {
  const isAtPlace = (text: string): boolean => places.some(({ line }) => `${line}` === /\d+/.exec(text)?.[0])
  const inFrame = texts.map(() => false)
  for (let start = 0, end = 0; start < texts.length; start = ++end) {
    while (GUTTER.test(texts[end] ?? '')) end++
    const above = texts[start - 1] ?? ''
    if ((above.trim() === '' || isFrame(above)) && texts.slice(start, end).some(isAtPlace))
      inFrame.fill(true, start, end)
  }
  return inFrame
}

/** Source lines are context only in a report that marks the line which failed. */
function contextIn(texts: readonly string[]): (index: number) => boolean {
  // pytest prints the test's source down to a line with `>`, and has no line numbers.
  const lastMarked = texts.findLastIndex((text) => text.startsWith('>   '))
  const hasCarets = texts.some((text) => /^\s*[|│┃] *[\^~]/.test(text))
  const isLabelled = (index: number): boolean => /^\s*[|│┃] *\S/.test(texts[index + 1] ?? '')
  return (index) =>
    (index < lastMarked && texts[index]!.startsWith('    ')) ||
    (hasCarets && NUMBERED_CODE.test(texts[index]!) && !isLabelled(index))
}

/** A frame ends the values above it. So does the next test, message or heading, unless it is indented as they are. */
function endsValues(text: string, valuesIndent: number): boolean {
  const isOutside = text.search(/\S/) <= valuesIndent && !isDiff(text)
  return isFrame(text) || (isOutside && [TEST_RESULT, OPENING_PLACE, HEADING].some((it) => it.test(text)))
}

export function givesValues(text: string): boolean {
  // The place may be that of `expect_test.go`.
  return isDiff(text) || (!isFrame(text) && COMPARISON.test(text.replace(OPENING_PLACE, '')))
}

export const isDiff = (text: string): boolean => DIFF_LINE.test(text.replace(MARGIN, ''))

export function isFrame(text: string): boolean {
  const rest = text.replace(MARGIN, '')
  const hasLineNumber = LINE_IN_FILE.test(rest)
  return (
    hasLineNumber &&
    !isDiff(text) &&
    (STACK_FRAME.test(text) || STACK_FRAME.test(rest) || OTHER_FRAME.test(rest))
  )
}

function withoutNames(text: string, test: string): string {
  return test.split(/ [›>] |::/).reduce((rest, name) => rest.replace(name, ''), text)
}
