/**
 * What a failed test's whole report says, as a hash: its message, every further line and diff, and any second error.
 * Frames and quoted source are left out, since they shift with the code. way.ts compares the place.
 */
import { fingerprintOf } from '../../failures/fingerprint.js'
import { withoutChosenNumbers, withoutRunNoise } from '../../lines/run-noise.js'
import { TEST_WENT_WELL } from '../../lines/vocabulary/uneventful.js'
import { type KeyedLine, keysOfReport } from '../base/line-keys.js'
import { GUTTER, isDiff, isFrame } from '../base/line-kinds.js'
import { gapInLines } from '../base/same-report.js'

/** Around these lines pytest prints source, arguments and the test's own output. */
const PYTEST_ERROR = /^\s*E {2,}\S/
/** `+    where get = environ({…}).get` explains an explanation, and prints whole objects with their ids and paths. */
const NESTED_ORIGIN = /^\s*E +\+ {4,}(?:where|and) /

export const hashOf = (...parts: unknown[]): string =>
  fingerprintOf(undefined, JSON.stringify(parts)).slice(0, 12)

/** Undefined if there is no report, or a value in one is cut or masked. A runner's recap of a report adds nothing. */
export function hashOfReports(reports: readonly KeyedLine[][]): string | undefined {
  if (reports.length === 0 || reports.some(gapInLines)) return undefined
  return hashOf(...new Set(reports.map((lines) => wordsIn(lines).join('\n'))))
}

/** For an error of a test report. Its first line would be taken for a title, so it gets an empty one. */
export function keysOfError(texts: readonly string[]): KeyedLine[] {
  const lines = ['', ...texts].map((text, number) => ({ number, task: '', text: text.replace(/^ {4}/, '') }))
  return keysOfReport(lines, { test: '', places: [] })
}

function wordsIn(lines: readonly KeyedLine[]): string[] {
  const errors = lines.filter(({ text }) => PYTEST_ERROR.test(text) && !NESTED_ORIGIN.test(text))
  return (errors.length > 0 ? errors : lines.filter(isWords)).map(({ kind, key }) =>
    kind === 'value' ? withoutChosenNumbers(key) : withoutRunNoise(withoutChosenNumbers(key), 'other'),
  )
}

function isWords({ kind, key, text }: KeyedLine): boolean {
  const isSource = GUTTER.test(text) && text.includes('|')
  // Go lists the subtests that passed inside their parent's report.
  if (isSource || isFrame(text) || TEST_WENT_WELL.test(text)) return false
  return (kind === 'value' || kind === 'message') && (isDiff(text) || /[\p{L}\d]/u.test(key))
}
