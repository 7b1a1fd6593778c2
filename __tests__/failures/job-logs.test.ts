import { describe, expect, test } from '@jest/globals'
import { CLOSING_BLOCK_END, CLOSING_BLOCK_START } from '../../src/failures/closing-block.js'
import { failLine } from '../../src/report/text.js'
import { digest } from '../../src/index.js'
import { find, fixtures, linesOf, step, typeError } from './find.js'

const CLEAN_UP = ['Post job cleanup.', 'error: could not remove the cache', 'Cleaning up orphan processes']
const UNKNOWN = { exitCode: null }

describe('a whole job', () => {
  test('is judged on its failing step, without the echoed script and the clean-up', async () => {
    const log = [
      step(['tsc || true'], [typeError('a.ts', 1)]),
      step(['./verify', 'echo "b.c:1:1: error: only echoed"'], ['verifying'], 3),
      CLEAN_UP,
    ]
    expect(await linesOf(log, UNKNOWN)).toEqual(['[FAIL] Exit code 3. Last output: verifying'])
  })

  test.each([[[]], [['##[endgroup]']]])(
    "reads a step's own group that is titled like a step: %j",
    async (end) => {
      const log = [
        step(['./ci.sh'], ['##[group]Run tests', 'checking', typeError('a.ts', 1), ...end], 2),
        CLEAN_UP,
      ]
      expect((await find(log, UNKNOWN)).failures).toMatchObject([{ file: 'a.ts', step: 'Run ./ci.sh' }])
    },
  )

  test('does not end where a script uses the words with which Jenkins begins its clean-up', async () => {
    const output = ['building', 'Archiving artifacts', typeError('a.ts', 1)]
    expect((await find(output)).failures).toMatchObject([{ file: 'a.ts' }])
    expect((await find([step(['make'], output, 2)])).failures).toMatchObject([
      { file: 'a.ts', step: 'Run make' },
    ])
    for (const jenkins of ['[app] $ /bin/sh -xe /tmp/jenkins1.sh', 'Running as SYSTEM']) {
      expect((await find([jenkins, typeError('b.ts', 1), output])).failures).toMatchObject([{ file: 'b.ts' }])
    }
  })

  test('has no failure if every step passed', async () => {
    expect(await linesOf([step(['tsc || true'], [typeError('a.ts', 1)]), CLEAN_UP], UNKNOWN)).toEqual([])
  })

  test('reports each failing step, but not one that only follows from the first', async () => {
    const log = [
      step(['a'], [`##[error]${typeError('a.ts', 1)}`], 2),
      step(['b'], [typeError('b.ts', 2, 'No.')], 2),
      step(['c'], [], 1),
    ]
    expect((await find(log)).failures.map(({ file }) => file)).toEqual(['a.ts', 'b.ts'])
  })

  test('takes an action to have failed if it says so of its program, and then tidies up', async () => {
    const output = [
      'sh: 1: Syntax error: end of file unexpected',
      "##[error]The process '/usr/bin/sh' failed with exit code 2",
      ...['##[group]Stop the emulator', 'stopping', 'stopped', '##[endgroup]'],
    ]
    const log = [step(['acme/emulator@v2'], output), step(['cat emulator.log'], ['no log was written'], 1)]
    expect((await find(log)).failures[0]).toMatchObject({ step: 'Run acme/emulator@v2', logLine: 5 })
  })

  test('gives each failure its own step', async () => {
    const log = [
      step(['acme/lint@v1'], ['##[error]Input required and not supplied: token']),
      step(['tsc'], [typeError('a.ts', 1)], 2),
      step(['tsc -p b'], [typeError('b.ts', 2, 'No.')], 2),
    ]
    expect((await find(log)).failures.map(({ step }) => step)).toEqual([
      'Run acme/lint@v1',
      'Run tsc',
      'Run tsc -p b',
    ])
  })

  describe('whose CI system names the failed steps', () => {
    const stamped = (second, lines) => lines.map((line) => `2026-01-01T00:00:${second}.5000000Z ${line}`)
    const log = [
      stamped(10, step(['tsc -p optional'], [typeError('a.ts', 1)], 2)),
      stamped(20, step(['tsc'], [typeError('b.ts', 2, 'No.')], 2)),
    ]
    const [startedAt, completedAt] = [15, 20].map((second) => Date.UTC(2026, 0, 1, 0, 0, second))

    test.each([
      { name: 'Run tsc', startedAt: null, completedAt: null },
      { name: 'Check types', startedAt, completedAt },
    ])('blames only $name', async (failed) => {
      const { failures } = await find(log, { failedSteps: [failed] })
      expect(failures).toMatchObject([{ file: 'b.ts', step: failed.name }])
    })

    test('tells two steps with one command apart by their times', async () => {
      const twice = [stamped(10, step(['tsc'], [typeError('a.ts', 1)], 2)), log[1]]
      const { failures } = await find(twice, { failedSteps: [{ name: 'Run tsc', startedAt, completedAt }] })
      expect(failures).toMatchObject([{ file: 'b.ts' }])
    })

    test('blames all if it names none of them', async () => {
      const failedSteps = [{ name: 'Other', startedAt: null, completedAt: null }]
      expect((await find(log, { failedSteps })).failures).toHaveLength(2)
    })
  })

  test("takes an action's error", async () => {
    const log = [step(['acme/deploy@v1'], ['##[error]Input required and not supplied: token']), CLEAN_UP]
    expect(await linesOf(log)).toEqual(['[FAIL] Input required and not supplied: token'])
  })

  test('says that the runner stopped a step', async () => {
    const log = [step(['./serve'], ['listening', '##[error]The operation was canceled.']), CLEAN_UP]
    expect(await linesOf(log)).toEqual(['[FAIL] The operation was canceled. Last output: listening'])
  })

  test('follows the commands of Travis', async () => {
    const log = [
      '$ ./probe',
      typeError('a.ts', 1),
      '$ ./check',
      'error: stale lock',
      'The command "./check" exited with 1.',
      'Done. Your build exited with 1.',
    ]
    expect(await linesOf(log, UNKNOWN)).toEqual(['[FAIL] stale lock'])
  })

  test("reads BuildKit's recap once, and falls back on the Dockerfile", async () => {
    const build = (said) => [
      '#7 [build 3/4] RUN ./make',
      `#7 0.412 ${said}`,
      '#8 0.101 downloading',
      '#7 ERROR: process "/bin/sh -c ./make" did not complete successfully: exit code: 2',
      '------',
      ' > [build 3/4] RUN ./make:',
      `0.412 ${said}`,
      '------',
      'Dockerfile:5',
      'ERROR: failed to solve: process "/bin/sh -c ./make" did not complete successfully: exit code: 2',
    ]
    const files = ['src/a.ts', 'Dockerfile']
    expect(await linesOf(build(typeError('/app/src/a.ts', 4, 'No.')), { files })).toEqual([
      '[FAIL: src/a.ts:4] TS2304: No.',
    ])
    expect(await linesOf(build('fetch: connection refused'), { files })).toEqual([
      '[FAIL: Dockerfile:5] fetch: connection refused',
    ])
  })
})

describe("logwich's closing block", () => {
  const block = (lines) => ['::stop-commands::x', CLOSING_BLOCK_START, ...lines, CLOSING_BLOCK_END, '::x::']
  const closed = (output, lines) => step(['acme/logwich@v1'], [output, block(lines), '##[error]annotated'])

  test('replaces the findings of its step, and keeps their fingerprints', async () => {
    for (const { name, log, run } of fixtures.filter(({ lines }) => lines.length > 0)) {
      const direct = await find(log, run)
      const output = log.trimEnd().split('\n')
      const fromJob = await find(
        closed(
          output,
          direct.failures.map((failure) => failLine({ ...failure, tests: [] })),
        ),
      )
      const facts = ({ lines, failures }) => [name, lines, failures.map(({ fingerprint }) => fingerprint)]
      expect(facts(fromJob)).toEqual(facts(direct))
    }
  })

  test('leaves the failures that it does not list their places', async () => {
    const output = ['A', 'B'].flatMap((it, index) => [
      `--- FAIL: Test${it} (0.00s)`,
      `    a_test.go:${index + 1}: wrong ${it}`,
    ])
    const { failures } = await find(closed(output, ['🚨 [FAIL: a_test.go:1] wrong A', '… and 1 more']))
    expect(failures.map(({ line }) => line).sort()).toEqual([1, 2])
  })

  test('gives the count of what it left out', async () => {
    const { failuresOmitted } = await find(closed([], ['🚨 [FAIL] no', '… and 1,200 more']))
    expect(failuresOmitted).toBe(1200)
  })

  test('is read at most 20 times in a log', async () => {
    const log = Array.from({ length: 30 }, (_, index) => block([`🚨 [FAIL: a.ts:${index + 1}] No.`]))
    expect((await find(log)).failures).toMatchObject([{ file: 'a.ts', line: 20 }])
  })

  test('is counted once when a later step reports on the same log', async () => {
    const line = "[FAIL: a.ts:1] TS2304: Cannot find name 'total'."
    expect(await linesOf([step(['tsc'], [typeError('a.ts', 1)], 2), closed([], [`🚨 ${line}`])])).toEqual([
      line,
    ])
  })

  test.each(['../../etc/passwd', '/etc/passwd', 'C:\\x.js', 'https://example.com/x.js'])(
    'cannot name %s',
    async (file) => {
      expect(await linesOf(closed([], [`🚨 [FAIL: ${file}:1] no`]))).toEqual(['[FAIL] no'])
    },
  )

  test('is ignored if it is cut short or holds other text', async () => {
    const log = [typeError('a.ts', 1), CLOSING_BLOCK_START, '🚨 [FAIL] no', 'other text', CLOSING_BLOCK_END]
    expect((await find(log)).failures.map(({ file }) => file)).toEqual(['a.ts'])
  })
})

test('nothing is looked for after twenty failed steps, and a warning says so', async () => {
  const steps = Array.from({ length: 25 }, (_, index) => step(['tsc'], [typeError(`f${index}.ts`, 1)], 2))
  const warnings = []
  const report = await digest(steps.flat().join('\n'), { env: {}, onWarning: (text) => warnings.push(text) })
  expect(report.failures).toHaveLength(20)
  expect(warnings).toEqual([expect.stringContaining('first 20 failed steps')])
})

test("a command that prints a runner's closing words does not hide its failures", async () => {
  expect(await linesOf(['Finished: FAILURE', typeError('a.ts', 1, 'No.')])).toEqual([
    '[FAIL: a.ts:1] TS2304: No.',
  ])
})
