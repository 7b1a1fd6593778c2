import { expect, test } from '@jest/globals'
import { pushEvent, workflowRunEvent } from '../support/github/events.js'
import { sha, TOKEN } from '../support/github/index.js'
import { reportAsLastJob, step } from './in-process.js'
import { failed } from './runs.js'
import { bodies, GREEN, newGitHub, pushCommit, RED } from './scenario.js'

const newGitea = async () => (await newGitHub()).actAsGitea()

test('one comment is updated and resolved, and a copy by somebody else is left alone', async () => {
  const gitea = await newGitea()
  await step(gitea, RED)
  const [copy] = bodies(gitea)
  gitea.addComment({ login: 'octocat', body: copy })

  await step(gitea, RED, pushCommit(gitea, 'second'))
  expect(bodies(gitea)).toEqual([expect.stringContaining(`As of ${sha('second')}`), copy])
  const { warnings } = await step(gitea, GREEN, pushCommit(gitea, 'third'))
  expect(bodies(gitea)).toEqual([expect.stringContaining(`fixed in ${sha('third')}`), copy])
  expect(warnings).toEqual([])
})

test('a token that may not name its owner is told the scope, and posts no second comment', async () => {
  const gitea = await newGitea()
  gitea.tokens.get(TOKEN).lacks = ['read:user']
  await step(gitea, RED)
  const { warnings } = await step(gitea, RED, pushCommit(gitea, 'second'))
  expect(warnings).toEqual([expect.stringContaining('`read:user`')])
  expect(warnings[0]).not.toMatch(/permissions|run-id/)
  expect(gitea.comments).toHaveLength(1)
})

test("a push finds its pull request, and the links are to Gitea's pages", async () => {
  const gitea = await newGitea()
  const pull = gitea.addPull({ branch: 'other' })
  await step(gitea, RED, { event: pushEvent(pull), env: { GITHUB_RUN_NUMBER: '12' } })
  expect(gitea.comments.map(({ number }) => number)).toEqual([pull.number])
  for (const page of ['actions/runs/12', `pulls/${pull.number}/commits`])
    expect(bodies(gitea)[0]).toContain(`(${gitea.serverUrl}/example/shop/${page})`)
})

test('`run-id` and the comparison with the base say that they need GitHub', async () => {
  const gitea = await newGitea()
  const { warnings } = await reportAsLastJob(gitea, [failed('test')])
  expect(warnings).toEqual([expect.stringMatching(/needs GitHub.*Gitea\.$/)])
  // The event describes the run, so the first request is for a list.
  const run = gitea.addRun({ jobs: [failed('test')] })
  const watching = await step(gitea, '', {
    inputs: { 'run-id': run.id, shell: '' },
    event: workflowRunEvent(gitea, run),
  })
  expect(watching.warnings).toEqual([expect.stringContaining('needs GitHub')])
  await step(gitea, RED)
  expect(bodies(gitea)).toEqual([expect.stringMatching(/Not compared with.*needs GitHub/)])
  expect(gitea.requested(/\/actions\//)).toEqual([])
})
