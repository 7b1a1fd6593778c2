// What may differ between a flake's output and a later failure's, and what takes the excuse away.
import { describe, expect, test } from '@jest/globals'
import { flakeTwice, jestFailure, KNOWN, marksAfter, NOTED, runTests } from './flakes.js'
import { reportOf } from './runs.js'
import { newGitHub } from './scenario.js'

async function marksOf(before, now, options) {
  const github = await newGitHub()
  await flakeTwice(github, before)
  return marksAfter(github, now, options)
}

const jestTotals = (passed = 1, failed = 1) =>
  `Tests:       ${failed} failed, ${passed} passed, ${failed + passed} total\nTime:        ${passed}.2 s\nRan all test suites.\n`
const jestPass = (name, printed) =>
  `PASS test/${name}.test.js\n  ● Console\n\n    console.log\n      ${printed}\n\n`
const pytest = ({ error = 'assert 2 == 3', line = 4, above = '', below = '' } = {}) =>
  `${above}=== FAILURES ===\n___ test_count ___\n\n    def test_count():\n>       assert count() == 3\n` +
  `E       ${error}\n\ntests/test_stock.py:${line}: AssertionError\n${below}`
const pytestTotals = (passed) =>
  `=== short test summary info ===\nFAILED tests/test_stock.py::test_count - assert 2 == 3\n=== 1 failed, ${passed} passed, ${passed} warnings in 0.${passed}s ===\n`
const go = (said = 'got 2, want 3', end = 'FAIL\nFAIL\tshop/a\t0.01s\n') =>
  `--- FAIL: TestCount (0.00s)\n    a_test.go:4: ${said}\n${end}FAIL`
const vitest = (diff) =>
  ` FAIL  test/a.test.js > user\nAssertionError: expected { id: 1, …(3) } to deeply equal { id: 1, …(3) }\n\n${diff} ❯ test/a.test.js:3:9\n`
const diff = (role) => `- Expected\n+ Received\n\n  {\n-   "role": "user",\n+   "role": "${role}",\n  }\n\n`

describe('the same failure is known', () => {
  test.each([
    [
      'jest, among other passing tests',
      jestPass('a', 'hello') + jestFailure() + jestTotals(1),
      jestFailure({ line: 9 }) + jestPass('c', 'Error: no user') + jestPass('b', 'id 7') + jestTotals(5),
    ],
    [
      'jest without totals',
      `starting on 4711\n${jestFailure()}${jestPass('a', 'hello')}`,
      `${jestPass('b', 'Error: no user')}${jestFailure({ line: 9 })}PASS test/c.test.js\nbye`,
    ],
    [
      'pytest, among other passing tests',
      pytest({
        above: 'tests/test_stock.py F.\n',
        below: `--- Captured stdout call ---\nid a1\n${pytestTotals(1)}`,
      }),
      pytest({
        line: 9,
        above: 'tests/test_a.py::test_new PASSED\nhello\n',
        below: `--- Captured stdout call ---\nid b2\n${pytestTotals(7)}`,
      }),
    ],
    [
      "the objects deep in pytest's explanation",
      ...['XJ24qQ', 'p7Lm0a'].map((id) =>
        pytest({
          error: `assert 2 == 3\nE        +  where 2 = count()\nE        +    where count = Shop('${id}').count`,
        }),
      ),
    ],
    ['pytest without totals', pytest(), pytest({ line: 9, above: 'tests/test_a.py ..\n' })],
    [
      'Go, among other packages',
      go(),
      `ok  \tshop/b\t0.2s\nhello\n${go(undefined, 'FAIL\nFAIL\tshop/a\t1.5s\nok  \tshop/c\t(cached)\n')}`,
    ],
    [
      'a port in a comparison',
      ...[39731, 41002].map((port) => go(`want no error, got dial tcp 10.0.0.5:${port}: refused`)),
    ],
    [
      "Python's address",
      ...[52919, 40001].map((port) => pytest({ error: `OSError: failed ('127.0.0.1', ${port})` })),
    ],
    [
      "a clock's reading",
      ...['0.09996472', '0.0999712'].map((time) =>
        pytest({ error: `TimeoutExpired: after ${time} seconds` }),
      ),
    ],
    [
      "vitest's annotation, which repeats a line of the run",
      `${vitest(diff('guest'))}\n⎯⎯⎯⎯⎯⎯⎯⎯\nSerialized Error: { code: 'E' }\n⎯⎯⎯⎯⎯⎯[1/1]⎯\n Tests  1 failed (1)\n::error file=test/a.test.js,title=test/a.test.js > user,line=3::AssertionError: expected { id: 1, …(3) } to deeply equal { id: 1, …(3) }%0A Serialized Error: { code: 'E' }`,
      `${vitest(diff('guest'))}\n⎯⎯⎯⎯⎯⎯⎯⎯\nSerialized Error: { code: 'E' }\n⎯⎯⎯⎯⎯⎯[1/1]⎯\n Tests  1 failed (1)`,
    ],
    ["a runner's own `…` above a whole diff", vitest(diff('guest')), vitest(diff('guest'))],
  ])('%s', async (_, before, now) => {
    expect(await marksOf(before, now)).toEqual(KNOWN)
  })
})

describe('another report is only noted', () => {
  const where = (value) => pytest({ error: `assert 1 == 0\nE        +  where 1 = len('${value}')` })
  test.each([
    ['a further line', where('busy'), where('denied')],
    ['a diff', vitest(diff('guest')), vitest(diff('admin'))],
    ['a cut value without a diff', vitest(''), vitest('')],
    ['a second error', go('order is wrong'), go('order is wrong\n    a_test.go:5: all data was lost')],
    ['a port that was set', go('got localhost:5432, want none'), go('got localhost:6379, want none')],
  ])('%s', async (_, before, now) => {
    expect(await marksOf(before, now)).toEqual(NOTED)
  })
})

describe('something else that fails takes the excuse away', () => {
  const jest = jestFailure() + jestTotals()
  test.each(
    [
      ['plain text after the totals', jest, `${jest}dist/ is out of date`],
      ['a diff after the totals', jest, `${jest}-old\n+new`],
      ['an error before the tests', jest, `Error: the schema is stale\n${jest}`],
      ['an error where there are no totals', jestFailure(), `${jestFailure()}Error: the schema is stale`],
      ['a failed test that was only counted', jest, jestFailure() + jestTotals(1, 2)],
      ['an earlier Go package that exits', go(), `no key DB_URL\nFAIL\tshop/b\t0.01s\n${go()}`],
      ['an exit in the same Go package', go(), go(undefined, 'no key DB_URL\nFAIL\tshop/a\t0.01s\n')],
      ['another exit code', jest, jest, { env: { THEN: 'exit 2' } }],
    ].map(([name, before, now, options = {}]) => [name, before, now, options]),
  )('%s', async (_, before, now, options) => {
    expect((await marksOf(before, now, options)).advice).toBe('fix')
  })

  test('a Go test that fails without a word is a failure of its own', async () => {
    const output = go(
      undefined,
      'FAIL\nFAIL\tshop/a\t0.01s\n--- FAIL: TestB (0.00s)\nFAIL\nFAIL\tshop/b\t0.01s\n',
    )
    const { failures } = reportOf(await runTests(await newGitHub(), output))
    expect(failures.map(({ tests }) => tests)).toEqual([['TestCount'], ['TestB']])
  })
})
