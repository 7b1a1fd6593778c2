/**
 * Writes test reports out as a log would have them. In this form they are masked like any log, and given alone
 * they stand in its place:
 *
 *     FAILED CartTest.adds
 *         org.opentest4j.AssertionFailedError: expected: <3> but was: <4>
 *             at com.shop.CartTest.adds(CartTest.java:12)
 *
 *     1 failed, 6 passed
 */
import { isVerdict } from '../failures/text/thin-message.js'
import type { LineRange } from '../log/range.js'
import type { TestCounts } from '../report/report.js'
import { countsText } from '../report/text.js'
import type { CaseError, TestCase } from './test-case.js'
import { idOf } from './titles.js'

export interface Transcript {
  lines: string[]
  /** One for each test that failed or was flaky, and whose errors were kept. */
  entries: Entry[]
}

/** Where a test stands in the transcript. Its first line is the heading. */
export interface Entry extends LineRange {
  test: TestCase
  /** Its different errors, its own checks first. */
  errors: LineRange[]
}

const MAX_FLAKY = 100
const MARGIN = '    '
/** XML allows no escape character, so runners write a colour code's as `#x1B`, `&#27;`, `&amp#27;` or U+FFFD. */
const SPELLED_ESCAPE = /(?:&?#x1b;?|&(?:amp)?#27;|\ufffd)(?=\[[\d;]{0,40}[mK])/gi

export function transcriptOf(
  tests: readonly TestCase[],
  counts: TestCounts,
  maskRequests: readonly string[],
): Transcript {
  const lines = maskRequests.map(withEscapes)
  const entries: Entry[] = []
  const append = (text: string): LineRange => {
    const from = lines.length + 1
    for (const line of withEscapes(text).split(/\r?\n/)) lines.push(line && MARGIN + line)
    return { from, to: lines.length }
  }
  let flakyLeft = MAX_FLAKY
  for (const test of tests) {
    const isListed = test.result === 'failed' ? test.errors : test.result === 'flaky' && flakyLeft-- > 0
    if (!isListed) continue
    const from = lines.push(`${test.result === 'failed' ? 'FAILED' : 'Passed on a rerun:'} ${titleOf(test)}`)
    const texts = new Set(
      test.errors
        ?.toSorted((a, b) => Number(b.isFailure) - Number(a.isFailure))
        .map((error) => textOf(error, test.output)),
    )
    entries.push({ test, errors: [...texts].map(append), from, to: lines.length })
    lines.push('')
  }
  lines.push(countsText(counts))
  return { lines, entries }
}

/** An error outside any test goes by its suite's name. */
export function titleOf(test: TestCase): string {
  return idOf(test).title || test.suite.names.join(' › ') || 'A test'
}

/** Runners put the reason into the text, the `message` or the test's output, and the place into the text or attributes. */
function textOf({ type, message, text, file, line }: CaseError, output = ''): string {
  const stated =
    /(?:Error|Exception)$/.test(type) && !message.includes(type) ? `${type}: ${message}` : message
  const firstLine = message.trim().split('\n', 1)[0]!.trim()
  const isBland = isVerdict(firstLine)
  // Such a text is empty, only a stack trace, or one line that lacks the message.
  const lacksReason =
    /^\s*(?:at |$)/.test(text) ||
    (!text.trim().includes('\n') && !isBland && !text.toLowerCase().includes(firstLine.toLowerCase()))
  const reason = !lacksReason ? '' : isBland && output.trim() !== '' ? output : stated
  const place = file && `at ${file}${line && `:${line}`}`
  return [reason, text, place]
    .filter((part) => part.trim() !== '')
    .map((part) => part.replace(/^\s*\n/, '').trimEnd())
    .join('\n')
}

function withEscapes(text: string): string {
  return text.replace(SPELLED_ESCAPE, '\x1b')
}
