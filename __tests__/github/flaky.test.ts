import { execFileSync } from 'node:child_process'
import { deflateRawSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { shortHash } from '../../src/github/runner/context.js'
import { pullRequestEvent, pullRequestTargetEvent, pushEvent } from '../support/github/events.js'
import { problem, REPOSITORY, sha } from '../support/github/index.js'
import { reportAfter, step } from './in-process.js'
import {
  failed,
  fixture,
  passed,
  passedWithoutTests,
  printing,
  PRICE_TEST,
  reportOf,
  skipped,
} from './runs.js'
import { bodies, GREEN, newGitHub, pushCommit, rerun, visible } from './scenario.js'

const TESTS = printing('pull-node-24.log')
const FIRST_ATTEMPT = 'http://github.localhost/example/shop/actions/runs/1000/attempts/1'
const FLAKY = /flaky/i
const LINT = failed('lint', 'src/app.c:3:1: error: expected a semicolon')

/** Runs of one script, whose tests fail or pass. */
const tests =
  (RED) =>
  (github, { env, ...options } = {}) =>
    step(github, `if [ -n "$RED" ]; then ${TESTS}; fi`, { ...options, env: { ...env, RED } })
const [red, green] = [tests('1'), tests('')]
const always = { inputs: { comment: 'always' } }
const goTest = (name, file = 'cart_test.go') =>
  `--- FAIL: ${name} (0.00s)\n    ${file}:9: got 1, want 2\nFAIL`

describe('in a step', () => {
  test('a test that passes on a re-run is named, and its later failure links to that', async () => {
    const github = await newGitHub()
    await red(github)
    await green(github, rerun(2))
    expect(visible(github)[0]).toContain(`\`${PRICE_TEST}\` · [its failure](${FIRST_ATTEMPT})`)

    // The memory outlasts a failure of something else, and its fix.
    await step(github, 'exit 1', pushCommit(github, 'broken'))
    await step(github, GREEN, pushCommit(github, 'fixed'))
    const report = reportOf(await red(github, pushCommit(github, 'later')))
    expect(report).toMatchObject({ advice: 'fix', failures: [{ flaky: false, flakedBefore: FIRST_ATTEMPT }] })
    expect(github.comments).toHaveLength(1)
  })

  test('a test that fails again, or is fixed by a commit, is not flaky', async () => {
    const github = await newGitHub()
    await red(github)
    const again = reportOf(await red(github, rerun(2)))
    expect(again.failures).toMatchObject([{ flaky: false, flakedBefore: null }])
    await green(github, pushCommit(github, 'fix'))
    expect(visible(github)).toEqual([expect.not.stringMatching(FLAKY)])
  })

  test.each([
    ['merged with a newer base', { GITHUB_RUN_ID: '1001', GITHUB_SHA: 'f'.repeat(40) }],
    ['in another run, as a new label starts one', { GITHUB_RUN_ID: '1001' }],
    ['on another system', { GITHUB_RUN_ATTEMPT: '2', RUNNER_OS: 'Other' }],
  ])('nor is one that passes %s', async (_, env) => {
    const github = await newGitHub()
    await red(github)
    await green(github, { env })
    expect(visible(github)).toEqual([expect.stringMatching(/^✅[^\n]*\n$/)])
  })

  test('nor one whose re-run checked out a newer merge', async () => {
    const github = await newGitHub()
    const options = { event: pullRequestTargetEvent(github), workspace: github.temporaryFolder() }
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
        cwd: options.workspace,
      })
    git('init', '-q')
    git('commit', '--allow-empty', '-m', 'merge')
    await red(github, options)
    git('commit', '--allow-empty', '-m', 'newer merge')
    await green(github, { ...options, ...rerun(2) })
    expect(visible(github)).toEqual([expect.stringMatching(/^✅[^\n]*\n$/)])
  })

  test('a test that fails after it passed on the same code is worth a re-run, each time', async () => {
    const github = await newGitHub()
    await green(github, always)
    for (const attempt of [2, 3]) {
      const report = reportOf(await red(github, rerun(attempt)))
      expect(report).toMatchObject({ advice: 'rerun', failures: [{ flaky: true }] })
    }
  })

  test.each([
    [
      'under another event',
      (github) => green(github, { ...always, event: pushEvent(github.pull), env: { GITHUB_RUN_ID: '999' } }),
    ],
    ['with another script', (github) => step(github, GREEN, always)],
    ['in the same attempt', (github) => green(github, { ...always, ...rerun(2) })],
    ['in one of two steps with one key', (github) => green(github, always).then(() => green(github, always))],
  ])('a pass %s excuses nothing', async (_, pass) => {
    const github = await newGitHub()
    await pass(github)
    expect(reportOf(await red(github, rerun(2))).advice).toBe('fix')
  })

  test("a twin's pass is not taken for the step's own", async () => {
    const github = await newGitHub()
    await red(github)
    await green(github)
    await green(github, rerun(2))
    expect(visible(github)).toEqual([expect.not.stringMatching(FLAKY)])
  })

  test('a twin that shows only later takes the claim back', async () => {
    const github = await newGitHub()
    await red(github)
    await green(github, rerun(2))
    const { failures } = reportOf(await red(github, rerun(2)))
    expect(failures).toMatchObject([{ flaky: false, flakedBefore: null }])
    await green(github, rerun(3))
    expect(visible(github)).toEqual([expect.not.stringMatching(FLAKY)])
  })

  test('a test that passed on a retry is named when the comment is resolved', async () => {
    const github = await newGitHub()
    await step(github, 'exit 1')
    const once = `if [ ! -e tried ]; then touch tried; ${TESTS}; fi`
    await step(github, once, { ...pushCommit(github, 'fix'), inputs: { retries: 1, 'retry-on': 'any' } })
    expect(visible(github)).toEqual([expect.stringMatching(new RegExp(`fixed in[^]*Flaky[^]*${PRICE_TEST}`))])
  })

  test('debug logging gives the proof, or what it lacks, in redacted words', async () => {
    const github = await newGitHub()
    const explained = async (run, attempt) => {
      const env = { ...rerun(attempt).env, RUNNER_DEBUG: '1' }
      const { stdout } = await run(github, { env, inputs: { redact: 'upper-case' } })
      return /^::debug::Flaky\?.*\n(?:::debug:: .*\n)+/m.exec(stdout)[0].replaceAll('::debug::', '')
    }
    expect(await explained(red, 1)).toMatch(/no +formatPrice › accepts an \*\*\* region\n.*not seen to pass/)
    expect(await explained(green, 2)).toMatch(
      /yes +formatPrice.*\*\*\*.*\n.*attempt 1 of run 1000.*attempt 2/,
    )
    expect(await explained(red, 3)).toMatch(/yes +formatPrice.*\n.*attempt 3 of run 1000.*attempt 2/)
  })
})

describe.each(['run', 'commit'])('with `scope: %s`', (scope) => {
  const after = (github, run) => reportAfter(github, run, { inputs: { scope, 'compare-base': false } })

  /** Reports on each attempt of one run, and returns the last report. */
  async function attempts(github, [first, ...others], fields) {
    const run = github.addRun({ jobs: first, ...fields })
    let { report } = await after(github, run)
    for (const jobs of others) ({ report } = await after(github, github.addAttempt(run, jobs)))
    return report
  }

  test("a job's flake is remembered while another job stays red", async () => {
    const github = await newGitHub()
    await attempts(github, [
      [failed('test', fixture('pull-node-24.log')), LINT],
      [passed('test'), LINT],
    ])
    const firstAttempt = `/runs/${github.runs[0].id}/attempts/1`
    pushCommit(github, 'fix')
    await attempts(github, [[passed('test'), passed('lint')]])
    expect(visible(github)[0]).toMatch(new RegExp(`fixed in[^]*${PRICE_TEST}.*${firstAttempt}`))

    pushCommit(github, 'later')
    const { failures } = await attempts(github, [[failed('test')]])
    expect(failures).toMatchObject([{ flaky: false, flakedBefore: expect.stringContaining(firstAttempt) }])
  })

  test('tests that fail after their job passed are flaky, however many, and with no comment before', async () => {
    const many = Array.from({ length: 30 }, (_, index) => goTest(`TestCase${index}`)).join('\n')
    const report = await attempts(await newGitHub(), [[passed('test')], [failed('test', many)]])
    expect([report.advice, report.failures.flatMap(({ tests }) => tests).length]).toEqual(['rerun', 30])
  })

  const long = (end) => `${'test '.repeat(50)}${end}`
  const token = (letter) => `test ghp_${`${letter}1B2`.repeat(9)}`
  const newerMerge = { checkouts: [[REPOSITORY, sha('newer merge')]] }
  describe.each([
    ['a job of the same name', [failed('test'), passed('test')], [failed('test'), passed('test')]],
    [
      'a name that is the same when cut',
      [failed(long('a')), passed(long('b'))],
      [skipped(long('a')), passed(long('b'))],
    ],
    [
      'a name that is the same when redacted',
      [failed(token('a')), passed(token('b'))],
      [skipped(token('a')), passed(token('b'))],
    ],
    [
      'a job named like the second of two',
      [failed('test', 'error: no'), failed('test'), passed('test (2)')],
      [skipped('test'), passed('test (2)')],
    ],
    ['another leg', [failed('test (20)'), passed('test (22)')], [failed('test (20)'), passed('test (22)')]],
    ['a run that skipped the job', [failed('test')], [skipped('test'), passed('lint')]],
    ['a job that skipped the step', [failed('test')], [passedWithoutTests('test')]],
    ['a newer merge', [failed('test')], [passed('test', undefined, newerMerge)]],
    ['a job whose log has expired', [failed('test')], [{ name: 'test', conclusion: 'success' }]],
  ])('the pass of %s', (_, failing, passing) => {
    test('does not make an earlier failure flaky', async () => {
      const github = await newGitHub()
      await attempts(github, [failing, passing])
      expect(visible(github)).toEqual([expect.not.stringMatching(FLAKY)])
      pushCommit(github, 'later')
      const { failures } = await attempts(github, [failing])
      expect(new Set(failures.map(({ flakedBefore }) => flakedBefore))).toEqual(new Set([null]))
    })

    test('does not excuse a later one', async () => {
      const { advice, failures } = await attempts(await newGitHub(), [passing, failing])
      expect([advice, failures.filter(({ flaky }) => flaky)]).toEqual(['fix', []])
    })
  })

  test('a test that fails in two jobs is flaky in the one that passed, and not excused in the other', async () => {
    const github = await newGitHub()
    const both = [failed('test (20)'), failed('test (22)')]
    const report = await attempts(github, [both, [both[0], passed('test (22)')], both])
    expect(report).toMatchObject({
      advice: 'fix',
      failures: [{ flaky: false, flakedBefore: expect.any(String) }],
    })
  })

  test.each([
    ['in another file', goTest('TestTotal'), goTest('TestTotal', 'tax_test.go')],
    ['when cut', goTest(`Test${'Long'.repeat(60)}A`), goTest(`Test${'Long'.repeat(60)}B`)],
  ])('a test that has the same name %s has not flaked before', async (_, first, second) => {
    const github = await newGitHub()
    await attempts(github, [[failed('test', first)], [passed('test')]])
    expect(visible(github)[0]).toMatch(FLAKY)
    pushCommit(github, 'later')
    expect((await attempts(github, [[failed('test', second)]])).failures).toMatchObject([
      { flakedBefore: null },
    ])
  })

  test('a pass in another run, which may have had other inputs, excuses nothing', async () => {
    const github = await newGitHub()
    const byHand = { event: 'workflow_dispatch' }
    await attempts(github, [[failed('test')]], byHand)
    await attempts(github, [[passed('test')]], byHand)
    expect(visible(github)).toEqual([expect.not.stringMatching(FLAKY)])
    expect((await attempts(github, [[failed('test')]], byHand)).advice).toBe('fix')
  })

  test('an earlier attempt that cannot be listed costs only the claim', async () => {
    const github = await newGitHub()
    const run = github.addAttempt(github.addRun({ jobs: [passed('test')] }), [failed('test')])
    github.fail(/attempts\/1\/jobs/, problem(404, 'Not Found'))
    const { report, warnings } = await after(github, run)
    expect([report.advice, warnings, github.comments.length]).toEqual(['fix', [], 1])
  })
})

describe("among a commit's workflows", () => {
  test.each([
    ['the `push` run of the same workflow', { event: 'push' }],
    ['another workflow of the same name', { workflowId: 2 }],
  ])('a pass of %s does not make a failure flaky', async (_, other) => {
    const github = await newGitHub()
    const runs = [
      github.addRun({ jobs: [failed('test')] }),
      github.addRun({ jobs: [passed('test')], ...other }),
      github.addRun({ name: 'Docs', workflowId: 3, jobs: [passed('build')] }),
    ]
    for (const run of runs) {
      const { report } = await reportAfter(github, run, { inputs: { scope: 'commit' } })
      expect(report).toMatchObject({ advice: 'fix', failures: [{ flaky: false, flakedBefore: null }] })
      expect(visible(github)).toEqual([expect.not.stringMatching(FLAKY)])
    }
  })
})

describe('the memory of an earlier release', () => {
  function rewriteMemory(github, memory) {
    const packed = deflateRawSync(JSON.stringify({ failed: [], flaky: [], ...memory })).toString('base64url')
    github.comments[0].body = bodies(github)[0].replace(/logwich-tests \S+/, `logwich-tests ${packed}`)
  }

  test("still gives a step's flaky tests, old and new", async () => {
    const github = await newGitHub()
    const inputs = { name: 'tests' }
    await red(github, { inputs })
    const code = shortHash([github.pull.headSha, pullRequestEvent(github).sha])
    const entry = { test: PRICE_TEST, source: 'tests', code, runId: 1000, attempt: 1 }
    rewriteMemory(github, { failed: [entry], flaky: [{ ...entry, test: 'older', runId: 900 }] })
    await green(github, { inputs, ...rerun(2) })
    expect(visible(github)[0]).toMatch(new RegExp(`passed on re-run[^]*${PRICE_TEST}.*\n.*older.*runs/900`))
    const { failures } = reportOf(await red(github, { inputs, ...pushCommit(github, 'later') }))
    expect(failures).toMatchObject([{ flakedBefore: FIRST_ATTEMPT }])
  })

  test.each([
    ['is proof for the only job of its name', [passed('test')], true],
    ['is no proof for one of two', [passed('test'), passed('test')], false],
  ])('%s', async (_, jobs, isFlaky) => {
    const github = await newGitHub()
    const run = github.addRun({ jobs: [failed('test')] })
    await reportAfter(github, run)
    const code = shortHash([run.headSha, run.id])
    rewriteMemory(github, { failed: [{ test: PRICE_TEST, source: 'test', code, runId: run.id, attempt: 1 }] })
    await reportAfter(github, github.addAttempt(run, jobs))
    expect([visible(github)[0].includes('passed on re-run'), FLAKY.test(visible(github)[0])]).toEqual([
      true,
      isFlaky,
    ])
  })
})

test('a memory that somebody edited is passed over', async () => {
  const github = await newGitHub()
  await red(github)
  github.comments[0].body = bodies(github)[0].replace(/logwich-tests \S{9}/, 'logwich-tests ')
  const { warnings } = await green(github, rerun(2))
  expect([warnings, bodies(github)]).toEqual([[], [expect.stringContaining('passed on re-run')]])
})
