import { Readable } from 'node:stream'
import { describe, expect, test } from '@jest/globals'
import { digest, estimateTokens, renderBrief, run, show, storedLog } from '../../dist/lib/index.js'
import { logwich, scratch } from '../support/cli.js'
import { textOf } from '../support/pages.js'

const failedTest = (title, message, line = 4) => [
  `  ● ${title}`,
  '',
  `    ${message}`,
  '',
  `      at run (test/cart.test.js:${line}:3)`,
  '',
]
const jest = (...failures) =>
  textOf([
    'FAIL test/cart.test.js',
    ...failures.flat(),
    'Test Suites: 1 failed, 1 total',
    `Tests:       ${failures.length} failed, 9 total`,
  ])
const gcc = (...errors) =>
  textOf(errors.map(([line, name]) => `a.c:${line}:1: error: unknown type '${name}'`))

const NO_CHECKOUT = { cwd: scratch(), env: {} }
const ADDS = failedTest('adds', 'TypeError: cart.add is not a function')
const PAYS = failedTest('pays', 'RangeError: Invalid currency code', 9)
const SHIPS = failedTest('ships', 'Error: no such country', 14)

/** Runs the CLI with one store. */
function session() {
  const storeDir = scratch()
  return async (args, input) =>
    (await logwich([...args.split(' '), '-q', '--store-dir', storeDir], { input })).stdout
}

test.concurrent('a stored log gives one failure whole, and the same digest again', async () => {
  const cli = session()
  await cli('--store', 'an older log\n')
  const first = JSON.parse(await cli('--store --exit-code 3 --format json', jest(ADDS, PAYS)))
  const second = await cli('show last --failure 2')
  expect(second).toMatch(/^8: {3}● pays\n[^]*Invalid currency[^]*cart\.test\.js:9/)
  expect(second).not.toContain('adds')
  const again = JSON.parse(await cli(`${first.observationId} --format json`))
  expect(again).toMatchObject({ exitCode: 3, failures: first.failures.map(({ message }) => ({ message })) })
})

test.concurrent('the loop of an agent: run, fix, and compare with the last run', async () => {
  const [cwd, storeDir] = [scratch(), scratch()]
  async function turn(output, exitCode, ...flags) {
    const command = ['sh', '-c', 'printf %s "$OUTPUT"; exit $CODE']
    const env = { OUTPUT: output, CODE: `${exitCode}` }
    return (await logwich(['run', '--store-dir', storeDir, ...flags, ...command], { cwd, env })).stdout
  }
  await turn(jest(ADDS, PAYS), 1)
  expect(await turn(jest(PAYS, SHIPS), 1, '--baseline', 'last')).toContain(
    textOf([
      'Since the baseline: 1 remaining, 1 new, 1 fixed',
      '   remaining: test/cart.test.js:9 pays',
      '   new: test/cart.test.js:14 ships',
      '   fixed: test/cart.test.js:4 adds',
    ]),
  )
  const passing = 'PASS test/cart.test.js\nTests: 9 passed\n'
  const brief = await turn(passing, 0, '--baseline', 'last', '--format', 'brief')
  expect(JSON.parse(brief)).toMatchObject({
    outcome: 'success',
    failures: [],
    progress: { fixed: 2, new: 0 },
  })
})

test.concurrent.each([
  [['last'], 'No log is stored'],
  [['show', '-', '--failure', '2'], '--failure 2: this log has 1 failure'],
  [['show', '-', '--failure', '1', '--lines', '1'], 'Leave out --lines'],
])('%j is refused', async (args, message) => {
  const result = await logwich([...args, '--store-dir', scratch()], { input: gcc([1, 'money']) })
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})

test('--failure numbers the failures as the stored report did', async () => {
  const storeDir = scratch()
  const script = 'console.log("fine\\nOURS disk\\nfine"); process.exit(1)'
  await run([process.execPath, '-e', script], { storeDir, patterns: ['^OURS (?<message>.+)'] })
  expect((await show('last', { storeDir, failure: 1 })).output).toMatch(/^2: OURS disk\n\[line 2 /)
  expect((await digest(storedLog('last', { storeDir }))).exitCode).toBe(1)
})

describe('against a baseline', () => {
  test('its exit code wins over its text', async () => {
    const progress = async (baseline, baselineExitCode) =>
      (await digest('fine\n', { baseline, baselineExitCode, exitCode: 0, ...NO_CHECKOUT })).progress
    expect((await progress('it went badly\n', 1)).unchecked).toHaveLength(1)
    expect(await progress(jest(ADDS), 0)).toBeUndefined()
  })

  /** Fixed, remaining, new and unchecked. Nothing shows that two plain logs are of one command. */
  const counts = async (baseline, log) => {
    const { progress } = await digest(log, { baseline, exitCode: 1, ...NO_CHECKOUT })
    return progress && Object.values(progress).map(({ length }) => length)
  }

  test.each([
    ['shifted lines are the same errors', gcc([1, 'a'], [5, 'b']), gcc([3, 'b']), [0, 1, 0, 1]],
    ['one of two equal errors is gone', gcc([1, 'a'], [5, 'a']), gcc([4, 'a']), [0, 1, 0, 1]],
    [
      'a test that fails in new words remains',
      jest(ADDS),
      jest(failedTest('adds', 'Error: x')),
      [0, 1, 0, 0],
    ],
    [
      'the same words from another test are another failure',
      jest(ADDS),
      jest(['  ● other', ...ADDS.slice(1)]),
      [0, 1, 0, 1],
    ],
    ['tests that a broken build never ran are unchecked', jest(ADDS), gcc([1, 'a']), [0, 1, 0, 1]],
    ['a stream serves', Readable.from([jest(ADDS)]), jest(ADDS), [0, 1, 0, 0]],
    [
      'an error that a run outlived is no failure',
      'Error: x\n    at f (a.js:1:1)\ndone\n',
      jest(ADDS),
      undefined,
    ],
  ])('%s', async (_, baseline, log, expected) => {
    expect(await counts(baseline, log)).toEqual(expected)
  })
})

test.each([100, 150, 500, 2000])('the digest and the brief each keep to %i tokens', async (maxTokens) => {
  const word = (number) => [...String(number)].map((digit) => 'ghjkmnprst'[digit]).join('')
  const many = Array.from({ length: 300 }, (_, n) =>
    failedTest(`t${n}`, `Error: ${`${word(n)} "x" `.repeat(60)}`, n + 1),
  )
  const report = await digest(jest(...many), { baseline: jest(ADDS), exitCode: 1, maxTokens, ...NO_CHECKOUT })
  const brief = await renderBrief(report, maxTokens)
  expect(Math.max(estimateTokens(report.digest), estimateTokens(brief))).toBeLessThanOrEqual(maxTokens)
  const { failures, moreFailures } = JSON.parse(brief)
  expect(failures[0]).toMatchObject({ file: 'test/cart.test.js', line: 1, type: 'Error' })
  expect(failures.length + moreFailures).toBe(new Set(report.failures.map(({ cause }) => cause)).size)
})
