/** The lines in which runners give the result of one test, or of one file, package or binary. */
import { inSequence, partsOf } from '../../failures/text/spellings.js'
import type { TestCounts } from '../../report/test-results.js'

export type Result = keyof TestCounts

export interface ResultLine {
  result: Result
  title: string
  /** `in-tree`: the headings above it are its suites. `before-group`: a later line names its group. */
  position: 'in-tree' | 'whole' | 'before-group'
}

/** Each has the groups `mark` and `title`. */
const RESULT_LINES: [ResultLine['position'], RegExp][] = [
  ['in-tree', /^(?<mark>[✓✔√✕✖×↓﹣-]|○ (?:skipped|todo)|\d+\)) (?<title>.+)/], // jest, vitest, mocha, node:test
  ['in-tree', /^(?<mark>ok|not ok) \d+ (?:- )?(?<title>.+)/], // TAP
  ['whole', /^(?<mark>●) (?<title>.+)/], // the heading of jest's report
  ['whole', /^test (?<title>.+?)(?: - should panic)? \.\.\. (?<mark>ok|FAILED|ignored)\b/], // cargo
  ['whole', /^(?<title>[^\s:]+::.+?) (?<mark>PASSED|FAILED|ERROR|SKIPPED|XFAIL)(?: |$)/], // pytest -v
  [
    'whole',
    inSequence(
      /^(?:\[gw\d+\] \[ *\d+%\] )?/, // pytest-xdist's worker; without it, a row of the closing summary
      /(?<mark>PASSED|FAILED|ERROR|SKIPPED|XFAIL) /,
      /(?<title>[^\s:]+::.+?)(?: - |$)/,
    ),
  ],
  ['whole', /^\d+\/\d+ Test +#\d+: (?<title>\S+) \.*(?: +|\*{3})(?<mark>\w+)/], // ctest
  ['before-group', /^--- (?<mark>PASS|FAIL|SKIP): (?<title>\S+)/], // Go
]
const PASS_MARK = /^(?:[✓✔√]|ok|PASS|PASSED|Passed)$/
const FAIL_MARK = /^(?:[✕✖×●]|\d+\)|not ok|FAIL|FAILED|Failed|ERROR)$/
/** TAP and node:test give a skipped test the mark of a passed one, and add this. */
const SKIP_DIRECTIVE = / # (?:SKIP|TODO)\b/i
/** ` (3 ms)`, ` (1.5ms)` or ` 9ms`. */
const DURATION = / \([\d.]+ ?m?s\)$| \d+ms$/
/** vitest's ` |unit| ` before a file. */
const PROJECT = /^\|[^|]+\| /

/** `text` is a line without its indentation. */
export function resultIn(text: string): ResultLine | undefined {
  for (const [position, pattern] of RESULT_LINES) {
    const { mark, title } = pattern.exec(text)?.groups ?? {}
    if (mark === undefined || title === undefined) continue
    const [named = '', directive] = title.replace(PROJECT, '').split(SKIP_DIRECTIVE)
    const hasPassed = PASS_MARK.test(mark) && directive === undefined
    const result = hasPassed ? 'passed' : FAIL_MARK.test(mark) ? 'failed' : 'skipped'
    return { result, position, title: position === 'in-tree' ? named.replace(DURATION, '') : named }
  }
  return undefined
}

export interface GroupLine {
  group: string
  /** Whether the line shows that the group's tests ran. */
  hasRun: boolean
  counts?: TestCounts
}

/** `PASS test/cart.test.js (5.1 s)`, perhaps with a project's name before the path. */
const JEST_FILE = /^(?:PASS|FAIL) {1,2}(?:\S+ +(?=\S+\/))?(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/
/** `❯ test/cart.test.js (3 tests | 1 failed) 11ms` */
const VITEST_FILE = /^[✓❯↓] (?:\|[^|]+\| )?(?<file>\S+\.\w+) \((?<all>\d+) tests?(?<rest>[^)]*)\)/
/** `tests/test_cart.py Fs.   [ 60%]`. A long row goes on in further lines, without the file. */
const PYTEST_ROW = /^(?:(?<file>\S+\.py) )?(?<marks>[.FEsxX]+)(?: +\[ *\d+%\])?$/
/** `Running unittests src/lib.rs (target/debug/deps/shop-5079992)` */
const CARGO_BINARY = /^Running (?:unittests )?(?<file>\S+) \(.*[\\/](?<crate>\w+)-[0-9a-f]+(?:\.exe)?\)$/
/** `ok  example.com/shop/cart 0.003s`, with a remark if no test ran. */
const GO_PACKAGE = /^(?<mark>ok|FAIL) *\t(?<name>\S+)(?<rest>.*)/

/** A line that the tests of a group follow. */
export function groupStartIn(text: string): GroupLine | undefined {
  const { file, all, rest = '', crate } = partsOf(text, JEST_FILE, VITEST_FILE, CARGO_BINARY) ?? {}
  if (file === undefined) return undefined
  if (crate !== undefined) return { group: `${crate} ${file}`, hasRun: false }
  if (all === undefined) return { group: file, hasRun: true }
  const [failed, skipped] = [sumBefore(rest, 'failed'), sumBefore(rest, 'skipped|todo')]
  return { group: file, hasRun: true, counts: { passed: Number(all) - failed - skipped, failed, skipped } }
}

/** pytest's mark for each test. `file` is undefined where a row goes on. */
export function pytestRowIn(text: string): { file: string | undefined; counts: TestCounts } | undefined {
  const { file, marks } = PYTEST_ROW.exec(text)?.groups ?? {}
  if (marks === undefined) return undefined
  const count = (pattern: RegExp): number => marks.match(pattern)?.length ?? 0
  return { file, counts: { passed: count(/\./g), failed: count(/[FE]/g), skipped: count(/[sxX]/g) } }
}

/** The line that follows the tests of a Go package. Unless they ended early, as at a panic, a bare `FAIL` is above it. */
export function groupEndIn(text: string, above: string): GroupLine | undefined {
  const { mark, name, rest = '' } = GO_PACKAGE.exec(text)?.groups ?? {}
  // `[no tests to run]` or `[build failed]`.
  const hasRun = (mark === 'ok' || above === 'FAIL') && !/\[(?:no tests|\w+ failed)/.test(rest)
  return name === undefined ? undefined : { group: name, hasRun }
}

/** Whether the runner got through all the tests that it had found, if the line tells. */
export function reachedEndIn(text: string): boolean | undefined {
  // jest's `Test Suites: 1 failed, 1 of 2 total` and vitest's `Test Files  1 failed (2)` each leave out a file.
  const found = /^Test (?:Suites:|Files) .*?\b(\d{1,9})(?: total|\))$/.exec(text)?.[1]
  if (found !== undefined) return sumBefore(text, 'failed|passed|skipped') === Number(found)
  // pytest's `!!! stopping after 1 failures !!!`.
  if (/^!{3,} /.test(text)) return false
  // pytest's progress, and the totals of node:test and of a Cargo binary, which cannot stop early.
  return text.endsWith('[100%]') || /^(?:[#ℹ] suites \d|test result: )/.test(text) || undefined
}

/** The sum of the numbers before these words: 3 for `skipped|todo` in `2 skipped | 1 todo`. */
export function sumBefore(text: string, words: string): number {
  const found = text.matchAll(new RegExp(`\\b(\\d{1,9}) (?:${words})`, 'g'))
  return [...found].reduce((sum, [, number]) => sum + Number(number), 0)
}
