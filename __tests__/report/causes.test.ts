import { describe, expect, test } from '@jest/globals'
import { estimateTokens, failLine, failLines } from '../../src/index.js'
import { groupByCause } from '../../src/report/causes.js'
import { assertion, failure, log, reportOf } from './reports.js'

const diagnostic = (file, line, message, type = null) => failure({ file, line, message, type })
const thrown = (file, line, message) => failure({ file, line, message, tests: [`${file} ${line}`] })
const countCauses = (failures) => new Set(reportOf([log(failures)]).failures.map(({ cause }) => cause)).size
const opening = (report) => report.digest.split('\n\n')[0].split('\n')
const CAUGHT = `TypeError("'str' object has no attribute 'trim'")`
const NAMES = ['a', 'b', 'c', 'd']

describe('one cause', () => {
  test.each([
    ['one message at two places', [thrown('a.js', 1, 'socket hang up'), thrown('b.js', 9, 'socket hang up')]],
    [
      'other values in one file',
      [assertion('a.js', 1, 'expected 1, got 2'), assertion('a.js', 9, 'expected 3, got 6')],
    ],
    [
      'the same wrong value in two files',
      [
        assertion('a.js', 1, "expected [ 'x', [1] ] response body, got {}"),
        assertion('b.js', 1, 'expected { es: false } response body, got {}'),
      ],
    ],
    [
      'the same error text as the result',
      [
        assertion('a.js', 1, 'Expected 1, received "admin client was never configured"'),
        assertion('b.js', 1, 'Expected "x", received "admin client was never configured"'),
      ],
    ],
    [
      'other names thrown from one line',
      [thrown('a.js', 1, 'no user "ann"'), thrown('a.js', 1, 'no user "bo"')],
    ],
    [
      'other numbers and paths',
      [thrown('a.js', 1, 'cannot lock x/a.db: 30ms'), thrown('b.js', 1, 'cannot lock y/b.db: 4s')],
    ],
    [
      'one rule that names many things',
      NAMES.map((name) => diagnostic(`${name}.js`, 1, `'${name}' is never used`, 'no-unused')),
    ],
    [
      'a tuple and a list raised from one line',
      ["('-f',)", "['-a']", "('-a', '-b')"].map((names) => thrown('a.py', 1, `no name among ${names}`)),
    ],
    [
      'an exception, whether a test let it through, printed it or explained it',
      [
        thrown('lib.py', 1, "'str' object has no attribute 'trim'"),
        assertion('a.py', 1, `assert not ${CAUGHT}`),
        assertion('b.py', 1, 'assert 1 == 0', {
          evidence: [`E    +  where 1 = <Result ${CAUGHT}>.exit_code`],
        }),
      ],
    ],
    [
      'an error that another test received as text',
      [
        thrown('lib.py', 1, 'admin client was never configured'),
        assertion('a.py', 1, `assert 'welcome' in 'admin client was never configured'`),
      ],
    ],
    [
      'one word changed in many texts',
      [
        assertion('a.py', 1, "assert 'usage: cli FILE' == 'Usage: cli FILE'"),
        assertion('b.py', 1, "assert 'Usage: tool NAME' in 'usage: tool NAME\\n\\nOptions:'"),
        assertion('c.py', 1, `assert ['usage: cmd ...ument 'ARG'."] == ['Usage: cmd ...ument 'ARG'."]`),
        assertion('d.py', 1, 'assert False', {
          evidence: [
            "E    +  where False = <built-in method startswith of str object at 0x7f83>('Usage: root')",
            "E    +    where <built-in method startswith of str object at 0x7f83> = 'usage: root'.startswith",
          ],
        }),
      ],
    ],
    [
      'one word changed in the middle of longer texts',
      ['cli', 'tool'].map((name) =>
        assertion(
          `${name}.py`,
          1,
          `assert 'Show this help page' in 'Usage: ${name} --help Display this help page'`,
        ),
      ),
    ],
    ['many names without quotes', NAMES.map((name) => diagnostic(`${name}.go`, 1, `undefined: ${name}`))],
  ])('%s', (_, failures) => expect(countCauses(failures)).toBe(1))
})

describe('a cause each', () => {
  test.each([
    ...[
      'assert False',
      'expected true',
      'expected false to be true',
      'assert 1 == 2',
      'AssertionError',
      'expect(received).toBeTruthy()',
      'Assert.IsTrue failed.',
      'Failed asserting that false is true.',
      'Received function did not throw',
      'The expression evaluated to a falsy value',
    ].map((message) => [
      `"${message}" in unrelated files`,
      NAMES.map((name) => assertion(`${name}.py`, 1, message)),
    ]),
    [
      'bare comparisons of no known test',
      NAMES.map((name, i) => diagnostic(`${name}.c`, 1, `expected ${i}, got 9`)),
    ],
    [
      'two headers in one file',
      [
        assertion('a.js', 1, 'expected "Content-Type" of "a", got "b"'),
        assertion('a.js', 9, 'expected "Set-Cookie" of "c", got "d"'),
      ],
    ],
    [
      'properties read at different places',
      NAMES.map((name) => thrown(`${name}.js`, 1, `Cannot read '${name}' of null`)),
    ],
    [
      'two missing modules',
      ['left', 'pad'].map((name) => diagnostic('a.ts', name.length, `Cannot find module '${name}'`)),
    ],
    [
      'two statuses',
      [404, 503].map((status) => thrown(`${status}.js`, 1, `Request ended with status ${status}`)),
    ],
    [
      'other words raised from one line',
      ["'a' is not a number", "'a' does not exist"].map((message) => thrown('a.py', 1, message)),
    ],
    [
      'a text and a number compared by one helper',
      ['Expected "done", received ""', 'Expected 1, received 0'].map((message) =>
        assertion('run.js', 1, message),
      ),
    ],
    [
      'values of one word',
      [assertion('a.py', 1, "assert 'open' == 'closed'"), assertion('b.py', 1, "assert 'closed' == 'open'")],
    ],
    [
      'other numbers in texts that go on alike',
      ['apples', 'users'].map((name) =>
        assertion(`${name}.py`, 1, `assert '1 of ${name}' == '2 of ${name}'`),
      ),
    ],
    [
      'an exception that only the source of the tests names',
      ['a.py', 'b.py'].map((file) =>
        assertion(file, 1, 'assert 1 == 0', { evidence: [`mock.side_effect = ${CAUGHT}`] }),
      ),
    ],
    [
      'a new place of an old failure',
      [failure({ onBase: 'also-fails' }), failure({ line: 9, onBase: 'new' })],
    ],
  ])('%s', (_, failures) => expect(countCauses(failures)).toBe(failures.length))
})

test('two bugs that fail like assertions in one file are not chained together, also once evidence is gone', () => {
  const swapped = (file, line, got, wanted) =>
    assertion(file, line, `assert '${got} in ${file}' == '${wanted} in ${file}'`)
  const caught = (file, line) =>
    assertion(file, line, "assert '' == 'yes'", {
      evidence: [`E    +  where '' = <Result ${CAUGHT}>.output`],
    })
  const failures = [
    ...[swapped('a.py', 1, 'usage', 'Usage'), swapped('b.py', 1, 'usage', 'Usage')],
    ...[swapped('a.py', 2, 'Display', 'Show'), swapped('c.py', 2, 'Display', 'Show')],
    ...[caught('a.py', 3), caught('d.py', 3)],
  ]
  const linesByCause = (all) => groupByCause(all).map((cause) => cause.map(({ line }) => line))
  const once = reportOf([log(failures)]).failures
  const again = reportOf([log(once.map((each) => ({ ...each, evidence: [] })))]).failures
  for (const all of [once, again]) expect(linesByCause(all).map(String)).toEqual(['1,1', '2,2', '3,3'])
})

describe('the text form', () => {
  const many = Array.from({ length: 30 }, (_, i) => assertion('a.js', i + 1, `expected ${i}, got 99`))

  test('has one line for each cause, and the report keeps every failure', () => {
    const report = reportOf([log([...many, thrown('b.js', 7, 'socket hang up')])])
    expect(opening(report)).toEqual([
      '🚨 [FAIL: a.js:1] AssertionError: expected 0, got 99 (test: a.js case 1) [×30]',
      '🚨 [FAIL: b.js:7] TypeError: socket hang up (test: b.js 7)',
    ])
    expect(failLines(report)).toBe(opening(report).join('\n'))
    expect(report.failures.slice(0, 3).map(({ line, count }) => [line, count])).toEqual([
      [1, 1],
      [7, 1],
      [2, 1],
    ])
    expect([report.failures.length, report.failuresShown]).toEqual([31, 2])
  })

  test('counts a test once, whatever values each leg gave it', () => {
    const legs = [1, 2, 3].map((n) =>
      log([assertion('a.js', 1, `expected 0, got ${n}`)], { name: `leg ${n}` }),
    )
    expect(opening(reportOf(legs))).toEqual([
      '🚨 [FAIL: a.js:1] AssertionError: expected 0, got 1 (test: a.js case 1)',
    ])
  })

  test('among failed assertions, the cause behind most tests leads; it never passes a root cause', () => {
    const lone = assertion('z.js', 1, 'assert False')
    expect(reportOf([log([lone, ...many])]).failures[0].file).toBe('a.js')
    const root = failure({ file: 'z.js', type: 'SyntaxError', tests: ['loads'] })
    expect(reportOf([log([root, ...many])]).failures[0].file).toBe('z.js')
  })

  test('gives marks and what to do below the FAIL line', () => {
    const fields = {
      onBase: 'new',
      changed: [{ file: 'lib/x.js', line: 2 }],
      reproduce: 'npx eslint .',
      remedy: 'npx eslint --fix .',
    }
    const failures = [
      failure({ message: 'old', onBase: 'also-fails' }),
      failure({ message: 'untouched' }),
      failure(fields),
      failure({ line: 8 }),
    ]
    const drift = [{ name: 'eslint', before: '9.0.0', after: '9.1.0' }]
    expect(opening(reportOf([log(failures, { drift, flakyTests: ['x › y'] })]))).toEqual([
      '🚨 [FAIL: src/a.js:4] TypeError: boom [×2]',
      '   new; changed: lib/x.js:2',
      '   also at src/a.js:8',
      '   usual fix: npx eslint --fix .',
      '   reproduce: npx eslint .',
      '🚨 [FAIL: src/a.js:4] TypeError: untouched',
      '🚨 [FAIL: src/a.js:4] TypeError: old',
      '   also fails on main',
      'failed, then passed: x › y',
      'since the last pass: eslint 9.0.0 → 9.1.0',
    ])
  })

  test('under a small budget, causes come before their details, and a command is never cut', () => {
    const reproduce = `npx jest -t '${'long name '.repeat(60)}'`
    const failures = NAMES.slice(0, 3).map((name) =>
      failure({ file: name, type: name, message: 'word '.repeat(50), reproduce }),
    )
    const report = reportOf([log(failures)], 500)
    expect(opening(report).map((line) => line.slice(0, 8))).toEqual(Array(3).fill('🚨 [FAIL'))
    expect(estimateTokens(report.digest)).toBeLessThanOrEqual(500)
  })

  test('a line that is cut keeps the difference of its two values', () => {
    const shared = 'abcdefghij'.repeat(17)
    const line = failLine(assertion('a.js', 1, `expected "${shared}; Path=/", got "${shared}; Path=/x"`))
    expect(line).toMatch(/expected "abc.*….*Path=\/", got "abc.*….*Path=\/x" \(test: /)
  })
})

describe('advice', () => {
  const [old, network, flaky] = [{ onBase: 'also-fails' }, { transient: true }, { flaky: true }]
  const marked = (marks) =>
    marks.map((fields, index) => failure({ type: `T${index}`, message: `m${index}`, ...fields }))

  test.each([
    [[], null],
    [[{}], 'fix'],
    [[old], 'unrelated'],
    [[network], 'rerun'],
    [[old, flaky], 'rerun'],
    [[old, network, { onBase: 'new' }], 'fix'],
    [[{ ...old, confidence: 'wrapper' }], 'fix'],
    [[{ ...old, confidence: 'guess' }], 'fix'],
    [[{ flakedBefore: 'https://github.example/run' }], 'fix'],
  ])('for %j is %s', (marks, advice) => expect(reportOf([log(marked(marks))]).advice).toBe(advice))

  test.each([
    ['a leg where it has none', [log([failure(old)]), log([failure()])]],
    ['failures that were not kept', [log([failure(old)], { failuresOmitted: 1 })]],
    ['a log that was not read', [log([failure(network)]), log([], { unreadable: 'it has expired' })]],
  ])('an excuse does not cover %s', (_, logs) => expect(reportOf(logs).advice).toBe('fix'))

  test.each([
    ['failure', 'fix'],
    ['timed-out', 'fix'],
    ['unknown', null],
    ['success', null],
  ])('a lone unread log with the outcome %s gets %s', (outcome, advice) => {
    expect(reportOf([log([], { outcome, unreadable: 'it has expired' })]).advice).toBe(advice)
  })

  test('a network fault stays above a guess that followed it, but not above a failed test', () => {
    const first = (other) => reportOf([log(marked([network, other]))]).failures[0].transient
    expect([first({ confidence: 'guess' }), first({})]).toEqual([true, false])
  })
})
