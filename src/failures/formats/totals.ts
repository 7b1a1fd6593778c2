/** The counts with which runners and checkers close, and lines that say that all went well. */
import { SUCCESSFUL_RUN, SUCCESSFUL_RUN_KEYWORDS } from '../../lines/vocabulary/success.js'
import type { TestCounts } from '../../report/test-results.js'
import type { Format, Totals } from '../format.js'
import type { LineCursor } from '../text/lines.js'
import { spellings } from '../text/spellings.js'

/** The keywords of most spellings. */
const COUNTS = ['0 passed', '0 failed', '0 error', '0 failure']

export const totals: Format = {
  name: 'totals',
  ...spellings(
    [/^Tests:? +\d+ (?:failed|passed|skipped|todo)/, ...COUNTS], // jest, vitest
    [/^(?:=+ )?\d+ (?:failed|passed|errors?)\b.* in [\d.]+ ?s/], // pytest
    [/^test result: |^Summary \[[^\]]+\] [\d/]+ tests? run: /], // cargo, nextest
    [/^\d+ (?:examples?|specs?|tests?|runs), (?:\d+ assertions, )?\d+ failures?/], // RSpec, Jasmine, ExUnit, minitest
    [/^(?:\[\w+\] )?Tests(?: run)?: \d+, +Failures(?!.*Time elapsed)/, 'Failures: 0'], // Maven, JUnit
    [/^Tests: \d+, +Assertions|^OK \(\d+ tests?/, 'Assertions: 0', 'OK ('], // PHPUnit
    [/^(?:Failed|Passed)! +- Failed: /, '! - Failed', '!  - Failed'], // dotnet
    [/^\d+ tests? completed, \d+ failed/], // Gradle
    [/^\d+% tests passed, /, ' tests failed'], // ctest
    [/^(?:Found|svelte-check found) \d+ errors?\b/], // also tsc, mypy, ruff
    [/^[✖⚠] \d+ problems? \(/, '0 problem'], // ESLint
    [/^\d+ (?:passing|failing|passed|failed)(?: \(.*\))?$/, '0 passing', '0 failing'], // mocha, Playwright
    [/^[#ℹ] fail +\d+$/, '# fail ', 'ℹ fail '], // node:test, tape
    [/^Ran \d+ tests? in /, 'Ran 0'], // unittest
    [/^\[ {2}PASSED {2}\] \d+ tests?/, 'PASSED  ]'], // GoogleTest
    [/\b\d{1,9} (?:tests )?passed[,;|] \d+ failed/],
  ),
  read({ input }, at) {
    const text = withNeighbours(input, at)
    if (text === undefined) return undefined
    const section = /^\d+ failing$/.test(input) ? 'mocha' : ''
    const totals = { ...totalsIn(text.trim()), isPartial: input.startsWith('test result') }
    return {
      signals: [
        { kind: 'section', name: section },
        { kind: 'totals', totals },
      ],
    }
  },
}

const numberIn = (text: string): number => Number(/\d+/.exec(text)?.[0] ?? 0)

/** Some runners spread their totals over several lines. */
function withNeighbours(text: string, at: LineCursor): string | undefined {
  const near = (limit: number, pattern: RegExp): string => at.find(limit, pattern)?.text ?? ''
  // nextest quotes the totals of each single test.
  if (text.startsWith('test result') && at.line.indent === 4) return undefined
  if (text.startsWith('Ran ')) {
    const result = near(2, /^(?:OK|PASSED|FAILED)\b/)
    return result === '' ? undefined : `${text} ${result.replace(/expected ?failures=\d+/i, '')}`
  }
  if (/^Tests:? +\d+ (?!failed)/.test(text)) {
    // A file that cannot load, or whose hook fails, has no failed test. It counts as an error, as in pytest.
    const files = /\b\d{1,9}(?= failed)/.exec(near(-1, /^Test (?:Files|Suites:) /))?.[0]
    return files === undefined ? text : `${text} ${files} errors`
  }
  if (text.includes(' (0 errors') && near(3, /too many warnings|^Max warnings exceeded/) !== '')
    return undefined
  if (/^\d+ passing/.test(text)) return `${text} ${near(2, /^\d+ failing$/)}`
  if (/^\d+ failing/.test(text)) return `${text} ${near(-2, /^\d+ passing/)}`
  if (/^\d+ passed(?: \(.*\))?$/.test(text)) return `${text} ${near(-200, /^\d+ failed$/)}`
  if (/^[#ℹ] fail/.test(text)) {
    // node:test counts a test as cancelled if it timed out or its suite's hook failed.
    const failed = numberIn(text) + numberIn(near(1, /^[#ℹ] cancelled/))
    return `# fail ${failed} ${near(-3, /^[#ℹ] pass/)}`
  }
  if (text.startsWith('[  PASSED'))
    return `${numberIn(text)} passed ${numberIn(near(3, /^\[ {2}FAILED {2}\] \d/))} failed`
  return text
}

/** Words for tests that did not run, or whose failure does not count: `2 skipped`, `Skipped: 2`, `skipped=2`. */
const NOT_RUN =
  /\b\d{1,9} (?:skip|todo|pending|ignored|filtered|deselected|xfailed|excluded)|(?:skipped|incomplete)[:=] *\d+/gi
/** The same on a line of its own: mocha's `1 pending`, Playwright's `1 skipped`, node:test's `# skipped 1`. */
const ONLY_NOT_RUN = /^\d+ (?:pending|skipped)$|^[#ℹ] (?:skipped|todo) \d+$/

/** The tests that a runner's totals count, if the line has them. */
export function testCountsAt(at: LineCursor): TestCounts | undefined {
  const { text } = at.line
  // mocha and Playwright give their failures a line of their own, which is read with that of the passes.
  if (!totals.trigger.test(text) || /^\d+ fail(?:ing|ed)$/.test(text)) return undefined
  const whole = withNeighbours(text, at)
  if (whole === undefined) return undefined
  const { failures = 0, errors = 0, passed } = numbersIn(whole.trim())
  // To Maven, unittest and PHPUnit an error is a test that threw. To pytest it may be a file that cannot load.
  const failed = failures + (/errors[:=]|failures, \d+ errors/i.test(whole) ? errors : 0)
  const beside = [...at.before(1), ...at.after(3)].filter((line) => ONLY_NOT_RUN.test(line.text))
  const phrases = [...(whole.match(NOT_RUN) ?? []), ...beside.map((line) => line.text)]
  const skipped = phrases.reduce((sum, phrase) => sum + numberIn(phrase), 0)
  return passed + failed + skipped > 0 ? { passed, failed, skipped } : undefined
}

function numbersIn(text: string): {
  failures: number | undefined
  errors: number | undefined
  passed: number
} {
  /** The number in `3 failed`, or in `Failures: 3`. */
  const count = (wordAfter: string, label: string): number | undefined => {
    const labelled = new RegExp(`(?:${label})(?:[:=] *| +(?=\\d+(?: ?[#ℹ]|$| tests? in)))(\\d+)`, 'i')
    const found =
      labelled.exec(text) ?? new RegExp(`(?<![\\d.])(\\d+) (?:tests? )?(?:${wordAfter})`).exec(text)
    return found ? Number(found[1]) : undefined
  }
  const failures = count('fail', 'failures|failed|fail')
  const errors = count('error', 'errors')
  const run =
    count('examples?|specs?|runs|tests?,|completed|out of', 'Tests run|^Tests|^Ran') ??
    Number(/out of (\d+)|^OK \((\d+)/.exec(text)?.slice(1).join('') ?? NaN)
  const others = (failures ?? 0) + (errors ?? 0) + (count('pending|skip', 'skipped') ?? 0)
  const passed = count('pass', 'passed|pass') ?? (Number.isNaN(run) ? 0 : Math.max(0, run - others))
  return { failures, errors, passed }
}

function totalsIn(text: string): Totals {
  const { failures, errors, passed } = numbersIn(text)
  const parts = [
    failures ? `${failures} failed` : '',
    errors ? `${errors} ${errors === 1 ? 'error' : 'errors'}` : '',
    passed ? `${passed} passed` : '',
  ]
  return { text: parts.filter(Boolean).join(', ') || null, failed: Boolean(failures) || Boolean(errors) }
}

/** Lines such as `BUILD SUCCESS`. What that program printed above one is unlikely to explain a later failure. */
export const successes: Format = {
  name: 'successes',
  keywords: SUCCESSFUL_RUN_KEYWORDS,
  trigger: /./,
  read: ({ input }) =>
    SUCCESSFUL_RUN.test(input)
      ? { signals: [{ kind: 'totals', totals: { text: null, failed: false } }] }
      : undefined,
}
