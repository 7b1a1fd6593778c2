import { expect, test } from '@jest/globals'
import { latestRuns } from '../../src/github/commit-runs.js'
import { sha } from '../support/github/index.js'
import { reportAfter } from './in-process.js'
import { failed, passed, PRICE, reportAfter as reportByBuiltAction } from './runs.js'
import { bodies, newGitHub, pushCommit } from './scenario.js'

const DOCS_ERROR = 'docs/a.c:3:1: error: expected a semicolon'
const RUNNING = { name: 'build', conclusion: null }
const BOTH_CAUSES = expect.stringMatching(/^(?![^]*Still running)(?=[^]*price\.js:4)(?=[^]*docs\/a\.c:3)/)
const POST = /^POST .*\/comments$/

const inputs = { scope: 'commit', 'compare-base': false }
const after = (github, run, options) => reportAfter(github, run, { inputs, ...options })
/** A second reporter, which needs a process of its own while the first is running. */
const meanwhile = (github, run) => reportByBuiltAction(github, run, { inputs })
const addDocs = (github, job) => github.addRun({ name: 'Docs', workflowId: 2, jobs: [job] })

function finish(run, job) {
  Object.assign(run.jobs.at(-1), job)
  run.conclusion = job.conclusion
}

test('the heading does not name a workflow that passed', async () => {
  const github = await newGitHub()
  github.addRun({ name: 'CI', jobs: [passed('test')] })
  await after(github, addDocs(github, failed('build', DOCS_ERROR)))
  expect(bodies(github)).toEqual([expect.stringMatching(/❌ `Pipeline` failed[^]*Docs \/ build/)])
})

test("a fork's workflows share one comment, which is resolved when the last has passed", async () => {
  const github = await newGitHub()
  github.pull.headRepo = 'fork/shop'
  const [ci, docs] = [github.addRun({ jobs: [failed('test')] }), addDocs(github, RUNNING)]
  await after(github, ci)
  expect(bodies(github)).toEqual([expect.stringMatching(/price\.js:4[^]*Still running: Docs/)])
  finish(docs, failed('build', DOCS_ERROR))
  expect((await after(github, docs)).warnings).toEqual([])
  expect(bodies(github)).toEqual([BOTH_CAUSES])

  pushCommit(github, 'fix')
  const [fixedCi, fixedDocs] = [github.addRun({ jobs: [passed('test')] }), addDocs(github, RUNNING)]
  await after(github, fixedCi)
  expect(bodies(github)).toEqual([
    expect.stringMatching(/No verdict.*`Docs \/ build`.*\n\n✅ `CI \/ test` fixed in/),
  ])
  finish(fixedDocs, passed('build'))
  await after(github, fixedDocs)
  // The report on the old commit comes late.
  await after(github, docs)
  expect(bodies(github)).toEqual([expect.stringContaining(`fixed in ${sha('fix')}`)])
})

test('two reporters that post at once leave one comment', async () => {
  const github = await newGitHub()
  const [ci, docs] = [github.addRun({ jobs: [failed('test')] }), addDocs(github, failed('build', DOCS_ERROR))]
  github.before(POST, () => meanwhile(github, docs))
  const { outputs, warnings } = await after(github, ci)
  expect([github.requested(POST).length, warnings, bodies(github)]).toEqual([2, [], [BOTH_CAUSES]])
  expect(outputs['comment-url']).toMatch(`issuecomment-${github.comments[0].id}`)
})

test('a reporter that wrote over a newer comment writes again', async () => {
  const github = await newGitHub()
  const [ci, docs] = [github.addRun({ jobs: [failed('test')] }), addDocs(github, RUNNING)]
  await after(github, ci)
  github.before(/^PATCH/, () => {
    finish(docs, failed('build', DOCS_ERROR))
    return meanwhile(github, docs)
  })
  const { summary, outputs } = await after(github, ci)
  expect([...bodies(github), summary]).toEqual([BOTH_CAUSES, BOTH_CAUSES])
  expect([summary.match(/^### /gm).length, outputs['failure-count']]).toEqual([1, '2'])
})

test('a failure that a re-run overtakes is resolved, and its test is flaky', async () => {
  const github = await newGitHub()
  const ci = github.addRun({ jobs: [failed('test')] })
  addDocs(github, passed('build'))
  github.before(POST, () => meanwhile(github, github.addAttempt(ci, [passed('test')])))
  await after(github, ci)
  expect(bodies(github)).toEqual([expect.stringMatching(/passed on re-run[^]*Flaky/)])
  expect(bodies(github)[0]).not.toContain(PRICE)
})

test("the reporter's own runs, and those of other branches, do not count", async () => {
  const github = await newGitHub()
  const ci = github.addRun({ jobs: [passed('test')] })
  const reporter = { name: 'Report', workflowId: 9 }
  github.addRun({ ...reporter, event: 'workflow_dispatch', jobs: [failed('report')] })
  github.addRun({ ...reporter, event: 'workflow_run', jobs: [RUNNING] })
  const own = github.addRun({ ...reporter, event: 'workflow_run', jobs: [RUNNING] })
  github.addRun({ workflowId: 3, branch: 'copy', jobs: [failed('test')] })
  const { outputs } = await after(github, ci, { env: { GITHUB_RUN_ID: String(own.id) } })
  expect(outputs.outcome).toBe('success')
})

test.each([
  ['a later run replaces an earlier', ['push failure', 'push success'], [1]],
  ['each event counts', ['push failure', 'pull_request success'], [0, 1]],
  ['a run that was cancelled for another does not', ['push cancelled', 'pull_request success'], [1]],
  ['a skipped run hides nothing', ['pull_request failure', 'pull_request skipped'], [0]],
])("of one workflow's runs, %s", (_, described, ids) => {
  const runs = described
    .map((text) => text.split(' '))
    .map(([event, conclusion], id) => ({ id, workflow_id: 1, event, conclusion }))
  expect(latestRuns(runs).map(({ id }) => id)).toEqual(ids)
})
