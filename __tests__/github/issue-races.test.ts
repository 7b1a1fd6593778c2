// Runs of the default branch that end out of order or at once, and replies that are lost.
import { expect, test } from '@jest/globals'
import { problem, TOKEN } from '../support/github/index.js'
import {
  comments,
  CREATE,
  EDIT,
  ISSUE_WRITES,
  issuesOf,
  onMain,
  push,
  startRun,
  states,
  watch,
} from './red-main.js'
import { failed, passed, skipped } from './runs.js'
import { GREEN, newGitHub, RED, step as builtStep } from './scenario.js'

const OTHER = 'echo "src/db.c:9:1: error: unknown type name"; exit 1'
const BAD_GATEWAY = problem(502, 'Bad Gateway')
/** A second step needs a process of its own while the first is running. */
const MEANWHILE = { start: builtStep }

const openBodies = (github) => github.issues.filter(({ state }) => state === 'open').map(({ body }) => body)

test.each([
  ['green', GREEN, []],
  ['red', RED, []],
  ['green, without `actions: read`,', GREEN, ['actions: read']],
])('an old %s leaves the issue of a newer red alone', async (_, script, lacks) => {
  const github = await newGitHub()
  github.tokens.get(TOKEN).lacks = lacks
  const old = startRun(github)
  await push(github, OTHER)
  await old(script)
  expect([states(github), github.requested(ISSUE_WRITES).length]).toEqual([['open'], 1])
})

test.each([
  ["its job's id", {}],
  ['no id', { 'job-id': '' }],
])('with %s, an old red opens nothing after a newer green that left no issue', async (_, inputs) => {
  const github = await newGitHub()
  const old = startRun(github)
  await push(github, GREEN)
  await old(RED, { inputs })
  github.addAttempt(old.run, [{ name: 'test', conclusion: null }])
  await old(RED, { inputs })
  expect(github.issues).toEqual([])
})

test.each([
  ['passed, in a job that then failed', 'success', 'failure', []],
  ['passed, in a job that still runs', 'success', null, []],
  ['was skipped, in a green run', 'skipped', 'success', ['open']],
])('an old red, after a newer run whose step %s', async (_, ofStep, ofJob, expected) => {
  const github = await newGitHub()
  const old = startRun(github)
  const steps = [{ number: 1, name: 'Run npm test', conclusion: ofStep }]
  github.addRun({ ...onMain(github, 'push'), jobs: [{ name: 'test', conclusion: ofJob, steps }] })
  await old(RED)
  expect(states(github)).toEqual(expected)
})

test.each([
  ['passed', [passed('test'), failed('lint')], []],
  ['was removed', [passed('lint')], []],
  ['was skipped', [skipped('test'), passed('lint')], ['open']],
])('an old red run, after a newer one in which its job %s', async (_, jobs, expected) => {
  const github = await newGitHub()
  const old = github.addRun({ ...onMain(github, 'push'), jobs: [failed('test')] })
  github.addRun({ ...onMain(github, 'push'), jobs })
  await watch(github, old)
  expect(states(github)).toEqual(expected)
})

test.each([
  ['no jobs can be listed', (github) => github.fail(/\/jobs$/, problem(404, 'Not Found'))],
  ['six newer runs are in progress', (github) => Array.from({ length: 6 }, () => startRun(github))],
])('an old red opens nothing after a newer green, though %s', async (_, arrange) => {
  const github = await newGitHub()
  const old = startRun(github)
  await push(github, GREEN)
  arrange(github)
  await old(RED)
  expect(github.issues).toEqual([])
})

test('an old red run opens nothing after a newer green one whose jobs cannot be listed', async () => {
  const github = await newGitHub()
  const old = github.addRun({ ...onMain(github, 'schedule'), jobs: [failed('test')] })
  const green = github.addRun({ ...onMain(github, 'schedule', null), jobs: [passed('test')] })
  github.fail(new RegExp(`/runs/${green.id}/.*jobs$`), problem(404, 'Not Found'))
  await watch(github, old)
  expect(github.issues).toEqual([])
})

test('without `actions: read`, a closed issue still keeps an old red from opening one', async () => {
  const github = await newGitHub()
  github.tokens.get(TOKEN).lacks = ['actions: read']
  await push(github, RED)
  const old = startRun(github)
  await push(github, GREEN)
  await old(RED)
  expect(states(github)).toEqual(['closed'])
})

test('a slow nightly opens an issue after a newer green push', async () => {
  const github = await newGitHub()
  const slow = startRun(github, 'schedule')
  await push(github, GREEN)
  await slow(RED)
  expect(states(github)).toEqual(['open'])
})

test('a slow nightly is remembered beside the report of a newer red push', async () => {
  const github = await newGitHub()
  const slow = startRun(github, 'schedule')
  await push(github, OTHER)
  await slow(RED)
  expect(openBodies(github)).toEqual([
    expect.stringMatching(/on `schedule` failed[^]*expected a semicolon[^]*unknown type name/),
  ])
  expect(comments(github)).toEqual([expect.stringContaining('expected a semicolon')])
  await push(github, GREEN)
  expect(states(github)).toEqual(['open'])
})

test.each(['older', 'newer'])(
  'two runs that create at once leave one issue, if the %s is second',
  async (second) => {
    const github = await newGitHub()
    const [older, newer] = [startRun(github), startRun(github)]
    github.before(CREATE, () => (second === 'older' ? newer(OTHER, MEANWHILE) : older(RED, MEANWHILE)))
    const { warnings } = await (second === 'older' ? older(RED) : newer(OTHER))
    expect([warnings, states(github)]).toEqual([[], ['open', 'closed']])
    expect(issuesOf(github).map(({ body }) => body)).toEqual([
      expect.stringContaining('unknown type name'),
      'Duplicate of #101',
    ])
  },
)

test('an issue that is opened just as a newer run passes is closed again', async () => {
  const github = await newGitHub()
  const [older, newer] = [startRun(github), startRun(github)]
  github.before(CREATE, () => newer(GREEN, MEANWHILE))
  await older(RED)
  expect(states(github)).toEqual(['closed'])
})

test('an issue that is closed just as a newer run fails is opened again', async () => {
  const github = await newGitHub()
  await push(github, RED)
  const [older, newer] = [startRun(github), startRun(github)]
  github.before(EDIT, () => newer(RED, MEANWHILE))
  await older(GREEN)
  expect(openBodies(github)).toEqual([expect.stringMatching(/^(?![^]*fixed in)[^]*expected a semicolon/)])
})

test('an edit that lands just after a newer run closed the issue does not open it', async () => {
  const github = await newGitHub()
  await push(github, RED)
  const [older, newer] = [startRun(github), startRun(github)]
  github.before(EDIT, () => newer(GREEN, MEANWHILE))
  await older(OTHER)
  expect([states(github), comments(github)]).toEqual([['closed'], []])
  await push(github, GREEN)
  expect(github.issues[0].body).toContain('✅ `build` fixed in')
})

test('a run whose edit an older one wrote over writes again', async () => {
  const github = await newGitHub()
  await push(github, RED)
  const [issue] = github.issues
  const { body } = issue
  github.before(EDIT, () => github.before(/^GET .*\/issues$/, () => (issue.body = body)))
  await push(github, OTHER)
  expect([issue.body, comments(github).length]).toEqual([expect.stringContaining('unknown type name'), 1])
})

test('a list that lags behind a new issue does not get it made twice', async () => {
  const github = await newGitHub()
  github.fail(/^GET .*\/issues$/, { status: 200, body: [] })
  await push(github, RED)
  expect(states(github)).toEqual(['open'])
})

test.each([
  ['arrived', true],
  ['did not arrive', false],
])('each write whose reply is lost, and that %s, takes effect once', async (_, applied) => {
  const github = await newGitHub()
  for (const write of [CREATE, EDIT, /^POST .*\/comments$/])
    github.fail(write, BAD_GATEWAY, { times: 1, applied })
  const warnings = [...(await push(github, RED)).warnings, ...(await push(github, OTHER)).warnings]
  expect([warnings, openBodies(github), comments(github).length]).toEqual([
    [],
    [expect.stringContaining('unknown type name')],
    1,
  ])
})
