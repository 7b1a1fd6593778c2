import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { scheduleEvent, workflowRunEvent } from '../support/github/events.js'
import { REPOSITORY, sha, TOKEN } from '../support/github/index.js'
import { reportAfter, reportAsLastJob, step } from './in-process.js'
import {
  addBaseRun,
  failed,
  fixture,
  jobLog,
  matrix,
  ORDERS,
  passed,
  PRICE,
  reportAsLastJob as reportByBuiltAction,
} from './runs.js'
import { GREEN, newGitHub, pushCommit, RED, rerun } from './scenario.js'

const names = ({ sources }) => sources.map(({ name }) => name)
const aboveDigests = (body) => body.split('<details><summary>Log digest')[0]

test('a gate that waited for the job that broke comes after it', async () => {
  const gate = { ...failed('all green', 'Error: some required jobs did not succeed'), start: 90, seconds: 3 }
  const build = failed('build', 'error: the signing key has expired')
  const { report } = await reportAsLastJob(await newGitHub(), [gate, build])
  expect(report.failures.map(({ sources }) => sources[0])).toEqual(['build', 'all green'])
})

test('twelve red legs are one comment with two causes, one of them also on base', async () => {
  const github = await newGitHub()
  addBaseRun(
    github,
    matrix((name, node) => (node === 20 ? failed(name, fixture('base-node-20.log')) : passed(name))),
  )
  const legs = matrix((name, node) => failed(name, fixture(`pull-node-${node}.log`)))
  const result = await reportByBuiltAction(github, legs, { inputs: { artifact: 'always' } })
  const { code, outputs, report, summary, warnings } = result

  expect({ code, warnings }).toEqual({ code: 0, warnings: [] })
  expect(outputs).toMatchObject({ outcome: 'failure', 'failure-count': '2', 'pr-number': '7' })
  expect(report.baseBranch).toBe('main')
  expect(report.failures).toMatchObject([
    { file: 'src/price.js', line: 4, message: PRICE, onBase: 'new', sources: names({ sources: legs }) },
    {
      file: 'src/orders.js',
      line: 4,
      message: ORDERS,
      onBase: 'also-fails',
      sources: names(report).slice(0, 4),
    },
  ])

  expect(github.comments).toHaveLength(1)
  for (const page of [github.comments[0].body, summary].map(aboveDigests)) {
    expect(page.match(/\[FAIL/g)).toHaveLength(2)
    expect(page).toMatch(/all 12 failed jobs.*\n\n.*price\.js.*\n.*\*\*new\*\*/)
    expect(page).toMatch(/Already failing on.*\n\n.*`test \(20, \*\)`.*4 of 12.*\n\n.*orders\.js/)
    expect(page).toContain(`/blob/${sha('merge')}/src/price.js#L4`)
  }

  expect(report.sources.map(({ file }) => fs.readFileSync(file, 'utf8'))).toEqual(legs.map(({ log }) => log))
  expect(Object.keys(github.artifacts[0].files)).toHaveLength(12 + 2)
  const downloads = github.requested(/^GET \/logs/)
  expect(downloads.map(({ headers }) => headers.authorization)).toEqual(Array(12 + 4 + 1).fill(undefined))
})

test('256 jobs with their own causes stay within the size and rate limits', async () => {
  const github = await newGitHub()
  const word = (i) => [...String(i)].map((digit) => 'ghijklmnop'[digit]).join('')
  const jobs = Array.from({ length: 256 }, (_, i) =>
    failed(
      `test (${'a-long-value, '.repeat(6)}${i})`,
      `src/${word(i)}.c:3:1: error: '${word(i)}' undeclared`,
    ),
  )
  addBaseRun(github, jobs)
  const { report, warnings } = await reportAsLastJob(github, jobs)
  expect(warnings).toEqual([])
  expect(report.failures.filter(({ onBase }) => onBase === 'also-fails')).toHaveLength(256)
  expect(github.comments[0].body).toContain('All 256 failures')
  expect(report.sources[0].excerpt).toContain("error: 'g' undeclared")
  expect(github.requests.filter(({ host }) => host === 'api').length).toBeLessThan(530)
})

describe('which jobs count', () => {
  const cancelled = (name, annotation) => ({
    ...failed(name, 'waiting for the database', { error: 'The operation was canceled.' }),
    conclusion: 'cancelled',
    annotation,
  })
  const TIMEOUT = 'The job has exceeded the maximum execution time of 1m0s'

  test('not those cancelled by fail-fast, skipped, or of an earlier attempt', async () => {
    const github = await newGitHub()
    const jobs = [
      { ...failed('earlier'), attempt: 1 },
      failed('red'),
      cancelled('sibling', 'The strategy configuration was canceled because "red" failed'),
      { name: 'deploy', conclusion: 'skipped' },
    ]
    const { report } = await reportAsLastJob(github, jobs, { run: { attempt: 2 } })
    expect(names(report)).toEqual(['red'])
  })

  test.each([
    ['timed_out', { ...cancelled('slow'), conclusion: 'timed_out' }],
    ['cancelled', cancelled('slow', TIMEOUT)],
  ])('one that ran out of time and concluded as %s', async (_, job) => {
    const github = await newGitHub()
    const { report } = await reportAsLastJob(github, [passed('quick'), job])
    expect(report.sources).toMatchObject([{ name: 'slow', outcome: 'timed-out', step: 'Run npm test' }])
    expect(report.failures).toHaveLength(1)
    expect(github.comments[0].body).toContain('waiting for the database')
  })

  test('not one that was allowed to fail, in a run that passed', async () => {
    const github = await newGitHub()
    const run = github.addRun({ jobs: [passed('test'), failed('nightly')], conclusion: 'success' })
    const { report } = await reportAfter(github, run)
    expect([report.outcome, report.failures, github.comments]).toEqual(['success', [], []])
  })

  test.each([
    ['by its default name', 'Run npm test'],
    ['by its time, under a name of its own', 'Unit tests'],
  ])('nor a step that was allowed to fail; the one that counts is found %s', async (_, name) => {
    const github = await newGitHub()
    const at = (second) => `2026-01-01T00:00:0${second}Z`
    const failing = (second, script, output) =>
      [
        `##[group]Run ${script}`,
        script,
        '##[endgroup]',
        output,
        '##[error]Process completed with exit code 1.',
      ]
        .map((line) => `${at(`${second}.5000000`)} ${line}\n`)
        .join('')
    const log =
      failing(1, 'npm run lint', 'src/lint.c:1:1: error: tolerated') +
      failing(5, 'npm test', 'src/app.c:3:1: error: real')
    const steps = [
      { number: 1, name: 'Run npm run lint', conclusion: 'success', started_at: at(1), completed_at: at(1) },
      { number: 2, name, conclusion: 'failure', started_at: at(5), completed_at: at(5) },
    ]
    const { report } = await reportAsLastJob(github, [{ name: 'test', conclusion: 'failure', log, steps }])
    expect(report.failures).toMatchObject([{ file: 'src/app.c', step: name }])
  })

  test('a timeout that the token cannot see gets a warning', async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = ['checks: read']
    const { warnings } = await reportAsLastJob(github, [cancelled('slow', TIMEOUT)])
    expect(warnings).toEqual([expect.stringContaining('checks: read')])
  })

  test('a run that failed before any job is a failure', async () => {
    const github = await newGitHub()
    const { outputs } = await reportAfter(github, github.addRun({ conclusion: 'startup_failure' }))
    expect([outputs.outcome, outputs.advice, github.comments.length]).toEqual(['failure', 'fix', 1])
  })

  test('only a run that wholly passed resolves the comment', async () => {
    const github = await newGitHub()
    await reportAsLastJob(github, [failed('test')])
    const [{ body }] = github.comments
    const outcomeOf = async (job) => (await reportAsLastJob(github, [passed('lint'), job])).outputs.outcome
    expect(await outcomeOf(cancelled('test'))).toBe('cancelled')
    expect(await outcomeOf({ name: 'test', conclusion: null })).toBe('unknown')
    expect(github.comments[0].body).toBe(body)
    expect(await outcomeOf(passed('test'))).toBe('success')
    expect(github.comments[0].body).toContain('`CI` passed in a later run')
  })

  test('a job that used logwich itself is counted once', async () => {
    const github = await newGitHub()
    const { stdout } = await step(github, RED, { inputs: { comment: 'never' } })
    const printed = stdout.replace(/^::(error|endgroup|group)(?: .*?)?::/gm, '##[$1]')
    const { report } = await reportAsLastJob(github, [
      { name: 'wrapped', conclusion: 'failure', log: jobLog(printed) },
      failed('plain', 'src/app.c:3:1: error: expected a semicolon'),
    ])
    expect(report.failures).toMatchObject([{ file: 'src/app.c', count: 1, sources: ['wrapped', 'plain'] }])
  })
})

describe('from another workflow', () => {
  test("a fork's pull request is found by repository, branch and commit", async () => {
    const github = await newGitHub()
    const { headSha } = github.pull
    github.addPull({ headRepo: 'fork/other-repository', headSha })
    github.addPull({ headRepo: 'fork/shop', branch: 'other-branch', headSha })
    github.addPull({ headRepo: 'fork/shop', base: 'release' })
    github.pull = github.addPull({ headRepo: 'fork/shop', headSha })
    const run = github.addRun({ jobs: [failed('test')] })
    await reportAfter(github, run)
    expect(github.comments).toMatchObject([{ number: github.pull.number }])
    expect(github.comments[0].body).toContain(`/actions/runs/${run.id})`)

    pushCommit(github, 'fix')
    await reportAfter(github, github.addRun({ jobs: [passed('test')] }))
    await reportAfter(github, run)
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(`fixed in ${sha('fix')}`) }])
  })

  test.each([
    ['workflow_run', {}],
    ['any other event', { event: scheduleEvent }],
  ])('each watched workflow has its own comment under %s', async (_, options) => {
    const github = await newGitHub()
    await reportAfter(github, github.addRun({ jobs: [failed('test')] }), options)
    await reportAfter(github, github.addRun({ workflowId: 2, jobs: [passed('lint')] }), options)
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(PRICE) }])
  })

  test("the event's attempt is reported, though a re-run has begun", async () => {
    const github = await newGitHub()
    const run = github.addRun({ jobs: [failed('test')] })
    const event = workflowRunEvent(github, run)
    github.addAttempt(run, [{ name: 'test', conclusion: null }])
    await reportAfter(github, run, { event })
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(PRICE) }])

    await reportAfter(github, github.addAttempt(run, [passed('test')]))
    await reportAfter(github, run, { event })
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('passed on re-run') }])
  })

  test('a command belongs to the run that ran it, not to the watched one', async () => {
    const github = await newGitHub()
    const event = workflowRunEvent(github, github.addRun())
    await step(github, RED, { event })
    expect(github.comments[0].body).toMatch(/\[Workflow run\]\(\S+\/runs\/1000\)/)
    await step(github, GREEN, { event, ...rerun(2) })
    expect(github.comments[0].body).toContain('passed on re-run')
  })

  test('locations link to the commit that each job checked out, else to the head', async () => {
    const github = await newGitHub()
    const checkouts = [
      ['example/tools', sha('tools')],
      [REPOSITORY, sha('merge')],
      [REPOSITORY, sha('base, for comparison')],
    ]
    const jobs = [failed('several', undefined, { checkouts }), failed('none', undefined, { checkouts: [] })]
    const { report } = await reportAfter(github, github.addRun({ jobs }))
    expect(report.sources.map(({ commit }) => commit)).toEqual([sha('merge'), github.pull.headSha])
  })

  test('names and logs stay text, and secrets in them are redacted', async () => {
    const github = await newGitHub()
    const hostile = '../`</details>@octocat\n::warning::injected hunter2-correct-horse'
    const job = { ...failed(hostile, `${hostile}\n${fixture('pull-node-24.log')}`), step: hostile }
    const run = github.addRun({ name: hostile, jobs: [job, job] })
    const temp = github.temporaryFolder()
    const inputs = { redact: 'hunter2-correct-horse', artifact: 'always' }
    const { report, summary, warnings } = await reportAfter(github, run, { temp, inputs })
    const [{ body }] = github.comments

    expect(warnings).toEqual([])
    expect(report.failures[0].sources).toHaveLength(2)
    expect(report.sources.map(({ file }) => file.startsWith(temp))).toEqual([true, true])
    expect(body + summary + JSON.stringify(github.artifacts[0].files)).not.toContain('hunter2')
    expect(body.replace(/(`+)(?!`)[^]*?(?<!`)\1(?!`)|<code>.*?<\/code>/g, '')).not.toContain('@octocat')
  })
})
