// Faults that are final at once. Those that take waiting are in faults.test.ts.
import { describe, expect, test } from '@jest/globals'
import { pushEvent } from '../support/github/events.js'
import { problem, STORAGE_REFUSAL, TOKEN } from '../support/github/index.js'
import {
  CREATE,
  expectOnlyAWarning,
  expectOnlyTheArtifactLost,
  expectOnlyTheCommentLost,
  twirp,
} from './faults.js'
import { reportAsLastJob, step } from './in-process.js'
import { failed, matrix } from './runs.js'
import { GREEN, newGitHub, RED, rerun } from './scenario.js'

const inputs = { artifact: 'always' }
const SECONDARY_LIMIT = 'You have exceeded a secondary rate limit.'
const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Date.now() / 1000 + 3000) }

describe("a run's unreadable logs", () => {
  test('still make a failure, and stop the downloads once the rate limit is spent', async () => {
    const github = await newGitHub()
    github.fail(/logs$/, problem(403, 'API rate limit exceeded', { 'retry-after': '900' }))
    const { report, warnings } = await reportAsLastJob(
      github,
      matrix((name) => failed(name)),
    )
    expect(report.outcome).toBe('failure')
    expect(github.comments).toHaveLength(1)
    expect(github.requested(/logs$/).length).toBeLessThan(9)
    expect(warnings).toEqual([expect.stringContaining('rate limit has reset')])
  })

  test('without `actions: read` there is one warning, and no verdict', async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = ['actions: read']
    const { code, outputs, warnings } = await reportAsLastJob(github, [failed('test')])
    expect([code, outputs.outcome, github.comments]).toEqual([0, 'unknown', []])
    expect(warnings).toEqual([expect.stringContaining('actions: read')])
  })
})

describe('one warning, and nothing else is lost', () => {
  test.each([
    ['a refusal by storage', /^PUT/, STORAGE_REFUSAL, /HTTP 403 Server failed to authenticate/],
    ['a full quota', /CreateArtifact/, twirp(403, 'insufficient usage to create artifact'), /retention-days/],
  ])('the artifact meets %s', (_, ...fault) => expectOnlyTheArtifactLost(step, ...fault))

  test.each([
    ['a long Retry-After', CREATE, problem(429, 'Slow down', { 'retry-after': '60' }), /has reset/, 1],
    ['a spent rate limit', CREATE, problem(403, 'API rate limit exceeded', spent), /has reset/, 1],
    ['a rate limit that names no time', CREATE, problem(403, SECONDARY_LIMIT), /has reset/, 1],
    ['a bare 429', CREATE, problem(429, 'Too Many Requests'), /has reset/, 1],
    [
      'a reset time in the past',
      CREATE,
      problem(403, 'No', { ...spent, 'x-ratelimit-reset': '1' }),
      /has reset/,
      1,
    ],
    ['a bad token', /^GET .*comments/, problem(401, 'Bad credentials'), /`token` input/, 1],
  ])('the comment meets %s', (_, ...fault) => expectOnlyTheCommentLost(step, ...fault))

  test("a read-only token is told to get the permission, or if it is a fork's the way round", async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = ['pull-requests: write']
    expectOnlyAWarning(await step(github, RED), /HTTP 403(?!.*fork).*Add `pull-requests: write`/)
    github.pull.headRepo = 'fork/shop'
    expectOnlyAWarning(await step(github, RED), /HTTP 403(?!.*pull-requests: write).*fork.*workflow_run/)
  })

  test('the search for the pull request is refused', async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = ['pull-requests: read']
    expectOnlyAWarning(await step(github, RED, { event: pushEvent(github.pull) }), /pull-requests: write/)
  })

  test('GraphQL, which names the owner of a comment, has a rate limit of its own', async () => {
    const github = await newGitHub()
    await step(github, RED)
    const errors = [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for installation' }]
    github.fail(/graphql/, { status: 200, headers: spent, body: { errors } })
    expectOnlyAWarning(await step(github, RED, rerun(2)), /#7: API rate limit exceeded.*has reset/)
  })

  test('the token is empty', async () => {
    const github = await newGitHub()
    expectOnlyAWarning(await step(github, RED, { inputs: { token: '' } }), /`token` input/)
  })

  test('a green step stays green', async () => {
    const github = await newGitHub()
    github.fail(/comments/, problem(403, 'Resource not accessible by integration'))
    const { code, warnings } = await step(github, GREEN)
    expect([code, warnings.length]).toEqual([0, 1])
  })
})

test.each([
  ['an Enterprise Server', (github) => ({ GITHUB_SERVER_URL: github.apiUrl })],
  ['a runner that names no service', () => ({ ACTIONS_RESULTS_URL: undefined })],
])('%s takes no artifact, and only a failure gets a notice', async (_, variables) => {
  const github = await newGitHub()
  const options = { inputs, env: variables(github) }
  expect(await step(github, GREEN, options)).toMatchObject({ code: 0, warnings: [], notices: [] })
  const notices = [expect.stringContaining('artifact service')]
  expect(await step(github, RED, options)).toMatchObject({ code: 3, warnings: [], notices })
  expect(github.comments[0].body).not.toContain('/artifacts/')
  expect(github.requested(/Artifact/)).toEqual([])
})

describe("a personal token is not sent to the job's `permissions`", () => {
  async function withFineGrainedToken(...lacks) {
    const github = await newGitHub()
    const token = ['github', 'pat', 'made', 'up'].join('_')
    github.tokens.set(token, { login: 'octocat', kind: 'personal access token', lacks })
    return { github, options: { inputs: { token } } }
  }

  test('for a permission that it can be given', async () => {
    const { github, options } = await withFineGrainedToken('pull-requests: write')
    const { warnings } = await step(github, RED, options)
    expect(warnings).toEqual([expect.stringMatching(/personal token in `token`.*`pull-requests: write`/)])
    expect(warnings[0]).not.toContain('`permissions`')
  })

  test('nor told to get access to checks, which it cannot have', async () => {
    const { github, options } = await withFineGrainedToken('checks: read')
    const { report } = await reportAsLastJob(github, [{ ...failed('test'), steps: [] }], options)
    expect(report.notices).toContainEqual(expect.stringMatching(/runner was lost.*use a classic token/))
    expect(report.notices.join()).not.toContain('checks: read')
  })
})
