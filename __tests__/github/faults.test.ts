import { describe, expect, test } from '@jest/globals'
import { pushEvent } from '../support/github/events.js'
import { problem, TOKEN } from '../support/github/index.js'
import { GREEN, newGitHub, RED, step } from './scenario.js'

const inputs = { artifact: 'always' }
const CREATE = /^POST .*comments$/
const RATE_LIMIT = 'You have exceeded a secondary rate limit.'
const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Date.now() / 1000 + 3000) }
const twirp = (status, msg) => ({ status, body: { code: 'internal', msg } })

function expectOnlyAWarning({ code, summary, outputs, warnings }, warning) {
  expect(warnings).toEqual([expect.stringMatching(warning)])
  expect(code).toBe(3)
  expect(summary).toContain('expected a semicolon')
  expect(outputs.failures).toContain('expected a semicolon')
}

// The stalls come first, so that the other cases run while they wait.
describe('one warning, and nothing else is lost', () => {
  test.concurrent.each([
    ['a stalled service', /CreateArtifact/, 'stall', /did not answer in time.*githubstatus/],
    ['a stalled storage', /^PUT/, 'stall', /did not answer in time/],
    ['a 5xx', /FinalizeArtifact/, twirp(503, 'unavailable'), /githubstatus/],
    ['a full quota', /CreateArtifact/, twirp(403, 'insufficient usage to create artifact'), /retention-days/],
  ])('the artifact meets %s', async (_, request, reply, warning) => {
    const github = await newGitHub()
    github.fail(request, reply)
    const result = await step(github, RED, { inputs })
    expectOnlyAWarning(result, warning)
    expect(github.comments[0].body + result.summary).not.toContain('/artifacts/')
    expect(result.outputs['artifact-url'] ?? '').toBe('')
  })

  test.concurrent.each([
    ['a stalled server', /^GET .*comments/, 'stall', /did not answer in time/, 1],
    [
      'a reply that stalls midway',
      /^GET .*comments/,
      { status: 200, body: '[', then: 'stall' },
      /in time/,
      1,
    ],
    ['a 5xx page', CREATE, { status: 502, body: '<html>\n<h1>Bad gateway' }, /HTTP 502.*githubstatus/, 3],
    ['a dropped connection', CREATE, 'hang-up', /githubstatus/, 3],
    ['a rate limit without Retry-After', CREATE, problem(403, RATE_LIMIT), /rate limit has reset/, 3],
    ['a long Retry-After', CREATE, problem(429, 'Slow down', { 'retry-after': '60' }), /has reset/, 1],
    ['a spent rate limit', CREATE, problem(403, 'API rate limit exceeded', spent), /has reset/, 1],
    ['a bad token', /^GET .*comments/, problem(401, 'Bad credentials'), /`token` input/, 1],
  ])('the comment meets %s', async (_, request, reply, warning, tries) => {
    const github = await newGitHub()
    github.fail(request, reply)
    expectOnlyAWarning(await step(github, RED, { inputs }), warning)
    expect(github.requested(request)).toHaveLength(tries)
    expect(github.comments).toEqual([])
    expect(github.artifacts).toHaveLength(1)
  })

  test.concurrent("a fork's read-only token is told the way round", async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = ['pull-requests: write']
    expectOnlyAWarning(await step(github, RED), /HTTP 403.*pull-requests: write.*workflow_run/)
  })

  test.concurrent('the search for the pull request is refused', async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).lacks = ['pull-requests: read']
    expectOnlyAWarning(await step(github, RED, { event: pushEvent(github.pull) }), /pull-requests: write/)
  })

  test.concurrent('the token is empty', async () => {
    const github = await newGitHub()
    expectOnlyAWarning(await step(github, RED, { inputs: { token: '' } }), /`token` input/)
  })

  test.concurrent('Enterprise Server takes the comment but no artifact', async () => {
    const github = await newGitHub()
    const env = { GITHUB_SERVER_URL: github.apiUrl }
    expectOnlyAWarning(await step(github, RED, { inputs, env }), /Enterprise Server.*`artifact: never`/)
    expect(github.comments[0].body).not.toContain('/artifacts/')
  })

  test.concurrent('a green step stays green', async () => {
    const github = await newGitHub()
    github.fail(/comments/, problem(403, 'Resource not accessible by integration'))
    const { code, warnings } = await step(github, GREEN)
    expect([code, warnings.length]).toEqual([0, 1])
  })
})

describe('a passing fault costs nothing', () => {
  test.concurrent.each([
    ['a short Retry-After', problem(403, RATE_LIMIT, { 'retry-after': '1' }), {}],
    ['a 5xx', problem(500, 'Server Error'), {}],
    ['a 5xx after the comment was in fact created', problem(502, 'Server Error'), { applied: true }],
  ])('%s', async (_, reply, options) => {
    const github = await newGitHub()
    github.fail(CREATE, reply, { times: 1, ...options })
    const { warnings } = await step(github, RED)
    expect(warnings).toEqual([])
    expect(github.comments).toHaveLength(1)
  })
})
