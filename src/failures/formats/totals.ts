/** The counts with which runners and checkers close, and lines that say that all went well. */
import { SUCCESSFUL_RUN, SUCCESSFUL_RUN_KEYWORDS } from '../../lines/vocabulary/success.js'
import { anyOf } from '../../log/regex.js'
import type { Format, Totals } from '../format.js'
import type { LineCursor } from '../text/lines.js'

const TOTALS = anyOf(
  /^Tests:? +\d+ (?:failed|passed|skipped|todo)/, // jest, vitest
  /^(?:=+ )?\d+ (?:failed|passed|errors?)\b.* in [\d.]+ ?s/, // pytest
  /^test result: |^Summary \[[^\]]+\] [\d/]+ tests? run: /, // cargo, nextest
  /^\d+ (?:examples?|specs?|tests?|runs), (?:\d+ assertions, )?\d+ failures?/, // RSpec, Jasmine, ExUnit, minitest
  /^(?:\[\w+\] )?Tests(?: run)?: \d+, +(?:Assertions|Failures)(?!.*Time elapsed)/, // Maven, PHPUnit
  /^OK \(\d+ tests?/, // PHPUnit, JUnit
  /^(?:Failed|Passed)! +- Failed: /, // dotnet
  /^\d+ tests? completed, \d+ failed/, // Gradle
  /^\d+% tests passed, /, // ctest
  /^Found \d+ errors?\b/, // tsc, mypy, ruff
  /^[✖⚠] \d+ problems? \(/, // ESLint
  /^\d+ (?:passing|failing|passed|failed)(?: \(.*\))?$/, // mocha, Playwright
  /^[#ℹ] fail +\d+$/, // node:test, tape
  /^Ran \d+ tests? in /, // unittest
  /^\[ {2}PASSED {2}\] \d+ tests?/, // gtest
  /\b\d{1,9} (?:tests )?passed[,;|] \d+ failed/,
)

export const totals: Format = {
  name: 'totals',
  keywords: [
    '0 passed',
    '0 failed',
    '0 passing',
    '0 failing',
    '0 failure',
    '0 error',
    '0 problem',
    ' tests failed',
    'Failures: 0',
    'Assertions: 0',
    'OK (',
    '! - Failed',
    '!  - Failed',
    '# fail ',
    'ℹ fail ',
    'PASSED  ]',
    'Ran 0',
  ],
  trigger: TOTALS,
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

/** Some runners spread their totals over several lines. */
function withNeighbours(text: string, at: LineCursor): string | undefined {
  const near = (limit: number, pattern: RegExp): string =>
    at.find(limit, (line) => pattern.test(line.text))?.text ?? ''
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
    const [failed = 0, cancelled = 0] = [text, near(1, /^[#ℹ] cancelled/)].map((it) =>
      Number(/\d+/.exec(it)?.[0] ?? 0),
    )
    return `# fail ${failed + cancelled} ${near(-3, /^[#ℹ] pass/)}`
  }
  if (text.startsWith('[  PASSED'))
    return `${/\d+/.exec(text)?.[0] ?? ''} passed ${near(3, /^\[ {2}FAILED {2}\] \d/).replace(/\D+/g, '')} failed`
  return text
}

function totalsIn(text: string): Totals {
  const count = (after: string, before: string): number | undefined => {
    const match = new RegExp(`(?:${before})(?:[:=] *| +(?=\\d+(?: ?[#ℹ]|$| tests? in)))(\\d+)`, 'i').exec(
      text,
    )
    const found = match ?? new RegExp(`(?<![\\d.])(\\d+) (?:tests? )?(?:${after})`).exec(text)
    return found ? Number(found[1]) : undefined
  }
  const failures = count('fail', 'failures|failed|fail')
  const errors = count('error', 'errors')
  const run =
    count('examples?|specs?|runs|tests?,|completed|out of', 'Tests run|^Tests|^Ran') ??
    Number(/out of (\d+)|^OK \((\d+)/.exec(text)?.slice(1).join('') ?? NaN)
  const others = (failures ?? 0) + (errors ?? 0) + (count('pending|skip', 'skipped') ?? 0)
  const passed = count('pass', 'passed|pass') ?? (Number.isNaN(run) ? 0 : Math.max(0, run - others))
  const parts = [
    failures ? `${failures} failed` : '',
    errors ? `${errors} ${errors === 1 ? 'error' : 'errors'}` : '',
    passed ? `${passed} passed` : '',
  ]
  return { text: parts.filter(Boolean).join(', ') || null, failed: Boolean(failures) || Boolean(errors) }
}

/** A program says that all went well, so nothing it printed explains a later failure. */
export const successes: Format = {
  name: 'successes',
  keywords: SUCCESSFUL_RUN_KEYWORDS,
  trigger: /./,
  read: ({ input }) =>
    SUCCESSFUL_RUN.test(input)
      ? { signals: [{ kind: 'totals', totals: { text: null, failed: false } }] }
      : undefined,
}
