/**
 * The way in which a test failed, small enough for a comment to remember. A `fingerprint` would not do: it is the same
 * for `received "2s"` and `received "9s"`, and for every `Expected true, received false` of a file.
 */
import { fingerprintOf, wordsOf } from '../../failures/fingerprint.js'
import { baseName } from '../../failures/locating/paths.js'
import { MAX_TRACE } from '../../failures/to-failures.js'
import { withoutRunNoise } from '../../lines/run-noise.js'
import { MASK } from '../../log/redaction/spans.js'
import { isComparison } from '../../report/causes.js'
import type { Failure } from '../../report/report.js'

/**
 * Hashes of a failure's words and files, each with another sign of which assertion failed, the surest first: the
 * source around it, its statement, its line numbers. Null where that sign is not known. Stored comments hold these.
 */
export type Way = (string | null)[]

/** A comment remembers so much of a name. */
export const MAX_NAME = 200
/** As in `"abc…"`, and pytest's `'abc...xyz'` and `[1, 2, ...]`. */
const ELISION = /…|\S\.\.\.\S|, \.\.\./
/** jest's `> 5 |   expect(a).toBe(3)` and pytest's `>       assert a == 3`. */
const FAILED_STATEMENT = /^\s*>(?: *\d+ \|| {3}) *(\S.*)/
/** As in `vt/cart.spec.ts > adds` and `pytest test_cart.py::test_adds`. Other runners name no file of a test. */
const TEST_FILE = /[^\s'"]+\.(?:[cm]?[jt]sx?|py|rb|php)\b/g

/** A name that was cut or redacted may stand for several. */
export function isWhole(name: string): boolean {
  return name.length < MAX_NAME - 1 && !name.includes(MASK)
}

/** Those of its place and its trace. */
export function filesOf({ file, trace }: Failure): string[] {
  return [...(file === null ? [] : [file]), ...trace.map((frame) => frame.file)]
}

/** An error that a timer throws has no frame in its test, but the test's name or command may give the file. */
export function namedFiles({ tests, reproduce }: Failure): string[] {
  return [...tests, reproduce].join(' ').match(TEST_FILE) ?? []
}

/** Folders are left out, since a checkout adds to those of the log. */
function fileNames(failure: Failure): string[] {
  return [...new Set([...filesOf(failure), ...namedFiles(failure)].map(baseName))].sort()
}

/** Why another failure might look the same as this one, if it might. */
export function gapIn(failure: Failure): string | undefined {
  const { confidence, file, line, message, tests, trace } = failure
  if (confidence !== 'reported') return 'No tool reported it in full.'
  if (file === null) return 'Its file is not known.'
  if (line === null && isComparison(failure)) return 'The line of its assertion is not known.'
  if (![...tests, ...filesOf(failure)].every(isWhole)) return 'The name of a test or file is cut or masked.'
  if (message.includes(MASK) || ELISION.test(message)) return 'Its message is cut or masked.'
  if (trace.length >= MAX_TRACE || (line !== null && trace.length === 0)) return 'Its trace is not whole.'
  if (tests.length > 1 && fileNames(failure).length > 1)
    return 'Several tests fail in shared code, and only the trace of the first is kept.'
  return undefined
}

/** Undefined if there is a gap. */
export function wayOf(failure: Failure): Way | undefined {
  if (gapIn(failure)) return undefined
  const { file, line, trace, snippet, evidence } = failure
  const words = withoutRunNoise(wordsOf(failure), isComparison(failure) ? 'value' : 'other')
  const hash = (...place: unknown[]): string =>
    fingerprintOf(undefined, JSON.stringify([words, fileNames(failure), place]))
  // An error's words say what went wrong, whereas any assertion may say `Expected true, received false`.
  if (!isComparison(failure)) return [null, null, hash()]
  // A helper's assertion is another one for each line that calls it. Lines that shift together keep their distance.
  const frames = trace.map((frame) =>
    baseName(frame.file) === baseName(file!) ? frame.line - line! : frame.line,
  )
  const statement = evidence.map((text) => FAILED_STATEMENT.exec(text)?.[1]).find(Boolean)
  return [snippet?.lines, statement, line].map((sign) => (sign === undefined ? null : hash(sign, frames)))
}

/** The surest sign that both have decides. */
export function isSameWay(one: Way | undefined, other: Way | undefined): boolean {
  const surest = one?.findIndex((hash, index) => hash !== null && typeof other?.[index] === 'string') ?? -1
  return surest >= 0 && one?.[surest] === other?.[surest]
}
