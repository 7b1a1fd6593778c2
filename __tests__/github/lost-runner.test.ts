import { jobLog } from './runs.js'
import { newGitHub } from './scenario.js'
import { readJobs } from './without-runner.js'

const LOST = 'The hosted runner lost communication with the server.'
const steps = [{ number: 1, name: 'Run npm test', status: 'in_progress', conclusion: null }]

test.each([
  ['no log', undefined],
  ['a part of its log', jobLog('building', { error: null }).replace(/^.*Post job[^]*/m, '')],
])('a job whose runner was lost, and left %s, is worth a re-run', async (_, log) => {
  const job = { name: 'a', conclusion: 'failure', steps, log, annotation: LOST }
  const { report } = await readJobs(await newGitHub(), [job])
  expect(report.advice).toBe('rerun')
  expect(report.failures[0].message).toContain('lost communication')
})

test('a job with a failed step is not asked about its runner', async () => {
  const job = { name: 'a', conclusion: 'failure', log: jobLog('building'), annotation: LOST }
  expect((await readJobs(await newGitHub(), [job])).report.advice).toBe('fix')
})
