// fixtures/ has what real runners printed and wrote for one small project each. `tracked.txt` lists its files.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { digest, digestFiles } from '../../src/index.js'
import { checkout, ROOT } from '../support/cli.js'

function project(runner) {
  const folder = path.join(ROOT, '__tests__/junit/fixtures', runner)
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8')
  const cwd = checkout(
    Object.fromEntries(
      read('tracked.txt')
        .trim()
        .split('\n')
        .map((file) => [file, '']),
    ),
  )
  const options = { cwd, env: {}, testReports: [path.join(folder, '{junit,TEST-*}.xml')] }
  return { read, folder, options }
}

const rowsOf = ({ failures }) =>
  failures.map(({ file, line, message }) => `${file}:${line} ${message}`).sort()
const placesOf = ({ failures }) => failures.map(({ file, line }) => `${file}:${line}`).sort()

const RUNNERS = {
  pytest: {
    counts: { passed: 4, failed: 6, skipped: 2 },
    flaky: ['tests/test_cart.py::test_sometimes'],
    failures: [
      "shop/__init__.py:6 'price'",
      "tests/test_broken.py:1 No module named 'missing_module'",
      'tests/test_cart.py:33 assert 1.5 == 0',
      "tests/test_cart.py:43 assert 'a' == 'b' (and 1 more error)",
      'tests/test_cart.py:9 assert 4 == 3',
      'tests/test_stock.py:2 assert [1, 2] == [1, 3]',
    ],
  },
  jest: {
    // Two of its tests are called `counts`, and one of them passes.
    counts: { passed: 4, failed: 5, skipped: 1 },
    onlyInLog: ['test/broken.test.js:1'],
    failures: [
      "src/cart.js:2 Cannot read properties of undefined (reading 'price')",
      'test/cart.test.js:17 Expected "b": 3, received "b": 2',
      'test/cart.test.js:19 Exceeded timeout of 20 ms for a test.',
      'test/cart.test.js:5 Expected 3, received 4',
      'test/stock.test.js:3 Expected 2, received 1',
    ],
  },
  vitest: {
    counts: { passed: 4, failed: 6, skipped: 2 },
    failures: [
      "src/cart.js:2 Cannot read properties of undefined (reading 'price')",
      expect.stringMatching(/^test\/broken.test.js:1 .*Failed to load url \.\.\/src\/missing.js/),
      'test/cart.test.js:18 expected { a: 1, b: 2 } to deeply equal { a: 1, b: 3 }',
      'test/cart.test.js:20 Test timed out in 20ms.',
      'test/cart.test.js:6 expected 4 to be 3',
      'test/stock.test.js:4 expected 1 to be 2',
    ],
  },
  gotestsum: {
    counts: { passed: 3, failed: 6, skipped: 1 },
    failures: [
      'cart/cart_test.go:13 got 4, want 3',
      'cart/cart_test.go:24 the stock service took too long',
      'crash/crash_test.go:7 assignment to entry in nil map',
      'null:null FAIL example.com/shop/broken [build failed]',
      'stock/stock_test.go:8 got 1, want 2 (and 1 more error)',
    ],
  },
  surefire: {
    counts: { passed: 3, failed: 4, skipped: 1 },
    flaky: ['CartTest.sometimes'],
    failures: [
      'src/main/java/com/shop/Cart.java:6 Cannot invoke "String.length()" because "item" is null',
      'src/test/java/com/shop/CartTest.java:12 expected: <3> but was: <4>',
      'src/test/java/com/shop/CartTest.java:28 expected: <0> but was: <1>',
      'src/test/java/com/shop/CartTest.java:32 no tax',
    ],
  },
  mocha: {
    counts: { passed: 1, failed: 2, skipped: 1 },
    failures: [
      "src/cart.js:2 Cannot read properties of undefined (reading 'price')",
      'test/cart.test.js:5 Expected values to be strictly equal: 4 !== 3',
    ],
  },
  'node-test': {
    counts: { passed: 1, failed: 2, skipped: 1 },
    failures: [
      "src/cart.js:2 Cannot read properties of undefined (reading 'price')",
      'test/cart.test.js:6 Expected values to be strictly equal: 4 !== 3',
    ],
  },
  playwright: {
    counts: { passed: 4, failed: 2, skipped: 0 },
    failures: ['tests/cart.spec.js:4 Expected 3, received 2'],
  },
  phpunit: {
    counts: { passed: 1, failed: 2, skipped: 0 },
    failures: [
      'tests/CartTest.php:5 Failed asserting that 4 is identical to 3.',
      'tests/CartTest.php:8 no offer',
    ],
  },
}

describe.each(Object.entries(RUNNERS))('%s', (runner, { counts, flaky = [], failures, onlyInLog = [] }) => {
  const { read, options } = project(runner)

  test('its report alone gives each failed test, with its place', async () => {
    const report = await digestFiles([], options)
    expect(rowsOf(report)).toEqual(failures)
    expect(report).toMatchObject({ outcome: 'failure', sources: [{ testCounts: counts, flakyTests: flaky }] })
    expect(report.digest).not.toMatch(/<\/?(?:testcase|failure)|&lt;/)
  })

  test('beside its log no test counts twice, and what only the log shows stays', async () => {
    const alone = await digestFiles([], options)
    const both = await digest(read('out.log'), { ...options, exitCode: 1 })
    expect(placesOf(both)).toEqual([...placesOf(alone), ...onlyInLog].sort())
    expect(both.sources[0].flakyTests.filter((name) => flaky.includes(name))).toEqual(flaky)
  })
})

test.each(['pytest', 'jest', 'vitest', 'gotestsum', 'surefire'])(
  'a log of %s that was cut short loses no failed test',
  async (runner) => {
    const { read, options } = project(runner)
    const { failures: expected, onlyInLog = [] } = RUNNERS[runner]
    const lines = read('out.log').split('\n')
    for (const share of [0, 0.25, 0.5, 0.75]) {
      const start = `running\n${lines.slice(0, lines.length * share).join('\n')}`
      const places = placesOf(await digest(start, { ...options, exitCode: 1 }))
      expect(places.filter((place) => !onlyInLog.includes(place))).toHaveLength(expected.length)
    }
  },
)

test('a failure that the log has too keeps its lines, its fingerprint and its command', async () => {
  const { read, options } = project('jest')
  const ofLog = await digest(read('out.log'), { ...options, testReports: [], exitCode: 1 })
  const both = await digest(read('out.log'), { ...options, exitCode: 1 })
  expect(both.failures).toEqual(ofLog.failures)
})

test("gotestsum's reruns: a test that passed in the end is flaky, though the log does not say so", async () => {
  const { read, folder, options } = project('gotestsum')
  const testReports = [path.join(folder, 'rerun.xml')]
  const report = await digest(read('rerun.log'), { ...options, testReports, exitCode: 1 })
  expect(report.failures.flatMap(({ tests }) => tests)).toEqual(['TestTotal/two_items', 'TestCount'])
  expect(report.sources[0]).toMatchObject({
    flakyTests: ['TestSometimes'],
    testCounts: { passed: 4, failed: 3 },
  })
})

test.each([
  ['pytest', "python -m pytest 'tests/test_cart.py::TestTax::test_rate[1.5]'"],
  ['vitest', "npx vitest run test/cart.test.js -t '^cart[ >]+adds up *$'"],
  ['gotestsum', "go test ./cart -run '^TestTotal$/^two_items$'"],
  ['surefire', "mvn test -Dtest='CartTest#addsUp'"],
])('a report of %s alone says how to run a test', async (runner, command) => {
  const { failures } = await digestFiles([], project(runner).options)
  expect(failures.map(({ reproduce }) => reproduce)).toContain(command)
})
