import { fixture, reportOn } from './report.js'

test.each([
  ['ctest', 0, 'adds'],
  ['nextest', 0, 'adds'],
  ['pytest', 1, 'test_r.py::test_adds'],
  ['pytest-uncaptured', 0, 'test_r.py::test_adds'],
  ['vitest', 1, 'retry.test.js > a cart > adds'],
])('%s names the test that passed on a retry', async (name, exitCode, test) => {
  const { sources, failures, advice } = await reportOn(fixture(`retries/${name}.log`), { exitCode })
  expect(sources[0].flakyTests).toEqual([test])
  expect(failures.filter(({ flaky }) => flaky)).toEqual([])
  expect(advice).toBe(exitCode === 0 ? null : 'fix')
})

test('a retry in another step, which may test another build, does not excuse a failure', async () => {
  const step = (output) => ['##[group]Run ctest', '##[endgroup]', output]
  const retried = fixture('retries/ctest.log')
  const { failures, advice } = await reportOn([
    ...step(retried),
    ...step(retried.split('\n').slice(0, 4).join('\n')),
    '##[error]Process completed with exit code 8.',
  ])
  expect(failures).toMatchObject([{ tests: ['adds'], flaky: false }])
  expect(advice).toBe('fix')
})
