import { expect, test } from '@jest/globals'
import {
  issueCommentEvent,
  pullRequestTargetEvent,
  pushEvent,
  scheduleEvent,
} from '../support/github/events.js'
import { sha } from '../support/github/index.js'
import { step } from './in-process.js'
import { newGitHub, RED } from './scenario.js'

test.each([
  ['pull_request_target', (github) => ({ event: pullRequestTargetEvent(github) })],
  ['push', (github) => ({ event: pushEvent(github.pull) })],
  ['issue_comment', () => ({ event: issueCommentEvent({ number: 7, pull_request: {} }) })],
  ['any event with `pr-number`', () => ({ event: scheduleEvent, inputs: { 'pr-number': 7 } })],
])('finds the pull request and its head for %s', async (_, options) => {
  const github = await newGitHub()
  const { outputs, warnings } = await step(github, RED, options(github))
  expect(warnings).toEqual([])
  expect(outputs['pr-number']).toBe('7')
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining(github.pull.headSha)])
})

test.each([
  ['a push to a branch without one', pushEvent({ branch: 'main', headSha: sha('main') })],
  ['a tag', { ...pushEvent({ branch: '', headSha: sha('head of 7') }), ref: 'refs/tags/feature' }],
  ['a comment on an issue', issueCommentEvent({ number: 7 })],
  ['a schedule', scheduleEvent],
])('does without one, quietly, for %s', async (_, event) => {
  const github = await newGitHub()
  const { code, summary, warnings } = await step(github, RED, { event })
  expect({ code, warnings, comments: github.comments }).toEqual({ code: 3, warnings: [], comments: [] })
  expect(summary).toContain('expected a semicolon')
})

test('a push passes over closed, stacked and foreign pull requests with its commit', async () => {
  const github = await newGitHub()
  const { headSha } = github.pull
  github.pull.state = 'closed'
  github.addPull({ branch: 'stacked', headSha })
  github.addPull({ headSha, baseRepo: 'upstream/shop' })
  github.addPull({ headSha, headRepo: 'fork/shop' })
  const open = github.addPull({ headSha })
  await step(github, RED, { event: pushEvent(open) })
  expect(github.comments.map(({ number }) => number)).toEqual([open.number])
})

test('`pr-number` overrides the event, and a wrong one is named in one warning', async () => {
  const github = await newGitHub()
  const other = github.addPull()
  await step(github, RED, { inputs: { 'pr-number': other.number } })
  const { warnings } = await step(github, RED, { inputs: { 'pr-number': 404 } })
  expect(github.comments.map(({ number }) => number)).toEqual([other.number])
  expect(warnings).toEqual([expect.stringContaining('`pr-number`')])
})
