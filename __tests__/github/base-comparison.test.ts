import { execFileSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import { checkout } from '../support/cli.js'
import { pullRequestEvent, pushEvent } from '../support/github/events.js'
import { problem, sha, TOKEN } from '../support/github/index.js'
import { reportAsLastJob, step } from './in-process.js'
import { addBaseRun, failed, fixture, passed, PRICE_TEST, printing, reportOf } from './runs.js'
import { newGitHub } from './scenario.js'
import { readJobs } from './without-runner.js'

const otherwise = (name) => failed(name, fixture('base-node-20.log'))
const marks = ({ report }) => report.failures.map(({ onBase }) => onBase)

test.each([
  ['passed', [passed('a'), passed('b')], 'new'],
  ['failed for another cause', [otherwise('a'), passed('b')], 'new'],
  ['failed alike', [failed('a'), passed('b')], 'also-fails'],
  ['passed, though another failed alike', [passed('a'), failed('b')], 'new'],
  ['failed for another cause, though another failed alike', [otherwise('a'), failed('b')], 'new'],
  [
    'was cancelled, and another failed alike',
    [{ name: 'a', conclusion: 'cancelled' }, failed('b')],
    'also-fails',
  ],
  ['failed, and its log has expired', [{ name: 'a', conclusion: 'failure' }, passed('b')], null],
  ['was cancelled', [{ name: 'a', conclusion: 'cancelled' }, passed('b')], null],
  ['was skipped', [{ name: 'a', conclusion: 'skipped' }, passed('b')], null],
  ['does not exist', [passed('b')], null],
])('when the matching base job %s', async (_, baseJobs, mark) => {
  const github = await newGitHub()
  addBaseRun(github, baseJobs)
  const result = await readJobs(github, [failed('a')])
  expect(marks(result)).toEqual([mark])
  expect([result.report.outcome, result.warnings]).toEqual(['failure', []])
})

test.each([
  ['failed alike in both', [failed('a'), failed('b')], 'also-fails', 'unrelated'],
  ['failed alike in only one', [failed('a'), passed('b')], 'new', 'fix'],
  ['passed one and lacks the other', [passed('b')], 'new', 'fix'],
  ['has neither', [passed('c')], null, 'fix'],
])('a failure of two jobs, when the base %s', async (_, baseJobs, mark, advice) => {
  const github = await newGitHub()
  addBaseRun(github, baseJobs)
  const result = await readJobs(github, [failed('a'), failed('b')])
  expect([marks(result), result.report.advice]).toEqual([[mark], advice])
})

test("the base run is the latest finished one of the pull request's own base branch", async () => {
  const github = await newGitHub()
  const branch = (github.pull.base = 'release')
  addBaseRun(github, [passed('a')], { branch })
  addBaseRun(github, [failed('a')], { branch })
  const decoys = [
    { branch: 'main' },
    { workflowId: 2 },
    { conclusion: null },
    { conclusion: 'cancelled' },
    { headRepo: 'fork/shop' },
    { event: 'issue_comment' },
  ]
  for (const fields of decoys) addBaseRun(github, [passed('a')], { branch, ...fields })
  expect(marks(await reportAsLastJob(github, [failed('a')]))).toEqual(['also-fails'])
  expect(github.comments[0].body).toContain('1 already on `release`')
})

test('a run of the default branch is compared with the one before it', async () => {
  const github = await newGitHub()
  const main = { branch: 'main', headSha: sha('broke main') }
  addBaseRun(github, [passed('a')])
  const options = { event: pushEvent(main), run: { ...main, event: 'push' } }
  expect(marks(await reportAsLastJob(github, [failed('a')], options))).toEqual(['new'])
})

test('a checkout adds source lines, and changes neither fingerprint nor mark', async () => {
  const github = await newGitHub()
  addBaseRun(github, [failed('a')])
  const workspace = checkout({ 'src/price.js': '1\n2\n3\nthe faulty line\n', 'test/price.test.js': '' })
  const git = (...args) => execFileSync('git', args, { cwd: workspace, encoding: 'utf8' }).trim()
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Start')
  const event = { ...pullRequestEvent(github), sha: git('rev-parse', 'HEAD') }

  const [matching] = (await reportAsLastJob(github, [failed('a')], { workspace, event })).report.failures
  const [ofOtherCommit] = (await reportAsLastJob(github, [failed('a')], { workspace })).report.failures
  expect(matching.snippet.lines).toContain('the faulty line')
  expect(ofOtherCommit).toEqual({ ...matching, snippet: null, onBase: 'also-fails' })
})

test('`compare-base: false` asks nothing about the base', async () => {
  const github = await newGitHub()
  addBaseRun(github, [passed('a')])
  expect(marks(await reportAsLastJob(github, [failed('a')], { inputs: { 'compare-base': false } }))).toEqual([
    null,
  ])
  expect(github.requested(/workflows/)).toEqual([])
})

test('a comparison that fails costs only the marks', async () => {
  const github = await newGitHub()
  github.fail(/workflows/, problem(404, 'Not Found'))
  const result = await reportAsLastJob(github, [failed('a')])
  expect(marks(result)).toEqual([null])
  expect(result.warnings).toEqual([expect.stringContaining('Could not compare')])
  expect(github.comments).toHaveLength(1)
})

describe('an excuse needs evidence', () => {
  const prices = fixture('pull-node-24.log')
  const unused = (file, line) => `${file}:${line}:1: error: unused variable`
  test.each([
    ['one of its tests passes there', prices.replaceAll(PRICE_TEST, 'another test'), prices, ['new']],
    [
      'other tests fail there too',
      prices + prices.replaceAll(PRICE_TEST, 'another test'),
      prices,
      ['also-fails'],
    ],
    ['it has moved within its file', unused('a/x.c', 3), unused('a/x.c', 9), ['also-fails']],
    ['its file has only the same base name', unused('a/x.c', 3), unused('b/x.c', 3), ['new']],
    [
      'it occurs more often',
      unused('a/x.c', 3),
      `${unused('a/x.c', 3)}\n${unused('a/x.c', 9)}`,
      ['new', 'new'],
    ],
    ['both have only an exit code', '', '', [null]],
    ['both have only a guess', 'something went wrong', 'something went wrong', [null]],
    [
      'both have only a wrapper',
      'make: *** [Makefile:2: all] Error 1',
      'make: *** [Makefile:2: all] Error 1',
      [null],
    ],
  ])('when the base has the same words, and %s', async (_, onBase, here, expected) => {
    const github = await newGitHub()
    addBaseRun(github, [failed('a', onBase)])
    const result = await readJobs(github, [failed('a', here)])
    expect(marks(result)).toEqual(expected)
    expect(result.report.advice).toBe(expected[0] === 'also-fails' ? 'unrelated' : 'fix')
  })
})

describe('a failure of the base does not excuse', () => {
  const prices = fixture('pull-node-24.log')
  test.each([
    ['a crash after it', failed('a', prices, { error: 'Process completed with exit code 139.' })],
    ['an error below it', failed('a', `${prices}\nError: licence GPL-3.0 is not allowed`)],
    ['an error above it', failed('a', `error: src/new.py has no licence header\n${prices}`)],
    ['an error far above it', failed('a', `check: error: no licence\n${'building\n'.repeat(3000)}${prices}`)],
    ['failed tests that were not read', failed('a', prices.replace(/(Tests: +)1 failed/, '$14 failed'))],
  ])('%s, unless the base has that too', async (_, job) => {
    const github = await newGitHub()
    addBaseRun(github, [failed('a', prices)])
    const { report } = await readJobs(github, [job])
    expect([report.advice, report.notices]).toEqual(['fix', [expect.stringContaining('Read the full log')]])
    addBaseRun(github, [job])
    expect((await readJobs(github, [job])).report.advice).toBe('unrelated')
  })
})

describe('a newly broken test is not taken for another that fails on the base in the same words', () => {
  test.each([
    ['node-tap', [['new', 'pay › total › works']]],
    ['node-spec', [['new', 'pay › total › works']]],
    ['pytest-line', [['new', 'test_a.py::test_b']]],
    ['pytest-line-unpaired', [[null]]],
    [
      'jest-namesakes',
      [
        ['new', 'works'],
        ['new', 'works'],
      ],
    ],
  ])('%s', async (name, expected) => {
    const [base, pull] = ['base', 'pull'].map((side) => failed('a', fixture(`namesakes/${name}.${side}.log`)))
    const github = await newGitHub()
    addBaseRun(github, [base])
    const { report } = await readJobs(github, [pull])
    expect(report.failures.map(({ onBase, tests }) => [onBase, ...tests])).toEqual(expected)
    expect(report.advice).toBe('fix')
    addBaseRun(github, [pull])
    expect((await readJobs(github, [pull])).report.advice).toBe('unrelated')
  })
})

test('words without a test or a file are excused only by the same job', async () => {
  const github = await newGitHub()
  const words =
    'Traceback (most recent call last):\n  File "<string>", line 1, in <module>\nZeroDivisionError: integer division or modulo by zero'
  addBaseRun(github, [failed('a', words), passed('b')])
  expect(marks(await readJobs(github, [failed('a', words)]))).toEqual(['also-fails'])
  expect(marks(await readJobs(github, [failed('b', words)]))).toEqual(['new'])
})

describe('a single step', () => {
  async function failInJob(github, options = {}) {
    const running = (name) => ({ name, conclusion: null })
    const run = github.addRun({ jobs: [running('Lint'), running('Unit tests')] })
    const inputs = { 'job-id': run.jobs[1].id }
    const env = { GITHUB_RUN_ID: String(run.id) }
    const result = await step(github, printing('pull-node-24.log'), { inputs, env, ...options })
    return { ...result, report: reportOf(result) }
  }

  test("under strict masking, the base's log is masked alike", async () => {
    const github = await newGitHub()
    const output = 'src/a.c:1:1: error: no bucket Summer2026 for q7ZxK2vB9mWc4RtY8pLd\n'
    addBaseRun(github, [failed('test', output)])
    const run = github.addRun({ jobs: [{ name: 'test', conclusion: null }] })
    const env = { GITHUB_RUN_ID: String(run.id), BUCKET: 'Summer2026' }
    const result = await step(github, 'cat output; exit 1', { env, workspace: checkout({ output }) })
    expect(reportOf(result).failures).toMatchObject([
      { message: 'no bucket *** for ***', onBase: 'also-fails' },
    ])
  })

  test.each([
    ['failed alike', failed('Unit tests'), 'also-fails', 'unrelated'],
    ['passed', passed('Unit tests'), 'new', 'fix'],
  ])('is compared with its own job on the base, which %s', async (_, job, mark, advice) => {
    const github = await newGitHub()
    addBaseRun(github, [failed('Lint'), job])
    const result = await failInJob(github)
    expect([marks(result), result.outputs.advice, result.report.notices]).toEqual([[mark], advice, []])
    expect(github.requested(/logs$/)).toHaveLength(mark === 'new' ? 0 : 1)
  })

  test("finds its job by the usual name, without the job's id", async () => {
    const github = await newGitHub()
    addBaseRun(github, [failed('test (24)')])
    expect(marks(await failInJob(github, { inputs: {}, matrix: { node: 24 } }))).toEqual(['also-fails'])
  })

  test.each([
    ['a permission', ['actions: read'], 'actions: read'],
    ['a run of the base', [], 'no finished run'],
  ])('loses only the mark without %s, and says why', async (_, lacks, why) => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = lacks
    const result = await failInJob(github)
    expect([marks(result), result.warnings, github.comments.length]).toEqual([[null], [], 1])
    expect(result.report.notices).toEqual([expect.stringContaining(why)])
  })
})
