// Runs the logwich steps of examples/workflows on a failure, with a token that has only their job's permissions.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { sha, TOKEN } from '../support/github/index.js'
import { flakeTwice, jestFailure, runTests } from './flakes.js'
import { reportAfter, reportAsLastJob, step } from './in-process.js'
import { addBaseRun, failed, passed } from './runs.js'
import { newGitHub, RED } from './scenario.js'

const FOLDER = new URL('../../examples/workflows/', import.meta.url)
const NEEDED = [
  'actions: read',
  'checks: read',
  'contents: read',
  'pull-requests: read',
  'pull-requests: write',
]

const STEPS = fs.readdirSync(FOLDER).flatMap((file) => {
  const workflow = parse(fs.readFileSync(new URL(file, FOLDER), 'utf8'))
  return Object.entries(workflow.jobs).flatMap(([job, { steps, permissions = workflow.permissions }]) =>
    steps
      .filter(({ uses }) => uses?.includes('logwich'))
      .map((step) => ({ file, job, triggers: workflow.on, permissions, inputs: step.with })),
  )
})

test.each(STEPS)('$file: nothing is refused in job $job', async ({ triggers, permissions, inputs }) => {
  const github = await newGitHub()
  github.tokens.get(TOKEN).lacks = NEEDED.filter((permission) => {
    const [scope, level] = permission.split(': ')
    return ![level, 'write'].includes(permissions[scope])
  })
  github.pull.files = [{ filename: 'src/app.c', patch: '@@ -3 +3 @@\n+int a' }]
  github.pull.merge = { sha: sha('merge'), files: github.pull.files }
  addBaseRun(github, [passed('test')])
  const jobs = [{ ...failed('test', 'src/app.c:3:1: error: expected a semicolon'), steps: [] }]
  const options = { inputs: { comment: inputs.comment ?? 'on-failure', scope: inputs.scope ?? '' } }

  let result
  if (inputs.run) {
    const run = github.addRun({ jobs: [{ name: 'test', conclusion: null }] })
    result = await step(github, RED, { ...options, env: { GITHUB_RUN_ID: String(run.id) } })
  } else if (triggers.workflow_run) {
    result = await reportAfter(github, github.addRun({ jobs }), options)
  } else {
    result = await reportAsLastJob(github, jobs, options)
  }
  expect(github.requests.filter(({ status }) => status === 403).map(({ path }) => path)).toEqual([])
  expect([result.outputs.outcome, result.warnings]).toEqual(['failure', []])
  // Without a run on the base branch, every comment would say that it was not compared.
  expect(triggers.workflow_run ?? triggers.push).toBeDefined()
})

test.each([
  ['a known flake', jestFailure(), {}, true],
  ['another failure beside it', jestFailure() + jestFailure({ test: 'stock › sells', line: 20 }), {}, false],
  ['a network fault', 'curl: (6) Could not resolve host: registry.example.com', {}, false],
  ['a known flake and then a crash', jestFailure(), { env: { THEN: 'kill -KILL $$' } }, false],
  [
    'a known flake and then a timeout',
    jestFailure(),
    { env: { THEN: 'sleep 60' }, inputs: { 'timeout-minutes': 0.03 } },
    false,
  ],
  ['a step that wrote no report', '', { inputs: { retries: 'many' } }, false],
])('quarantine.yml: after %s', async (_, output, options, passes) => {
  const github = await newGitHub()
  await flakeTwice(github)
  const { code, outputs } = await runTests(github, output, options)
  const { jobs } = parse(fs.readFileSync(new URL('quarantine.yml', FOLDER), 'utf8'))
  const env = { PATH: process.env.PATH, REPORT: outputs['report-file'] ?? '' }
  const gate = spawnSync('bash', ['-e', '-c', jobs.test.steps.at(-1).run], { env })
  expect([code === 0, gate.status === 0]).toEqual([false, passes])
})
