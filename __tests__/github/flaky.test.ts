import { expect, test } from '@jest/globals'
import { reportAfter, step } from './in-process.js'
import { failed, fixture, passed, printing, PRICE_TEST, reportOf } from './runs.js'
import { bodies, GREEN, newGitHub, pushCommit, rerun } from './scenario.js'

const TESTS = printing('pull-node-24.log')
const FIRST_ATTEMPT = 'http://github.localhost/example/shop/actions/runs/1000/attempts/1'
const visible = (github) => bodies(github).map((body) => body.replace(/^<!--.*\n/gm, ''))
const named = { inputs: { name: 'tests' } }

test('a test that passes on a re-run is named, and its later failure links to that', async () => {
  const github = await newGitHub()
  await step(github, TESTS, named)
  await step(github, GREEN, { ...named, ...rerun(2) })
  expect(visible(github)[0]).toContain(`\`${PRICE_TEST}\` · [its failure](${FIRST_ATTEMPT})`)

  // The memory outlasts a failure of something else, and its fix.
  await step(github, 'exit 1', { ...named, ...pushCommit(github, 'broken') })
  await step(github, GREEN, { ...named, ...pushCommit(github, 'fixed') })
  const report = reportOf(await step(github, TESTS, { ...named, ...pushCommit(github, 'later') }))
  expect(report).toMatchObject({ advice: 'fix', failures: [{ flaky: false, flakedBefore: FIRST_ATTEMPT }] })
  expect(github.comments).toHaveLength(1)
})

test('a test that fails again, or is fixed by a commit, is not flaky', async () => {
  const github = await newGitHub()
  await step(github, TESTS)
  const again = reportOf(await step(github, TESTS, rerun(2)))
  expect(again.failures).toMatchObject([{ flaky: false, flakedBefore: null }])
  await step(github, GREEN, pushCommit(github, 'fix'))
  expect(bodies(github)).toEqual([expect.not.stringMatching(/flaky|logwich-tests/i)])
})

test('nor is one that passes when merged with a newer base', async () => {
  const github = await newGitHub()
  await step(github, TESTS)
  await step(github, GREEN, { env: { GITHUB_RUN_ID: '1001', GITHUB_SHA: 'f'.repeat(40) } })
  expect(bodies(github)).toEqual([expect.not.stringMatching(/flaky|FAIL/i)])
})

test('a test that fails after it passed on the same commit is worth a re-run', async () => {
  const github = await newGitHub()
  await step(github, GREEN, { inputs: { comment: 'always' } })
  const result = await step(github, TESTS, rerun(2))
  expect(reportOf(result).failures).toMatchObject([{ flaky: true }])
  expect(result.outputs.advice).toBe('rerun')
})

test('a test that passed on a retry is named when the comment is resolved', async () => {
  const github = await newGitHub()
  await step(github, 'exit 1')
  const once = `if [ ! -e tried ]; then touch tried; ${TESTS}; fi`
  await step(github, once, { ...pushCommit(github, 'fix'), inputs: { retries: 1, 'retry-on': 'any' } })
  expect(visible(github)).toEqual([expect.stringMatching(new RegExp(`fixed in[^]*Flaky[^]*${PRICE_TEST}`))])
})

test("in a whole run, a job's flake is remembered while another job stays red", async () => {
  const github = await newGitHub()
  const lint = failed('lint', 'src/app.c:3:1: error: expected a semicolon')
  const run = github.addRun({ jobs: [failed('test', fixture('pull-node-24.log')), lint] })
  await reportAfter(github, run)
  await reportAfter(github, github.addAttempt(run, [passed('test'), lint]))
  pushCommit(github, 'fix')
  await reportAfter(github, github.addRun({ jobs: [passed('test'), passed('lint')] }))
  expect(visible(github)[0]).toMatch(new RegExp(`fixed in[^]*${PRICE_TEST}.*/runs/${run.id}/attempts/1`))

  pushCommit(github, 'later')
  const { report } = await reportAfter(github, github.addRun({ jobs: [failed('test')] }))
  expect(report.failures[0].flakedBefore).toContain(`/runs/${run.id}/attempts/1`)
})

test('a memory that somebody edited is passed over', async () => {
  const github = await newGitHub()
  await step(github, TESTS)
  github.comments[0].body = bodies(github)[0].replace(/logwich-tests \S{9}/, 'logwich-tests ')
  const { warnings } = await step(github, GREEN, rerun(2))
  expect([warnings, bodies(github)]).toEqual([[], [expect.stringContaining('passed on re-run')]])
})
