import { find } from '../failures/find.js'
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

// The packages `cart` and `tax` each have a test `total`. The one that ends a fixture's name fails once and then
// passes; the other always gets 12 for 15. From gotestsum 1.8.2, nextest 0.9.132, Surefire 3.5.2, CTest 3.25.1,
// Playwright 1.66.1, vitest 4.1.12 and pytest 9.1.1.
describe.each([
  ['cart', 'tax'],
  ['tax', 'cart'],
])('if a test of %s passes on a retry and its namesake in %s does not', (flaky, broken) => {
  const logOf = (name, which = flaky) => fixture(`retries/namesakes/${name}-${which}.log`)
  const message = expect.stringMatching(/12.*15|15.*12/)

  test.each([
    ['gotestsum', 'TestTotal', `${broken}_test.go`],
    ['nextest', 'total', `${broken}/src/lib.rs`],
    ['surefire', 'PriceTest.total', 'PriceTest.java'],
    ['ctest', 'total', null],
    ['ctest-parallel', 'total', null],
    ['vitest-pnpm', 'price.test.js > total', `packages/${broken}/price.test.js`],
    ['vitest-turbo', 'price.test.js > total', `packages/${broken}/price.test.js`],
    ['vitest-twice', 'price.test.js > total', `packages/${broken}/price.test.js`],
  ])(
    '%s: only the failure that stands is shown, and its title is not called flaky',
    async (name, title, file) => {
      const { failures, sources, advice } = await reportOn(logOf(name))
      expect(failures).toMatchObject([{ message, file, tests: [title], count: 1, confidence: 'reported' }])
      expect([sources[0].flakyTests, advice]).toEqual([[], 'fix'])
    },
  )

  test('pytest: the next run does not pass for the one that failed', async () => {
    const { failures, sources } = await reportOn(logOf('pytest-twice'))
    expect(failures).toMatchObject([
      { file: `${broken}/test_price.py`, tests: ['test_price.py::test_total'] },
    ])
    expect(sources[0].flakyTests).toEqual([])
  })

  const SPEC = 'price.spec.mjs:2:1 › total'
  test.each([
    ['playwright', `[${broken}] › ${SPEC}`, `[${flaky}] › ${SPEC} › warm up`],
    ['playwright-twice', SPEC, `${SPEC} › warm up`],
    ['pytest-xdist', 'test_total', `${flaky}/test_price.py::test_total`],
  ])('%s: the flaky one is named, since its title is its own', async (name, failed, passed) => {
    const { failures, sources } = await reportOn(logOf(name))
    expect(failures).toMatchObject([{ tests: [failed] }])
    expect(sources[0].flakyTests).toEqual([passed])
  })

  test('reports that name no package all stay', async () => {
    const { failures } = await reportOn(logOf('nextest-uncaptured'))
    expect(failures.map(({ file }) => file).sort()).toEqual(['cart/src/lib.rs', 'tax/src/lib.rs'])
  })

  test.each([
    ['gotestsum', (name) => `${name}/price_test.go`, (log) => log.replace(/\w+_test\.go/g, 'price_test.go')],
    ['surefire', (name) => `src/test/java/shop/${name}/PriceTest.java`, (log) => log],
  ])('%s: the failure is in its own package, though the files have one name', async (name, fileOf, edit) => {
    const { failures } = await find(edit(logOf(name)), { files: ['go.mod', fileOf(flaky), fileOf(broken)] })
    expect(failures).toMatchObject([{ file: fileOf(broken) }])
  })

  test.each(['gotestsum', 'nextest', 'surefire', 'ctest', 'playwright'])(
    '%s: a second run in the step, in which the two swap, takes back nothing of the first',
    async (name) => {
      const spansIn = async (log) => {
        const { choices, reportsOf } = await find(log)
        return reportsOf(choices[0]).reports.map(({ span }) => span.from)
      }
      const [first, second] = [logOf(name), logOf(name, broken)]
      const offset = first.split('\n').length - 1
      const apart = [...(await spansIn(first)), ...(await spansIn(second)).map((line) => line + offset)]
      expect(apart.length).toBeGreaterThan(1)
      expect(new Set(await spansIn(first + second))).toEqual(new Set(apart))
    },
  )

  test('a report that was taken back is not compared with the base, even if it was folded into another', async () => {
    const log = logOf('surefire')
      .replaceAll('the cache is cold', 'expected: <15> but was: <12>')
      .replace(/at shop\.\w+\.PriceTest\.total\(.*/g, 'at shop.Checks.total(Checks.java:3)')
    const { choices, reportsOf, failures } = await find(log)
    const headings = reportsOf(choices[0]).reports.map(({ span }) => log.split('\n')[span.from - 1])
    expect(failures).toMatchObject([{ count: 1, tests: ['PriceTest.total'] }])
    expect(headings).toEqual(Array(2).fill(expect.stringContaining(`shop.${broken}.PriceTest.total`)))
  })

  test('the failure is found if nothing says which step failed', async () => {
    const step = (name, output) => [`##[group]Run ${name}`, '##[endgroup]', output]
    const { failures } = await reportOn([
      ...step('mvn test', logOf('surefire')),
      ...step('echo done', 'done'),
    ])
    expect(failures).toMatchObject([{ message, tests: ['PriceTest.total'] }])
  })
})

test.each([
  ['gotestsum-count', 'TestStock'],
  ['playwright-repeat-each', 'price.spec.mjs:2:1 › total'],
])('%s: one passing repetition does not make up for another that failed', async (name, title) => {
  const { failures, sources } = await reportOn(fixture(`retries/${name}.log`))
  expect(failures).toMatchObject([{ tests: [title] }])
  expect(sources[0].flakyTests).toEqual([])
})

test('a Go test is not flaky while one of its subtests fails', async () => {
  const { failures, sources } = await reportOn(fixture('retries/gotestsum-subtests.log'))
  expect(failures).toMatchObject([{ tests: ['TestTotal/taxed'] }])
  expect(sources[0].flakyTests).toEqual(['TestTotal/cached'])
})

test("gotestsum's pass does not take back what `go test` reported before it", async () => {
  const { failures } = await reportOn(
    ['go-test', 'gotestsum-passing'].map((name) => fixture(`retries/${name}.log`)),
  )
  expect(failures).toMatchObject([{ tests: ['TestTotal/cached'], logLine: 3 }])
})

test.each(['gotestsum-passing', 'nextest', 'ctest'])(
  "%s: a pass on a retry does not hide an unknown tool's error above the run",
  async (name) => {
    const { choices } = await find(`acme: fatal error: no licence\n${fixture(`retries/${name}.log`)}`)
    expect(choices[0].decisions[0]).toMatchObject({ line: 1, ranking: { score: expect.any(Number) } })
  },
)
