import { once } from 'node:events'
import http from 'node:http'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { digest, failLines, InputError, renderMarkdown } from '../../src/index.js'
import { checkout, scratch } from '../support/cli.js'
import { failed, passed, reportOn, suite, trace } from './xml.js'

const ONE_FAILS = suite([passed('ships'), failed('adds', 'größe 3 &lt; 4')])
const COMPILE_ERROR = 'src/app.c:3:1: error: expected a semicolon\n'

describe('a file', () => {
  test.each([
    ['as it was written', ONE_FAILS],
    ['with CRLF', ONE_FAILS.replaceAll('\n', '\r\n')],
    ['with CR', ONE_FAILS.replaceAll('\n', '\r')],
    ['with a byte-order mark', `\ufeff${ONE_FAILS}`],
    ['in UTF-16', Buffer.from(`\ufeff${ONE_FAILS.replace('UTF-8', 'UTF-16')}`, 'utf16le')],
    ['in UTF-8 that declares UTF-16', ONE_FAILS.replace('UTF-8', 'UTF-16')],
    ['in the code page that it declares', Buffer.from(ONE_FAILS.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
    ['packed', gzipSync(ONE_FAILS)],
    ['below a comment', ONE_FAILS.replace('?>', '?><!-- <b>a</b> -->\n<!DOCTYPE testsuite>')],
  ])('%s gives one result, as a report and in place of a log', async (_, content) => {
    const expected = '🚨 [FAIL: CartTest.java:12] AssertionError: größe 3 < 4 (test: CartTest.adds)'
    expect(failLines(await reportOn({ 'a.xml': content }))).toBe(expected)
    expect(failLines(await digest(Buffer.from(content), { env: {}, cwd: scratch() }))).toBe(expected)
  })

  const BROKEN = [
    ['cut short', ONE_FAILS.slice(0, -20), /a\.xml is cut short or malformed at line \d/],
    ['with a wrong tag', ONE_FAILS.replace('</failure>', '</error>'), /a\.xml is cut short or malformed/],
    ['empty', '', /a\.xml is empty/],
    ['of another kind', '<project/>', /a\.xml is no JUnit XML report/],
    ['nested without end', '<testsuite>'.repeat(200), /a\.xml nests deeper than 100/],
  ]

  test.each(BROKEN)(
    "%s is a warning beside a log, and the log's result stands",
    async (_, content, words) => {
      const { failures, source, warnings } = await reportOn({ 'a.xml': content }, COMPILE_ERROR)
      expect(failures).toMatchObject([{ file: 'src/app.c' }])
      expect([source.testCounts, warnings]).toEqual([null, [expect.stringMatching(words)]])
    },
  )

  test.each(BROKEN)('%s is an error alone', async (_, content, words) => {
    const error = await reportOn({ 'a.xml': content }).catch((thrown) => thrown)
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(words)])
  })

  test('that is cut cannot pass for green beside a whole one', async () => {
    const files = { 'a.xml': ONE_FAILS.slice(0, -20), 'b.xml': suite(passed('ships')) }
    await expect(reportOn(files)).rejects.toThrow('a.xml is cut short')
    expect((await reportOn(files, COMPILE_ERROR)).source.totals).toBeNull()
  })

  test('has its own entities neither expanded nor fetched', async () => {
    let requests = 0
    const server = http.createServer((_, response) => response.end(`${++requests}`))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const url = `http://127.0.0.1:${server.address().port}/`
    const doctype = `<!DOCTYPE testsuite SYSTEM "${url}" [<!ENTITY far SYSTEM "${url}"><!ENTITY a "lol"><!ENTITY b "&a;&a;">]>`
    const { failures } = await digest(
      suite(failed('adds', 'got &b; and &far;')).replace('?>', `?>${doctype}`),
    )
    server.close()
    expect([failures[0].message, requests]).toEqual([expect.stringMatching(/^got &b; and &far;/), 0])
  })
})

describe('patterns', () => {
  const files = {
    'a/[1]/junit.xml': suite(failed('first')),
    '.build/junit.xml': suite(failed('second')),
    'node_modules/dep/junit.xml': suite(failed('foreign')),
    'pom.xml': '<project/>',
  }

  test.each([
    [['**/junit.xml'], ['second', 'first']],
    [['**/junit.xml', '!.build/**'], ['first']],
    [['a/[1]/junit.xml', 'a/*/*.xml'], ['first']],
    [['a'], ['first']],
    [['a/*'], ['first']],
    [['.', '!a/[1]/junit.xml'], ['second']],
    [['node_modules/dep/*.xml'], ['foreign']],
    [['**/*.xml'], ['second', 'first']],
  ])('%j', async (testReports, names) => {
    expect((await reportOn(files, undefined, { testReports })).tests).toEqual(
      names.map((name) => `CartTest.${name}`),
    )
  })

  test('one that matches nothing is named', async () => {
    const options = { testReports: ['out/*.xml'] }
    expect((await reportOn({}, COMPILE_ERROR, options)).warnings).toEqual([
      'No test report matches out/*.xml.',
    ])
    await expect(reportOn({}, undefined, options)).rejects.toThrow('No test report matches out/*.xml.')
    await expect(reportOn({}, undefined, { testReports: 'out/*.xml' })).rejects.toThrow('`testReports`')
  })
})

describe('one name with several results', () => {
  const flakyOf = async (files) => {
    const { tests, source } = await reportOn(files)
    return { failed: tests, flaky: source.flakyTests }
  }
  const FLAKY = { failed: [], flaky: ['CartTest.adds'] }
  const FAILED = { failed: ['CartTest.adds'], flaky: [] }

  test.each([
    ['a pass after a failure', suite([failed('adds'), failed('adds'), passed('adds')]), FLAKY],
    ['a failure after a pass', suite([passed('adds'), failed('adds')]), FAILED],
    ['a skip after a failure', suite([failed('adds'), passed('adds', '<skipped/>')]), FAILED],
    ['two passes', suite([passed('adds'), passed('adds')]), { failed: [], flaky: [] }],
    ['a flakyError', suite(passed('adds', '<flakyError message="no stock"/>')), FLAKY],
    [
      'a pass in another suite',
      `<testsuites><testsuite name="jdk17">${failed('adds')}</testsuite><testsuite name="jdk21">${passed('adds')}</testsuite></testsuites>`,
      FAILED,
    ],
    [
      "Gradle's invocations",
      suite([failed('[1] a'), passed('[1] a')]),
      { failed: ['CartTest.[1] a'], flaky: [] },
    ],
    [
      'a pass in a second suite of the same name',
      `<testsuites><testsuite name="shop">${failed('adds')}</testsuite><testsuite name="shop">${passed('adds')}</testsuite></testsuites>`,
      FAILED,
    ],
    [
      "two of jest's tests, in a suite with a name of the user's",
      suite([passed('adds', '<failure>Error: no\n    at f (cart.test.js:3:1)</failure>'), passed('adds')]),
      FAILED,
    ],
  ])('%s', async (_, xml, expected) => {
    expect(await flakyOf({ 'a.xml': xml })).toEqual(expected)
  })

  test('a pass in another file may be of another leg', async () => {
    expect(await flakyOf({ 'a.xml': suite(failed('adds')), 'b.xml': suite(passed('adds')) })).toEqual(FAILED)
  })

  test('a flaky test stays the failure of a run that has no other', async () => {
    const log = `[ERROR] com.shop.CartTest.adds -- Time elapsed: 0.1 s <<< FAILURE!\n${trace('adds', 'no stock')}\n`
    const { tests, source } = await reportOn({ 'a.xml': suite([failed('adds'), passed('adds')]) }, log)
    expect([tests, source.flakyTests]).toEqual([['CartTest.adds'], ['CartTest.adds']])
  })
})

describe('beside a log', () => {
  const files = { 'a.xml': suite(failed('adds')) }
  const messagesOn = async (log, options) =>
    (await reportOn(files, log, options)).failures.map(({ message }) => message)
  const OWN = 'expected 3 but was 4'

  test.each([
    ['a build error', COMPILE_ERROR, 1, ['expected a semicolon', OWN]],
    [
      'a crash',
      'run.sh: line 3:   412 Segmentation fault      (core dumped) ./shop\n',
      1,
      [OWN, expect.stringContaining('Segmentation fault')],
    ],
    ['a kill', 'running\n', 137, [expect.stringContaining('out of memory'), OWN]],
    [
      'a later check',
      'running\nERROR: coverage of 50% is below the limit\n',
      1,
      [OWN, expect.stringContaining('coverage')],
    ],
    ['an exit code', 'running\nmake: *** [test] Error 1\n', 2, [OWN]],
    ['what a passing test logged', `Error: connection refused\n${'next test\n'.repeat(9)}`, 1, [OWN]],
    ['an empty log', Buffer.alloc(0), 1, [OWN]],
  ])('%s', async (_, log, exitCode, messages) => {
    expect(await messagesOn(log, { exitCode })).toEqual(messages)
  })

  test('a test whose titles have nothing in common is known by its place', async () => {
    const log = `[ERROR] The cart adds up -- Time elapsed: 0.1 s <<< FAILURE!\n${trace('adds', OWN)}\n`
    expect((await reportOn(files, log)).failures).toMatchObject([
      { tests: ['The cart adds up'], count: 1, logLine: 2 },
    ])
  })

  test('a failure that the log leaves unnamed gets its test, and remains the same failure', async () => {
    const log = 'src/cart.c:7:1: error: no stock left\n'
    const xml = suite(['adds', 'ships'].map((name) => passed(name, '<failure message="no stock left"/>')))
    const report = await reportOn({ 'a.xml': xml }, log + log, { baseline: log, baselineExitCode: 1 })
    expect(report.failures).toMatchObject([
      { file: 'src/cart.c', count: 2, tests: ['CartTest.adds', 'CartTest.ships'] },
    ])
    expect([report.progress.fixed, report.progress.unchecked]).toEqual([[], []])
  })

  test('a Go test is told from its namesake in another package', async () => {
    const output = '    api_test.go:5: got 1, want 2\n'
    const of = (name, again) =>
      `<testsuite name="shop/${name}"><properties><property name="go.version"/></properties>` +
      `<testcase classname="shop/${name}" name="TestGet"><failure>${output}--- FAIL: TestGet (0.00s)</failure></testcase>` +
      `${again ? `<testcase classname="shop/${name}" name="TestGet"/>` : ''}</testsuite>`
    const log = ['user', 'order'].map((name) => `=== FAIL: ${name} TestGet (0.00s)\n${output}\n`).join('')
    const cwd = checkout({
      'a.xml': `<testsuites>${of('user', true)}${of('order')}</testsuites>`,
      'user/api_test.go': '',
      'order/api_test.go': '',
    })
    expect((await reportOn({}, log, { cwd })).failures).toMatchObject([{ file: 'order/api_test.go' }])
  })

  test('what a command printed after its report is the log', async () => {
    const { failures } = await digest(`${ONE_FAILS}${COMPILE_ERROR}make: *** [<all>] Error 1\n`, {
      exitCode: 2,
      cwd: scratch(),
    })
    expect(failures.map(({ file }) => file)).toEqual(['src/app.c', 'CartTest.java'])
  })

  test('beside a saved run, reports are a source of their own', async () => {
    const log = 'test\tRun tests\t2026-01-02T03:04:05.0000000Z ##[error]Process completed with exit code 1.\n'
    expect((await reportOn(files, log.repeat(3))).tests).toEqual(['CartTest.adds'])
  })

  test('a failure of the report alone cites no line of the log, with or without an exit code', async () => {
    const { failures, outcome } = await reportOn(files, 'running\n', { exitCode: undefined })
    expect([outcome, failures]).toMatchObject(['unknown', [{ logLine: null, logRange: null, line: 12 }]])
  })

  test('a command that passed keeps its verdict, and is warned of', async () => {
    const { outcome, failures, warnings, source } = await reportOn(files, 'running\n', { exitCode: 0 })
    expect([outcome, failures, source.totals]).toEqual(['success', [], '1 failed, 0 passed'])
    expect(warnings).toEqual([expect.stringContaining('1 failed test, such as CartTest.adds')])
  })

  test('--explain says where a failure came from', async () => {
    let text = ''
    await reportOn(files, COMPILE_ERROR, { onExplain: (explanation) => (text += explanation) })
    expect(text).toMatch(/test-report +reported +- +shown +in-test-report/)
  })
})

describe('alone', () => {
  test.each([
    ['only passes', suite(passed('adds')), 'success'],
    ['no test', suite([]), 'unknown'],
    ['only skips', suite([passed('adds', '<skipped/>'), passed('ships', '', 'status="notrun"')]), 'unknown'],
    [
      'an error outside any test',
      suite([passed('adds'), '<error message="cannot start the database"/>']),
      'failure',
    ],
  ])('a report with %s', async (_, xml, outcome) => {
    const report = await reportOn({ 'a.xml': xml })
    expect([report.outcome, report.failures.length, report.tests]).toEqual([
      outcome,
      Number(outcome === 'failure'),
      [],
    ])
  })

  test('a failed command with a green report is still a failure', async () => {
    const flaky = passed(
      'adds',
      `<flakyFailure><stackTrace>${trace('adds', 'no stock')}</stackTrace></flakyFailure>`,
    )
    const { failures } = await reportOn({ 'a.xml': suite(flaky) }, undefined, { exitCode: 1 })
    expect(failures).toMatchObject([{ confidence: 'wrapper', tests: [] }])
  })

  test("a bare `Failed` gives way to the test's output", async () => {
    const xml = suite(
      passed(
        'adds',
        '<failure message="Failed"/><system-out>start\ncart.c:7: check failed: 3 != 4</system-out>',
      ),
    )
    expect((await reportOn({ 'a.xml': xml })).failures).toMatchObject([{ file: 'cart.c', line: 7 }])
  })

  test('a test with two errors is one failure, and no network fault excuses it', async () => {
    const network =
      '<error>java.net.UnknownHostException: repo.maven.apache.org: Temporary failure in name resolution</error>'
    const adviceOn = async (errors) => (await reportOn({ 'a.xml': suite(passed('adds', errors)) })).advice
    expect(await adviceOn(network)).toBe('rerun')
    expect(await adviceOn(`${network}<failure>${trace('adds', 'no tax')}</failure>`)).toBe('fix')
  })

  test('failed tests past the limit are counted, and excuse nothing', async () => {
    const xml = suite(
      Array.from({ length: 1010 }, (_, index) => passed(`t${index}`, '<failure message="no stock left"/>')),
    )
    const { tests, failuresOmitted, source } = await reportOn({ 'a.xml': xml })
    expect([tests.length, failuresOmitted, source.testCounts.failed]).toEqual([1000, 10, 1010])
  })

  test('a green summary has the totals and the slowest tests, as text', async () => {
    const xml = suite([
      passed('quick', '', 'time="0.2"'),
      passed('`@ann` &lt;b&gt;', '', 'time="1,234.5"'),
      passed('off', '<skipped/>', 'time="9"'),
    ])
    const markdown = renderMarkdown(await reportOn({ 'a.xml': xml }))
    expect(markdown).toContain('**2 passed, 1 skipped**')
    expect(markdown).toContain(
      'Slowest tests</summary>\n\n- 20 min 35 s `` CartTest.`@ann` <b> ``\n- 0.2 s `CartTest.quick`\n\n',
    )
  })
})
