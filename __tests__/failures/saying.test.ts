import { describe, expect, test } from '@jest/globals'
import { InputError } from '../../src/errors.js'
import { compilePatterns } from '../../src/failures/patterns.js'
import { chatter } from '../support/logs.js'
import { find, fixture, jestFailure, linesOf, typeError, WORKSPACE } from './find.js'

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).flat()

test.each([
  ['ERROR: 2 dead links found', ['[FAIL] 2 dead links found']],
  ['Stale files\n- a\n- b', ['[FAIL] Stale files: - a - b']],
  ['Rebuilt\n- a\n- b', ['[FAIL] Exit code 1. Last output: Rebuilt - a - b']],
])('says what it can of a run that only sums up: %j', async (log, lines) => {
  expect(await linesOf([log])).toEqual(lines)
})

test('takes a closing count of errors for a failure when the exit status is unknown', async () => {
  const log = ['[✖] docs/gone.md', 'ERROR: 1 dead link found!']
  expect(await linesOf(log, { exitCode: null })).toEqual(['[FAIL] docs/gone.md'])
})

describe('grouping', () => {
  test("a syntax error stands for the compiler's other errors on its line", async () => {
    const syntax = "a.ts(1,9): error TS1005: ',' expected."
    const log = [syntax, typeError('a.ts', 1), typeError('a.ts', 2), typeError('a.ts', 2, 'No overload.')]
    expect((await find(log)).failures.map(({ line }) => line)).toEqual([1, 2, 2])
  })

  test('one cause behind 200 tests is one line with their names', async () => {
    const { lines, failures } = await find(
      many(200, (n) => jestFailure(`row ${n}`, 'Error: no database', 'src/db.js:2')),
    )
    expect(lines).toEqual(['[FAIL: src/db.js:2] Error: no database (test: row 1) [×200]'])
    expect(failures[0].tests).toEqual(many(200, (n) => `row ${n}`))
  })

  test('different messages come before further places of one', async () => {
    const { failures } = await find([many(50, (n) => typeError('a.ts', n)), typeError('b.ts', 1, 'Other.')])
    expect(failures.slice(0, 3).map(({ file, line }) => `${file}:${line}`)).toEqual([
      'a.ts:1',
      'b.ts:1',
      'a.ts:2',
    ])
    expect(new Set(failures.map(({ fingerprint }) => fingerprint)).size).toBe(2)
  })

  test('a module that does not load comes before failed assertions', async () => {
    const log = [
      jestFailure('a', 'Error: wrong', 'a.js:1'),
      jestFailure('b', 'SyntaxError: Unexpected token', 'b.js:1'),
    ]
    expect((await find(log)).failures.map(({ file }) => file)).toEqual(['b.js', 'a.js'])
  })

  test('1,000 distinct failures are kept and the rest counted', async () => {
    const { failures, failuresOmitted } = await find(many(5000, (n) => typeError('a.ts', n, `No x${n}.`)))
    expect([failures.length, failuresOmitted]).toEqual([1000, 4000])
  })

  test.each([
    ['copies', () => typeError('a.ts', 1)],
    ['places of one message', (n) => typeError('a.ts', n)],
    ['weak findings', (n) => `./ci.sh: line ${n}: tool${n}: command not found`],
  ])('5,000 %s do not crowd out another failure', async (_, make) => {
    const lines = await linesOf([many(5000, make), typeError('b.ts', 1, 'Other.')])
    expect(lines.slice(0, 2)).toContain('[FAIL: b.ts:1] TS2304: Other.')
  })

  test.each([
    [
      'Maven',
      [
        '[ERROR] shop.CartTest.adds -- Time elapsed: 0.1 s <<< FAILURE!',
        'java.lang.AssertionError: no',
        '\tat shop.CartTest.adds(CartTest.java:9)',
        '[WARNING] Flakes: ',
        '[WARNING] shop.CartTest.adds',
        '[INFO]   Run 2: PASS',
      ],
    ],
    [
      'gotestsum',
      [
        '--- FAIL: TestAdds (0.00s)',
        '    cart_test.go:9: want 2',
        'PASS shop/cart.TestAdds (re-run 1) (0.00s)',
      ],
    ],
  ])('a test that %s reran with success is no failure', async (_, log) => {
    expect(await linesOf([log, typeError('a.ts', 1)])).toEqual([
      "[FAIL: a.ts:1] TS2304: Cannot find name 'total'.",
    ])
  })

  test('what a passing test run printed is no failure', async () => {
    const log = [
      'running 1 test',
      'sample.c:1:2: error: expected here',
      'test result: ok. 1 passed; 0 failed;',
    ]
    expect(await linesOf(log, { exitCode: null })).toEqual([])
  })
})

describe('verdicts', () => {
  const { log, run, lines } = fixture('tsc-pretty')

  test('the exit status decides', async () => {
    expect(await linesOf(log, { ...run, outcome: 'success', exitCode: 0 })).toEqual([])
    expect(await linesOf(log, { ...run, exitCode: null })).toEqual(lines)
  })

  test('a cancelled run keeps what failed before, and nothing is invented', async () => {
    const cancelled = { outcome: 'cancelled', exitCode: 130 }
    expect(await linesOf(log, { ...run, ...cancelled })).toEqual(lines)
    expect(await linesOf(['error: retrying soon'], cancelled)).toEqual([])
  })

  test('a timeout comes first', async () => {
    expect(await linesOf([typeError('a.ts', 1), 'waiting'], { outcome: 'timed-out', exitCode: 124 })).toEqual(
      ['[FAIL] Timed out. Last output: waiting', "[FAIL: a.ts:1] TS2304: Cannot find name 'total'."],
    )
  })

  test.each([
    [137, 'Killed by SIGKILL, most likely out of memory (exit code 137)'],
    [139, 'Segmentation fault (exit code 139)'],
    [127, 'Command not found (exit code 127)'],
    [3, 'Exit code 3'],
  ])('exit code %i is said in words', async (exitCode, words) => {
    expect(await linesOf(['linking'], { exitCode })).toEqual([`[FAIL] ${words}. Last output: linking`])
    expect(await linesOf('', { exitCode })).toEqual([`[FAIL] ${words}, with no output`])
  })

  test('a line that was masked whole is not called no output', async () => {
    expect(await linesOf(['***'], { exitCode: 1 })).toEqual(['[FAIL] Exit code 1. Last output: ***'])
  })

  test('an error that a program logged long before it failed is not blamed', async () => {
    const logged = ['TypeError: cache miss', '    at load (src/cache.js:3:1)']
    expect(await linesOf([logged, chatter(300), 'checking'])).toEqual([
      '[FAIL] Exit code 1. Last output: checking',
    ])
  })

  test('an error that a script says it carries on from is not blamed', async () => {
    const log = ["ls: cannot access '.cache': No such file or directory", 'no cache, continuing', 'Verifying']
    expect(await linesOf(log)).toEqual(['[FAIL] Exit code 1. Last output: Verifying'])
  })

  test('a host and its port are no location', async () => {
    const log = ['error: https://shop.co/ is down: cannot connect to shop.co:443']
    expect((await find(log)).failures).toMatchObject([{ file: null }])
  })

  test('a failed test that names no place says more than the last output', async () => {
    const log = ['✗ adds tax', '    expected 12, got 10', chatter(300), 'Wrote report']
    expect(await linesOf(log)).toEqual(['[FAIL] adds tax: expected 12, got 10'])
  })

  test('a wrapper shows only if nothing better does', async () => {
    const wrapper = 'make: *** [all] Error 2'
    expect(await linesOf(['linking', wrapper])).toEqual([`[FAIL] ${wrapper}. Last output: linking`])
    expect(await linesOf(['error: disk is full', wrapper])).toEqual(['[FAIL] disk is full'])
  })
})

describe('fingerprints', () => {
  const of = async (message, frame = 'src/a.js:4') =>
    (await find(jestFailure('a', `Error: ${message}`, frame))).failures[0].fingerprint

  test.each([
    ['gave up after 1.52s', 'gave up after 980ms'],
    ['bad object at 0x7faa958f00e0', 'bad object at 0x55d0c0ffee10'],
    ['cannot read /tmp/pytest-12/a1b2/data.csv', 'cannot read /tmp/pytest-98/zz/data.csv'],
    ['cannot read C:\\Users\\ci\\AppData\\Local\\Temp\\x1\\a', 'cannot read /var/folders/ab/T/y2/a'],
    [`no export in ${WORKSPACE}/src/b.js:10:2`, 'no export in D:\\a\\app\\app\\src\\b.js:14:2'],
    ['refused 127.0.0.1:45401', 'refused 127.0.0.1:39112'],
  ])('%s is %s', async (a, b) => {
    expect(await of(a)).toBe(await of(b, 'src\\a.js:19'))
  })

  test('tell causes apart', async () => {
    const all = [
      of('Expected 200, received 500'),
      of('Expected 200, received 404'),
      of('Expected 200, received 404', 'b.js:4'),
    ]
    expect(new Set(await Promise.all(all)).size).toBe(3)
  })
})

describe('evidence', () => {
  test('is the telling part of a report, which was announced while it could be read', async () => {
    const { log, run } = fixture('jest-retry')
    const announced = []
    const onBlock = (block, window) => announced.push({ ...block, text: window.text(block.from) })
    const { failures, candidates } = await find(
      `${chatter(3000).join('\n')}\n${log}${chatter(3000).join('\n')}`,
      { ...run, onBlock },
    )
    expect(failures[0].evidence.map((line) => line.trim().slice(0, 13))).toEqual([
      'expect(receiv',
      'Expected: 201',
      'Received: 404',
      '> 2 |   expec',
      'at Object.toB',
      '…',
    ])
    expect(announced).toEqual(candidates[0].blocks.map((block) => ({ ...block, text: expect.any(String) })))
  })

  test("has the real error where a helper's assertion only checks an exit code", async () => {
    const { failures } = await find([
      '_________ test_sync _________',
      'tests/support.py:12: in run',
      'E   AssertionError: the tool exited with code 1',
      '--------- Captured stderr call ---------',
      chatter(400),
      'ERROR: the mirror answered 502',
      chatter(5),
    ])
    expect(failures[0].message).toContain('the mirror answered 502')
    expect(failures[0].evidence).toContain('ERROR: the mirror answered 502')
  })
})

describe("users' patterns", () => {
  const patterns = ['^GRUMBLE (?<type>\\w+) @(?<file>\\S+)#(?P<line>\\d+) (?<message>.+)', '', 'KAPUT']

  test('give a located failure, through a task prefix', async () => {
    const log = ['rules:check: GRUMBLE R12 @a.cfg#7 too cold', 'it is KAPUT']
    expect(await linesOf(log, { patterns, files: ['conf/a.cfg'], exitCode: null })).toEqual([
      '[FAIL: conf/a.cfg:7] R12: too cold',
      '[FAIL] it is KAPUT',
    ])
  })

  test("see a line's first 2,000 characters", async () => {
    expect(await linesOf([`${'x '.repeat(1000)}KAPUT`], { patterns, exitCode: null })).toEqual([])
  })

  test.each([
    ['(', /cannot be used/],
    ['a*', /empty line/],
    ['(?<path>\\S+) bad', /Name the groups/],
  ])('%s is refused', (source, reason) => {
    expect(() => compilePatterns([source])).toThrow(InputError)
    expect(() => compilePatterns([source])).toThrow(reason)
  })
})

describe('what only looks mild', () => {
  test('an error behind a warning sign is the cause', async () => {
    expect(await linesOf(['⚠️ Deploy failed: bucket not found', 'Cleaning up'])).toEqual([
      '[FAIL] ⚠️ Deploy failed: bucket not found',
    ])
  })

  test.each(['notice/a.rb', 'style/a.rb', 'info.rb'])('%s is a path, not a level', async (path) => {
    const log = [`${path}:3: line is too long`, 'src/app.rb:9: unused variable foo']
    expect(await linesOf(log, { files: [path, 'src/app.rb'] })).toEqual([
      `[FAIL: ${path}:3] line is too long`,
      '[FAIL: src/app.rb:9] unused variable foo',
    ])
  })
})

describe('the telling words', () => {
  test.each([
    ['on the next line', ['send_mail failed', 'Reason: mailbox full'], 'send_mail failed: mailbox full'],
    [
      "in a server's reply",
      ['Upload was refused', '{', '  code: 7,', "  message: 'quota used up',", '}'],
      'Upload was refused: quota used up',
    ],
    [
      'in a JSON log record',
      ['{"level":50,"msg":"load failed","error":"price is null"}', '{"level":30,"msg":"rolled back"}'],
      'load failed: price is null',
    ],
    [
      "behind glog's header",
      ['E0105 10:00:00.123456   4711 cache.go:265] the server has refused the token'],
      'the server has refused the token',
    ],
  ])('%s are kept', async (_, log, message) => {
    expect(await linesOf(log)).toEqual([`[FAIL] ${message}`])
  })

  test('at the end of a long chain of causes are kept', async () => {
    const chain = `cannot publish: ${'cannot copy the layer to the mirror: '.repeat(12)}the quota is used up`
    const [line] = await linesOf([typeError('a.ts', 1, chain)])
    expect(line).toMatch(/^\[FAIL: a.ts:1\] TS2304: cannot publish: .* … .*: the quota is used up$/)
  })

  test("on the lines below Maven's closing error are kept", async () => {
    const log = [
      '[ERROR] Failed to execute goal on project shop: Could not resolve dependencies for project a:shop:jar:1',
      '[ERROR] dependency: a:tax:jar:2 (compile)',
      '[ERROR] -> [Help 1]',
    ]
    expect(await linesOf(log)).toEqual([
      '[FAIL] Could not resolve dependencies for project a:shop:jar:1 dependency: a:tax:jar:2 (compile)',
    ])
  })

  test('are those of the first exception if only a library failed while handling it', async () => {
    const traceback = (file, raised) => [
      'Traceback (most recent call last):',
      `  File "${file}", line 3, in f`,
      raised,
    ]
    const log = (second) => [
      traceback('shop/tax.py', "KeyError: 'rate'"),
      ['', 'During handling of the above exception, another exception occurred:', ''],
      traceback(second, 'TypeError: cannot pickle'),
    ]
    expect(await linesOf(log('/usr/lib/python3.12/pickle.py'))).toEqual([
      "[FAIL: shop/tax.py:3] KeyError: 'rate'",
    ])
    expect(await linesOf(log('shop/cart.py'))).toEqual(['[FAIL: shop/cart.py:3] TypeError: cannot pickle'])
  })

  test("are read behind fastlane's clock and xcpretty's cross", async () => {
    expect(
      await linesOf([`[10:00:00]: ▸ ❌  ${WORKSPACE}/App/Cart.swift:4:9: cannot find 'tax' in scope`]),
    ).toEqual(["[FAIL: App/Cart.swift:4] cannot find 'tax' in scope"])
  })
})

test('a flaky Playwright test is no failure even if a step of it failed', async () => {
  const title = '[chromium] › cart.spec.ts:3:5 › pays'
  const log = [
    `  1) ${title} › opens the till ───`,
    '',
    '    Error: no till',
    '',
    '  1 flaky',
    `    ${title} ───`,
  ]
  expect(await linesOf(log, { exitCode: null })).toEqual([])
})

test("a linker's words are no failure where a program only quotes them", async () => {
  expect(await linesOf(["Caught: undefined reference to 'total'"], { exitCode: null })).toEqual([])
})

test.each([
  [
    'numbered causes',
    ['Error: cannot sync', '', 'Caused by:', '    0: request failed', '    1: connect ETIMEDOUT'],
    'connect ETIMEDOUT (causing: cannot sync)',
  ],
  [
    "npm's code",
    ['npm error code EACCES', "npm error EACCES: permission denied, mkdir '/opt/tax'"],
    "EACCES: permission denied, mkdir '/opt/tax'",
  ],
  [
    "Playwright's call log",
    [
      '  1) a.spec.ts:1:1 › pays',
      '',
      '    Error: expect(page).toPass() failed',
      '',
      '    Call log:',
      '    - waiting',
    ],
    'AssertionError: toPass failed',
  ],
  [
    'a cause without a message',
    ['CartTest > sums() FAILED', '    shop.CartException: no total', '    Caused by: java.io.IOException'],
    'IOException (causing: no total)',
  ],
  [
    "Mockito's calls",
    [
      'CartTest > sums() FAILED',
      '    org.mockito.exceptions.verification.NeverWantedButInvoked:',
      '    till.open();',
      '    -> at shop.Cart.sum(Cart.java:4)',
    ],
    'NeverWantedButInvoked: till.open();',
  ],
  [
    "npm's topic",
    ['npm error code ENEEDAUTH', 'npm error need auth This command requires you to be logged in.'],
    'ENEEDAUTH: This command requires you to be logged in.',
  ],
  [
    "npm's heading for a conflict",
    [
      ['npm error code ERESOLVE', 'npm error ERESOLVE could not resolve', 'npm error'],
      ['npm error Could not resolve dependency:', 'npm error peer tax@"^2" from cart@1.0.0'],
    ],
    'ERESOLVE: Could not resolve dependency: peer tax@"^2" from cart@1.0.0',
  ],
  [
    "mocha's advice after a timeout",
    [
      ['  1 failing', '', '  1) pays:'],
      '     Error: Timeout of 9ms exceeded. For async tests and hooks, ensure "done()" is called; if returning a Promise, ensure it resolves.',
    ],
    'Error: Timeout of 9ms exceeded',
  ],
  [
    'an object that RSpec prints whole',
    [
      ['Failures:', '', '  1) Cart pays', '     Failure/Error: expect(cart).to be_paid'],
      `       expected \`#<Cart:0x01 @rows=[${'"tea", '.repeat(40)}]>.paid?\` to be truthy, got false`,
    ],
    'expect(cart).to be_paid: expected `#<Cart:0x01 …>.paid?` to be truthy, got false',
  ],
  [
    'what an exception led to in Jenkins',
    [
      ['java.io.IOException: the lock is held', '\tat shop.Lock.take(Lock.java:3)'],
      ['Caused: shop.CheckoutException: no checkout', '\tat shop.Job.run(Job.java:9)'],
    ],
    'IOException: the lock is held',
  ],
  [
    "svelte-check's later warning and its count",
    [
      ['src/Cart.svelte:2:5', "Error: Cannot find name 'total'. (ts)", ''],
      ['src/Till.svelte:1:8', 'Warn: Unused CSS selector ".row"', ''],
      'svelte-check found 1 error and 1 warning in 2 files',
    ],
    "Cannot find name 'total'. (ts)",
  ],
  [
    "Gherkin's steps",
    [
      ['  Scenario: a cart that does not exist', '    When I pay', '      KeyError: 0'],
      ['  Scenario: a missing price is refused', '    Then payment failed: invalid price, not found'],
    ],
    'KeyError: 0',
  ],
  [
    "Bun's timeout",
    ['(fail) pays [5000.10ms]', '  ^ this test timed out after 5000ms.'],
    'this test timed out after 5000ms.',
  ],
  [
    'a TAP test that has only a stack',
    [
      'not ok 1 pays',
      '  ---',
      '  stack: |-',
      '    TypeError: no price',
      '        at pay (src/a.js:3:1)',
      '  ...',
    ],
    'TypeError: no price',
  ],
])('%s: the reason is given with nothing around it', async (_, log, words) => {
  const [{ type, message }] = (await find(log)).failures
  expect([type, message].filter(Boolean).join(': ')).toBe(words)
})

test('asking npm whether a version exists is not why publishing it failed', async () => {
  const log = [
    ['npm error code E404', 'npm error 404 No match found for version 2.0.0', 'publishing'],
    ['npm error code E404', 'npm error 404 Not Found - PUT https://npm.example/shop'],
  ]
  expect(await linesOf(log)).toEqual(['[FAIL] E404: Not Found - PUT https://npm.example/shop'])
})

test("Maven's closing advice is never the cause", async () => {
  const log = [
    'javac: out of file handles',
    '[ERROR] Re-run Maven using the -X switch to enable full debug logging.',
    '[ERROR]   mvn <args> -rf :cart',
  ]
  expect((await find(log)).failures[0].message).not.toMatch(/^(?:mvn|Re-run)/)
})
