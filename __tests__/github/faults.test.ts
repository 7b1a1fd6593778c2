// Faults that the Action waits on or tries again after. Each has a process of its own, so that they wait together.
import { describe, expect, test } from '@jest/globals'
import { problem, STORAGE_REFUSAL } from '../support/github/index.js'
import { CREATE, expectOnlyTheArtifactLost, expectOnlyTheCommentLost, twirp } from './faults.js'
import { failed, PRICE, reportAfter } from './runs.js'
import { bodies, GREEN, newGitHub, RED, rerun, step } from './scenario.js'

const RATE_LIMIT = 'You have exceeded a secondary rate limit.'

describe("a run's unreadable logs", () => {
  test.concurrent('are named; one that stalls or breaks off is read again', async () => {
    const github = await newGitHub()
    const jobs = [
      { name: 'expired', conclusion: 'failure' },
      failed('refused'),
      failed('stalled'),
      failed('flaky'),
      failed('fine'),
    ]
    const run = github.addRun({ jobs })
    const [, refused, stalled, flaky] = run.jobs.map(({ id }) => new RegExp(`^GET /logs/${id}`))
    github.fail(stalled, { status: 200, body: 'start\n', then: 'stall' }, { times: 1 })
    github.fail(refused, problem(400, 'Bad Request'))
    github.fail(flaky, { status: 200, body: 'start\n', then: 'hang-up' }, { times: 1 })
    const { report, warnings, code } = await reportAfter(github, run)
    expect(report.sources.map(({ unreadable }) => unreadable)).toEqual([
      'the log has expired',
      'HTTP 400 Bad Request',
      null,
      null,
      null,
    ])
    expect(report.failures.find(({ message }) => message === PRICE).sources).toEqual([
      'stalled',
      'flaky',
      'fine',
    ])
    expect(github.comments[0].body).toMatch(/Could not read the log of \[`expired`\]/)
    expect([code, warnings.length]).toEqual([0, 1])
  })

  test.concurrent(
    "are waited for just after a job's end, and storage's refusal is not blamed on the token",
    async () => {
      const github = await newGitHub()
      const run = github.addRun({ jobs: [failed('late'), failed('refused')] })
      const [late, refused] = run.jobs
      github.fail(new RegExp(`jobs/${late.id}/logs`), problem(404, 'Not Found'), { times: 1 })
      github.fail(new RegExp(`^GET /logs/${refused.id}`), STORAGE_REFUSAL)
      const { report, warnings } = await reportAfter(github, run)
      expect(report.sources.map(({ unreadable }) => unreadable)).toEqual([
        null,
        "GitHub's log storage answered HTTP 403 Server failed to authenticate the request",
      ])
      expect(warnings).toEqual([expect.not.stringContaining('permissions')])
    },
  )
})

describe('one warning, and nothing else is lost', () => {
  test.concurrent.each([
    ['a stalled service', /CreateArtifact/, 'stall', /did not answer in time.*githubstatus/],
    ['a stalled storage', /^PUT/, 'stall', /did not answer in time/],
    ['a 5xx', /FinalizeArtifact/, twirp(503, 'unavailable'), /githubstatus/],
  ])('the artifact meets %s', (_, ...fault) => expectOnlyTheArtifactLost(step, ...fault))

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
  ])('the comment meets %s', (_, ...fault) => expectOnlyTheCommentLost(step, ...fault))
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

  const json = { 'content-type': 'application/json' }
  test.concurrent.each([
    [
      'a list of comments that breaks off',
      /^GET .*comments/,
      { headers: json, body: '[{"id":', then: 'hang-up' },
    ],
    ['a pull request that is cut short', /^GET .*pulls\/7$/, { headers: json, body: '{"number":7,"he' }],
    ['a list of comments that is null', /^GET .*comments/, { headers: json, body: 'null' }],
    ["a proxy's page in place of the comments", /^GET .*comments/, { body: '<html>Sign in</html>' }],
  ])('%s', async (_, request, reply) => {
    const github = await newGitHub()
    await step(github, RED)
    github.fail(request, { status: 200, ...reply }, { times: 1 })
    const { warnings } = await step(github, GREEN, rerun(2))
    expect([warnings, bodies(github)]).toEqual([[], [expect.stringContaining('passed on re-run')]])
  })
})
