import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { labelledLogs, STEPS } from '../../bench/corpus.js'
import { failuresCountedIn, isTally, TALLY_WORDS } from '../../src/claims/base/tally.js'
import { RUN_NOISE, withoutRunNoise } from '../../src/lines/run-noise.js'
import { failingOtherwise, plainLog, sameFailureAgain } from '../support/changed-logs.js'
import { comparingLogs } from '../support/compare-logs.js'
import { fixtures, runsOfTools } from '../support/fixtures.js'

const { analyse, compare } = await comparingLogs('../../src')
const compareLogs = async (base, here, isSameLine) =>
  compare(await analyse(base), await analyse(here), isSameLine)
const runs = Object.fromEntries(runsOfTools.map((tool) => [tool.name, tool]))
const oneOff = (name) => fs.readFileSync(new URL(`fixtures/one-off/${name}.log`, import.meta.url), 'utf8')
const unchangedFiles = (_, onBase, here) => onBase === here

test('no failing fixture or step is excused after one change, and nine in ten are after noise', async () => {
  const logs = [
    ...fixtures.filter(({ run }) => run.exitCode !== null),
    ...labelledLogs(STEPS).map(({ id, read }) => ({ name: id, log: String(read()) })),
  ]
  const wronglyExcused = []
  const kinds = new Set()
  const excusedAgain = []
  for (const { name, log: saved } of logs) {
    const log = plainLog(saved)
    const base = await analyse(log)
    const isExcused = async (other) => (await compare(base, await analyse(other))).isExcused
    if (!base.failures.every(({ confidence }) => confidence === 'reported')) {
      if ((await compare(base, base)).isExcused) wronglyExcused.push(name)
      continue
    }
    // bench/base.js tries every change. Here, the log's name picks one of each kind.
    const seed = createHash('md5').update(name).digest().readUInt16BE()
    for (const [kind, others] of Object.entries(failingOtherwise(log, base.failures[0]))) {
      if (others.length === 0) continue
      kinds.add(kind)
      if (await isExcused(others[seed % others.length])) wronglyExcused.push(`${name}: ${kind}`)
    }
    excusedAgain.push(await isExcused(sameFailureAgain(log, base.failures).all))
  }
  expect([wronglyExcused, kinds.size]).toEqual([[], 4])
  expect(excusedAgain.filter(Boolean).length).toBeGreaterThan(0.9 * excusedAgain.length)
}, 600_000)

describe('real tools', () => {
  test('nine in ten are excused when they are run again', async () => {
    const missed = []
    for (const { name, base, again } of runsOfTools)
      if (!(await compareLogs(base, again, unchangedFiles)).isExcused) missed.push(name)
    expect(missed.length).toBeLessThan(0.1 * runsOfTools.length)
  })

  test.each([
    'jest',
    'vitest',
    'mocha',
    'ava',
    'node-tap',
    'pytest',
    'go-verbose',
    'cargo',
    'maven',
    'eslint',
    'gcc',
  ])('%s is excused below a further passing test or line', async (name) => {
    expect((await compareLogs(runs[name].base, runs[name].pull)).advice).toBe('unrelated')
  })

  const testRunners = runsOfTools.filter(({ assertion }) => assertion)

  test.each(testRunners)(
    '$name fails differently with another value, and shows it',
    async ({ base, value }) => {
      const { advice, failures } = await compareLogs(base, value)
      const { onBase, baseDifference } = failures.find(({ differsFromBase }) => differsFromBase)
      expect([advice, onBase]).toEqual(['fix', 'new'])
      expect(baseDifference.base.join()).toMatch(/\[?3\]?0s|1\.5s/)
      expect(baseDifference.here.join()).not.toMatch(/30s|1\.5s/)
      expect(failures.filter((it) => it.onBase === 'also-fails')).toHaveLength(failures.length - 1)
    },
  )

  test.each(testRunners)('$name fails differently at another assertion with the same words', async (tool) => {
    const { advice, failures } = await compareLogs(tool.base, tool.assertion, unchangedFiles)
    expect([advice, failures.filter(({ differsFromBase }) => differsFromBase).length]).toEqual(['fix', 1])
  })
})

describe('a report differs from the base', () => {
  const goTest = (...lines) =>
    ['--- FAIL: TestUsage (0.00s)', ...lines, 'FAIL', 'FAIL\tshop\t0.01s'].join('\n')
  const failsWith = (value) => goTest(`    a_test.go:3: ${value}`)
  const long = (length, end) => failsWith(`${'a word '.repeat(length / 7)}${end}`)
  const lines = (...values) => goTest('    a_test.go:3: got:', ...values.map((value) => `        ${value}`))
  const rows = (last) => lines(...Array.from({ length: 2500 }, (_, row) => `row ${row}`), last)

  test.each([
    ['after 200 characters', long(300, 'apples'), long(300, 'pears')],
    [
      'in the middle of a line of 20,000',
      long(10_000, `x ${'b '.repeat(5000)}`),
      long(10_000, `y ${'b '.repeat(5000)}`),
    ],
    ['after 2,500 lines', rows('apples'), rows('pears')],
    ['in the order of its lines', lines('a', 'b'), lines('b', 'a')],
    ['in the indent of a value', lines('a', 'b'), lines('a', '  b')],
    ['in a compared duration', failsWith("'30s' == '60s'"), failsWith("'0s' == '60s'")],
    ['in a compared timing', failsWith('(12 ms) != (1 ms)'), failsWith('(13 ms) != (1 ms)')],
    ['in a compared port', failsWith('got localhost:41000'), failsWith('got localhost:42000')],
    ['in a compared place', failsWith('got b.go:3, want none'), failsWith('got b.go:4, want none')],
    ['in a compared time', lines('2026-01-31 09:05:21 a'), lines('2026-01-31 10:05:21 a')],
    ['in a compared temporary path', failsWith('got /tmp/a/x'), failsWith('got /tmp/b/x')],
    [
      'in a value before its comparison',
      failsWith('F() = a.yaml:3, want none'),
      failsWith('F() = a.yaml:9, want none'),
    ],
    [
      'in the length of a run of signs',
      failsWith('F() = -----1, want 1'),
      failsWith('F() = --------1, want 1'),
    ],
    [
      'in a quoted id',
      ...['3f2a91c0', '00000000'].map((id) => failsWith(`no user '${id}-7b1e-4c55-9d20-5e6f7a8b9c01'`)),
    ],
    [
      'in a timing that it objects to',
      failsWith('backoff (100ms) is too short'),
      failsWith('backoff (1ms) is too short'),
    ],
    [
      'in a line that it quotes',
      failsWith('returned "bad at line 3"'),
      failsWith('returned "bad at line 30"'),
    ],
    ['in a place within a value', lines('at main (in.x:3)'), lines('at main (in.x:77)')],
    [
      'in a code frame within a value',
      lines('12 | let a', '> 13 | b', '   | ^'),
      lines('12 | let c', '> 13 | b', '   | ^'),
    ],
    [
      'in a value that only begins like a frame',
      lines('at 10:30', 'at <a>:1'),
      lines('at 10:30', 'at <b>:1'),
    ],
    ['in a setting', failsWith('the timeout is 30s'), failsWith('the timeout is 0s')],
    ['in an index', failsWith('no shop.items[0]'), failsWith('no shop.items[1]')],
  ])('%s', async (_, base, here) => {
    expect((await compareLogs(base, base)).advice).toBe('unrelated')
    expect((await compareLogs(base, here)).advice).toBe('fix')
  })

  test('and the difference of two long lines is shown from where they part', async () => {
    const [{ baseDifference }] = (await compareLogs(long(1000, 'apples'), long(1000, 'pears'))).failures
    expect(baseDifference).toEqual({
      base: [expect.stringMatching(/^….{40}apples$/)],
      here: [expect.stringMatching(/^….{40}pears$/)],
    })
  })

  test.each([
    ['a masked value', failsWith('got ***, want 3'), 'masked'],
    [
      'a report that its tool cut',
      runs.unittest.base.replace(/^- .*/m, 'Diff is 1213 characters long.'),
      'cut its report|left some',
    ],
    ['a value that pytest shortened', oneOff('pytest-shortened'), 'cut its report'],
    ['a diff that mocha shortened', oneOff('mocha-shortened'), 'cut its report'],
    ['a test of which CTest gives only the name', oneOff('ctest-no-output'), 'does not say how'],
    ['a step of over 100,000 lines', `${'built\n'.repeat(100_000)}${failsWith('no')}`, 'too much'],
    ['a line of a megabyte', `${'a'.repeat(1_000_000)}\n${failsWith('no')}`, 'too much'],
    [
      'over 1,000 failures',
      Array.from({ length: 1100 }, (_, n) => `a.c:${n + 1}:1: error: no`).join('\n'),
      'too many',
    ],
    ['a test that is only listed', fixtures.find(({ name }) => name === 'pytest-no').log, 'No tool reported'],
  ])('or may differ, given %s', async (_, log, why) => {
    const { failures, reason } = await compareLogs(log, log)
    expect([failures.at(-1).onBase, reason]).toEqual([null, expect.stringMatching(why)])
  })

  test("or may differ, if a bare assertion has moved and the commits' diff is not known", async () => {
    const at = (line) => goTest(`    a_test.go:${line}: expected true`)
    expect((await compareLogs(at(3), at(4))).failures[0].onBase).toBeNull()
    expect((await compareLogs(at(3), at(4), () => true)).advice).toBe('unrelated')
  })
})

describe('by the diff of the commits', () => {
  test.each(['tsc-moved', 'node-script-moved', 'mocha-assert-moved', 'doctest-moved'])(
    '%s fails at other code, in the same words',
    async (name) => {
      const { failures } = await compareLogs(oneOff(`${name}.base`), oneOff(`${name}.pull`), unchangedFiles)
      expect(failures).toMatchObject([{ onBase: 'new', differsFromBase: true, line: expect.any(Number) }])
    },
  )

  test('a frame below the end of a report counts too', async () => {
    const at = (line) => `src/a.c:1:1: error: no\nin a check\nat check (src/checks.js:${line}:1)\n`
    expect((await compareLogs(at(3), at(3), unchangedFiles)).advice).toBe('unrelated')
    expect((await compareLogs(at(3), at(4), unchangedFiles)).advice).toBe('fix')
  })

  test('the code around an unchanged line may differ', async () => {
    const { base } = runs.jest
    const pull = base.replace("test('counts the items'", "test('adds tax'")
    expect((await compareLogs(base, pull, () => true)).advice).toBe('unrelated')
    expect((await compareLogs(base, pull)).advice).toBe('fix')
  })
})

test('an address within a value is neither excused nor called a difference', async () => {
  const at = (address) => `--- FAIL: TestA (0.00s)\n    a_test.go:3: got {N:${address}}, want none\n`
  const { failures } = await compareLogs(at('0x3f47f7b26130'), at('0x2a17f7b26130'))
  expect(failures).toMatchObject([{ onBase: null, differsFromBase: false }])
})

describe('beside an old failure', () => {
  const { base } = runs.jest
  test.each([
    ['a check that prints no word of error', 'src/new.js\n'],
    ['an error that a logger gives', '2026-01-01 10:00:00 ERROR no licence\n'],
    ['a check that says NOT OK', 'size: NOT OK\n'],
    ['an error that ends in OK', '/health gave 404 instead of 200 OK\n'],
    ['a verdict on a line of progress', 'Checking a.json: over budget\n'],
    ['a file that a check lists after a build', '✓ built in 558ms\nsrc/b.js\n  ✔ works\n'],
    ['a count of errors', 'Found 2 errors.\n'],
  ])('%s is no excuse, above it or below', async (_, output) => {
    for (const here of [output + base, base + output]) {
      const { advice, reason } = await compareLogs(base, here)
      expect([advice, reason]).toEqual(['fix', expect.stringContaining('The base has no match')])
    }
  })

  test('a diff between two packages that passed is no excuse', async () => {
    const around = (diff) => `${runs.go.base}ok  \tshop/a\t0.1s\n${diff}ok  \tshop/b\t0.1s\n`
    expect((await compareLogs(around(''), around('-func  X( ) {}\n'))).advice).toBe('fix')
  })

  test.each([
    ['an error with other numbers', 'error: 120 kB is over 100 kB\n', 'error: 130 kB is over 100 kB\n'],
    ['more warnings', '3 warnings\n', '30 warnings\n'],
    ['one more file in a list', 'src/step1.js\n', 'src/step1.js\nsrc/step2.js\n'],
    ['a check with other numbers', '90 kB of 100 kB\n', '120 kB of 100 kB\n'],
    ['one more failed command', 'exit status 1\n', 'exit status 1\nexit status 1\n'],
  ])('%s is no excuse', async (_, onBase, here) => {
    expect((await compareLogs(base + onBase, base + here)).advice).toBe('fix')
    expect((await compareLogs(onBase + base, here + base)).advice).toBe('fix')
  })

  test.each([
    ['other timings and ids', 'built 0a5f583db916 in 3s\n', 'built cd2719741261 in 5s\n'],
    ['a new suite of tests that pass', '', '  tax\n    ✓ rounds\n'],
    ['progress', '', 'Compiling error.c\n[INFO] Running shop.TaxTest\n'],
    ['a logger', '', '2026-01-01 10:00:00 INFO the cache is cold\n'],
    ['the output of tests that passed', '', 'ok 1 - a\nopening the cart\nok 2 - b\n# pass 2\n'],
  ])('the excuse holds with %s', async (_, onBase, here) => {
    const log = 'src/a.c:1:1: error: unused variable\n'
    expect((await compareLogs(onBase + log, here + log)).advice).toBe('unrelated')
  })
})

const examples = RUN_NOISE.flatMap(({ from, patterns }) => patterns.map((it) => [it[1], from, it[0]]))
test.each(examples)('the numbers of "%s" are noise', (example, role, pattern) => {
  expect(example).toMatch(pattern)
  expect(withoutRunNoise(example, role).replace(/0x|::1/g, '')).not.toMatch(/\d/)
})

test('each word of a tally is from a real one, and its failures are counted', () => {
  const tallies = [
    'Test Suites: 2 failed, 1 passed, 3 total',
    'Snapshots:   0 total',
    'Time:        1.479 s, estimated 2 s',
    '  2 passing (91ms)',
    '  3 failing',
    '  1 pending',
    '# pass 2',
    '# fail 3',
    '# cancelled 0',
    '# todo 0',
    '# Looks like you failed 1 test of 3.',
    'Failed 1/3 subtests',
    'collected 4 items / 1 deselected / 3 selected',
    '====== 1 failed, 268 passed, 1 xfailed, 1 warning in 0.27s ======',
    'Ran 3 tests in 0.001s',
    'Running 3 tests using 1 worker',
    '[==========] Running 3 tests from 1 test suite.',
    'test result: FAILED. 1 passed; 2 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    'test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    '[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0',
    '3 runs, 4 assertions, 2 failures, 0 errors, 0 skips',
    '1 example, 1 failure',
    '5 specs, 3 failures',
    'Checked 3 files in 18ms. No fixes applied.',
    '1 file would be reformatted, 2 files already formatted',
    'collecting ... collected 3 items',
    'ℹ tests 7',
    '✖ 2 problems (2 errors, 0 warnings)',
    'Found 2 errors in 1 file (checked 1 source file)',
  ]
  const others = ['FAILED', '2 files are too large', 'make: *** [Makefile:5: size] Error 1']
  expect([...tallies, ...others].filter(isTally)).toEqual(tallies)
  const used = new Set(
    tallies
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  )
  expect([...TALLY_WORDS].filter((word) => !used.has(word) && !used.has(word.slice(0, -1)))).toEqual([])
  expect(
    ['1 passed; 2 failed; 3 ignored', 'Failures: 2, Errors: 1', '# fail 3', 'FAILED. 4 passed'].map(
      failuresCountedIn,
    ),
  ).toEqual([2, 3, 3, 0])
})
