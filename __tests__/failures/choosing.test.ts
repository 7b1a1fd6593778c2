// Which of several lines is named as the cause. The logs are made up, each to show one kind of choice.
import { describe, expect, test } from '@jest/globals'
import { CONTESTS, REFUSED_PUSH } from '../support/contests.js'
import { find, fixture, jestFailure, linesOf, step, typeError } from './find.js'

const first = async (log, options = {}) => (await linesOf(log, options))[0]

test.each([
  ['a push that worked at the second try', [REFUSED_PUSH, '   1a2b3c4..5d6e7f8  main -> main']],
  [
    'a resolved conflict',
    ['CONFLICT (content): Merge conflict in a.md', 'Automatic merge failed; fix it.', '[main 1a2b3c4] Merge'],
  ],
  ['a count of no errors in German', ['Fehler: 0']],
  ["Jest's notice of an open handle", fixture('jest-open-handle').log],
])('with no exit code, %s is no failure', async (_, log) => {
  expect(await linesOf(log, { exitCode: null })).toEqual([])
})

describe('the cause wins over', () => {
  test.each(CONTESTS)('%s', async (_, log, cause) => {
    expect((await first(log)).replace(/^\[FAIL.*?\] (?:Exit code 1\. Last output: )?/, '')).toBe(cause)
  })

  test("a bot's closing sentence", async () => {
    const output = [
      'updater | 2026/01/05 10:00:00 ERROR <job_1> No manifest found in /web',
      '  proxy | 2026/01/05 10:00:00 [008] POST /update_jobs/1/record_update_job_error',
      "Dependabot encountered '1' error(s) during execution, please check the logs for more details.",
      '+---------------------------+',
      '| dependency_file_not_found |',
      '+---------------------------+',
      '##[error]Dependabot encountered an error performing the update',
    ]
    expect(await linesOf(step(['github/dependabot-action@main'], output))).toEqual([
      '[FAIL] dependency_file_not_found: No manifest found in /web',
    ])
  })
})

test('a full disk comes before the errors that it causes', async () => {
  const log = [
    typeError('a.ts', 1),
    typeError('b.ts', 1, 'Could not write file.'),
    '[ERROR] Failed to execute goal a:b on project c: No space left on device',
  ]
  expect((await find(log)).failures.map(({ file }) => file)).toEqual([null, 'a.ts'])
})

test('a failed command that gives its reason is no mere wrapper', async () => {
  const trace = [
    'GitException: Command "git fetch" returned status code 128:',
    'stderr: fatal: the server returned error: 503',
    '\tat a.Git.run(Git.java:3)',
  ]
  expect(await first(["ERROR: Error cloning 'origin'", trace, "ERROR: Error cloning 'origin'"])).toContain(
    '503',
  )
})

test('a failed test comes before the crash of the script that ran it', async () => {
  const crash = [
    'Traceback (most recent call last):',
    '  File "run.py", line 9, in main',
    "UnicodeEncodeError: can't encode",
  ]
  const log = ['cache.cc(15): FAILED:', '  REQUIRE( hits == 1 )', '', 'test cases: 1 | 1 failed', crash]
  expect((await find(log)).failures.map(({ file }) => file)).toEqual(['cache.cc', 'run.py'])
})

test('tests that had all run come before the hang that followed them', async () => {
  const log = [
    jestFailure('pays', 'Error: declined', 'pay.js'),
    'Tests:       1 failed, 1 total',
    'Jest did not exit',
  ]
  const { failures } = await find(log, { outcome: 'timed-out', exitCode: 124 })
  expect(failures.map(({ confidence }) => confidence)).toEqual(['reported', 'wrapper'])
})

test('a silent failure quotes its last output but for the footer', async () => {
  const log = ['3 packages in the tree', 'Done in 2s', 'See https://example.com/docs']
  expect(await linesOf(log)).toEqual(['[FAIL] Exit code 1. Last output: 3 packages in the tree'])
})

test('a long quoted command does not push its reason out of the line', async () => {
  const command = `/opt/tool/bin/tool ${'--flag=value '.repeat(25)}`
  const error = `##[error]Error while running "${command}". Exit code was 32 and last log line was: could not find any code`
  expect(await first(step(['acme/scan@v1'], [error]))).toMatch(/could not find any code$/)
})

test("a message does not run on into the runner's clean-up", async () => {
  const log = [step(['acme/labels@v1'], ['##[error]One label is required. Found:']), 'Post job cleanup.']
  expect(await first(log)).not.toContain('cleanup')
})

test('a failed test in a list is not excused by the passed ones after it', async () => {
  const log = ['cursors/add    OK', 'cursors/trim    FAIL', 'cursors/drop    OK', 'make: *** [test] Error 1']
  expect(await linesOf(log)).toEqual(['[FAIL] cursors/trim FAIL'])
})

test('a wrapper stands if nothing inside says more', async () => {
  const log = step(['acme/tool@v1'], ['Building', "##[error]The process '/bin/tool' failed with exit code 1"])
  expect(await first(log)).toContain("The process '/bin/tool' failed")
})

test('a hang is not put down to a test that passed', async () => {
  expect(await linesOf(['  cart', '    ✔ adds an item'], { outcome: 'timed-out', exitCode: 124 })).toEqual([
    '[FAIL] Timed out, after the last test that it printed had passed',
  ])
})

test.each([
  ['=== RUN   TestAdds', '--- PASS: TestAdds (0.00s)', '=== RUN   TestHang'],
  ['=== RUN   TestAdds', '=== PAUSE TestAdds', '=== CONT  TestAdds'],
  ['[ RUN      ] Ring.Wraps', '[       OK ] Ring.Wraps (0 ms)', '[ RUN      ] Ring.Overflow'],
  ['=== RUN   TestPays', '    cart_test.go:12: later', '--- SKIP: TestPays (0.00s)'],
])('a test that only started, or was skipped, has not passed: %s, %s, %s', async (...log) => {
  expect(await linesOf(log, { outcome: 'timed-out', exitCode: 124 })).toEqual([
    `[FAIL] Timed out. Last output: ${log.at(-1).replace(/ +/g, ' ')}`,
  ])
})

test('a diff names its check and its file', async () => {
  const diff = [
    'diff --git a/web/app.css b/web/app.css',
    'index 1..2 100644',
    '--- a/web/app.css',
    '+++ b/web/app.css',
    '@@ -7,2 +7,2 @@',
    ' a {',
    '-color:red',
    '+color: red',
  ]
  expect(await linesOf(step(['npm run format -- --token hunter2'], diff, 1))).toEqual([
    '[FAIL: web/app.css:8] `npm run format` found a change: -color:red +color: red',
  ])
})

describe('a step is not the cause', () => {
  const real = step(['tsc'], [typeError('b.ts', 2, 'No.')], 2)

  test('if it is a script that ends in an annotation but no exit code', async () => {
    expect(await linesOf([step(['lint || true'], [`##[error]${typeError('a.ts', 1)}`]), real])).toEqual([
      '[FAIL: b.ts:2] TS2304: No.',
    ])
  })

  test('if the job went on to set up tools after it', async () => {
    const log = [step(['lint'], [typeError('a.ts', 1)], 1), step(['actions/setup-node@v6'], []), real]
    expect(await linesOf(log)).toEqual(['[FAIL: b.ts:2] TS2304: No.'])
  })

  test.each([
    [
      'Jenkins',
      ['[app] $ /bin/sh -xe /tmp/jenkins123.sh'],
      [
        "Build step 'Execute shell' marked build as failure",
        'ERROR: No test report files were found',
        'Finished: FAILURE',
      ],
    ],
    [
      'GitLab',
      ['Executing "step_script" stage of the job script'],
      ['Uploading artifacts for failed job', 'ERROR: No files to upload', 'ERROR: Job failed: exit code 1'],
    ],
    [
      'Azure',
      ['##[section]Starting: Build'],
      ["##[error]Bash exited with code '1'.", '##[section]Starting: Publish', 'error: no files were found'],
    ],
  ])("if it is %s's clean-up", async (_, before, after) => {
    expect(await linesOf([before, 'error: the lock is stale', after])).toEqual(['[FAIL] the lock is stale'])
  })
})

test("a tool's error is not the heading of the traceback that passes it on", async () => {
  const log = [
    "error: pathspec 'x' did not match any file(s) known to git",
    'Traceback (most recent call last):',
    '  File "release.py", line 2, in <module>',
    "subprocess.CalledProcessError: Command '['git', 'checkout', 'x']' returned non-zero exit status 1.",
  ]
  expect(await first(log)).toContain("pathspec 'x' did not match")
})

describe('a baseline', () => {
  test('promotes nothing', async () => {
    const log = ['Fetching plugin foo', 'Tests run: 10, Failures: 2, Errors: 0']
    expect(await linesOf(log, { baseline: ['Tests run: 10, Failures: 0, Errors: 0'] })).toEqual(
      await linesOf(log),
    )
  })

  test('does not hide a status that turned bad', async () => {
    const log = (status) => [`GET /health returned status ${status}`, 'Stopping server']
    expect(await first(log(503), { baseline: log(200) })).toContain('status 503')
  })

  const noise = (port) => `error: could not connect to the metrics server on port ${port}: connection refused`

  test('demotes what the passing run printed too, numbers aside', async () => {
    const log = ['the schema is out of date', noise(4100)]
    expect(await first(log)).toContain('metrics server')
    expect(await linesOf(log, { baseline: [noise(4200)] })).toEqual(['[FAIL] the schema is out of date'])
  })

  test("leaves a tool's own report standing, after what is new", async () => {
    const log = [typeError('a.ts', 1), 'error: the schema is out of date']
    const { failures } = await find(log, { baseline: [typeError('a.ts', 9)] })
    expect(failures.map(({ message }) => message)).toEqual([
      'the schema is out of date',
      "Cannot find name 'total'.",
    ])
  })

  test('does not demote a failed test for a line that passing tests print', async () => {
    const log = [jestFailure('pays', 'Error: declined', 'pay.js'), noise(1)]
    expect(await linesOf(log, { baseline: ['    Error: declined'] })).toEqual(await linesOf(log))
  })
})

test.each(['no space left on device', 'No space left on device'])(
  '"%s" above a compiler error is a failure too',
  async (reason) => {
    expect(await linesOf([`write /tmp/gen.ts: ${reason}`, typeError('a.ts', 1)])).toEqual([
      `[FAIL] write /tmp/gen.ts: ${reason}`,
      "[FAIL: a.ts:1] TS2304: Cannot find name 'total'.",
    ])
  },
)

describe('the alternative', () => {
  const alternativeIn = async (log) => (await find(log)).failures[0].alternative
  const [RIVAL, WINNER] = ['The signing key is missing', 'error: the upload was refused']

  test('is the runner-up of a close guess', async () => {
    const [{ message, alternative }] = (await find([RIVAL, WINNER])).failures
    expect([message, alternative.message].sort()).toEqual([RIVAL, 'the upload was refused'])
  })

  test.each([
    ['a tool reported the failure', [RIVAL, typeError('a.ts', 1)]],
    ['the guess won by far', ['Packing 3 files', WINNER]],
    ['the runner-up only passes the failure on', [WINNER, 'error: command failed with exit code 1']],
    ['the runner-up quotes the guess', [WINNER, 'error: cannot release: the upload was refused']],
  ])('is null if %s', async (_, log) => expect(await alternativeIn(log)).toBeNull())
})

test('a missing command is the cause if the exit code is 127, whatever error stands above it', async () => {
  const log = ['error: the cache could not be read: 503', 'bash: line 1: deploy: command not found']
  expect(await linesOf(log, { exitCode: 127 })).toEqual(['[FAIL] deploy: command not found'])
})

test('the one new line comes before a report that the passing run printed too', async () => {
  const baseline = [typeError('a.ts', 1), 'done']
  expect(await first([baseline, 'The changelog has no entry, which is required'], { baseline })).toContain(
    'changelog',
  )
})

test("a program's error that execSync quotes is one failure, at the script's line", async () => {
  const error = 'fatal: not a git repository (or any of the parent directories): .git'
  const thrown = ['Error: Command failed: git describe', error, '', '    at Object.<anonymous> (tag.js:1:26)']
  expect(await linesOf([error, 'node:child_process:966', '    throw err;', '    ^', '', thrown])).toEqual([
    `[FAIL: tag.js:1] ${error}`,
  ])
})
