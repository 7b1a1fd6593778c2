import { failed, passed } from './runs.js'
import { newGitHub } from './scenario.js'
import { readJobs, readRuns } from './without-runner.js'

const OUTAGE = 'curl: (6) Could not resolve host: github.com'
const check = { name: 'Test results', conclusion: 'failure', steps: [], labels: [] }

test('a failed check that a step posted does not change the advice', async () => {
  const { report } = await readJobs(await newGitHub(), [failed('a', OUTAGE), check])
  expect(report.advice).toBe('rerun')
  expect(report.sources.map(({ name }) => name)).toEqual(['a'])
})

test('nor does it fail a run whose jobs have passed', async () => {
  const github = await newGitHub()
  const run = github.addRun({ jobs: [passed('a'), check, { name: 'report', conclusion: null }] })
  const { report } = await readRuns(github, [run], { ownRun: { id: run.id, commit: run.headSha } })
  expect(report.outcome).toBe('success')
})

test('a job that failed before its first step is still a failure', async () => {
  const refused = { name: 'b', conclusion: 'failure', steps: [], labels: ['ubuntu-latest'] }
  const { report } = await readJobs(await newGitHub(), [failed('a', OUTAGE), refused])
  expect(report.advice).toBe('fix')
  expect(report.sources.map(({ name }) => name)).toEqual(['a', 'b'])
})
