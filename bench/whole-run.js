// Peak memory and time of the built Action on a run of 256 failed jobs. docs/benchmarks.md has the method.
import fs from 'node:fs'
import { runAction } from '../__tests__/support/action.js'
import { workflowRunEvent } from '../__tests__/support/github/events.js'
import { sha, startGitHub } from '../__tests__/support/github/index.js'

const JOBS = 256
const FAILURES = 30
const LOG_BYTES = 150_000
const PRINT_USAGE = `data:text/javascript,${encodeURIComponent(
  'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))',
)}`

// Letters, not digits, vary, so that no two lines fold and no two failures group.
const word = (number) => [...String(number)].map((digit) => 'ghjkmnprst'[digit]).join('')

function failure(name) {
  return [
    `  ● ${name} › returns its total`,
    '',
    `    TypeError: ${name} is not a function`,
    '',
    `      at total (src/${name}.js:4:11)`,
    `      at Object.<anonymous> (test/${name}.test.js:9:5)`,
    '',
  ]
}

function jobLog(names) {
  const stamp = (line) => `2026-01-01T00:00:00.0000000Z ${line}\n`
  let log = ['##[group]Run npm test', 'npm test', '##[endgroup]'].map(stamp).join('')
  for (const [index, name] of names.entries()) {
    while (log.length < (LOG_BYTES * (index + 1)) / names.length) {
      log += stamp(`warning: retrying the request for ${word(log.length)} after an error`)
    }
    log += failure(name).map(stamp).join('')
  }
  return log + stamp('##[error]Process completed with exit code 1.')
}

const failedJobs = (nameOf) =>
  Array.from({ length: JOBS }, (_, job) => ({
    name: `test (${job})`,
    conclusion: 'failure',
    log: jobLog(Array.from({ length: FAILURES }, (_, index) => word(nameOf(job, index)))),
  }))

async function measure(jobs, baseJobs) {
  const github = await startGitHub()
  github.addRun({ event: 'push', branch: 'main', headSha: sha('main'), jobs: baseJobs })
  const run = github.addRun({ jobs })
  const { outputs, stderr } = await runAction(github, {
    inputs: { 'run-id': run.id },
    event: workflowRunEvent(github, run),
    env: { NODE_OPTIONS: `--import=${PRINT_USAGE}` },
  })
  const { sources } = JSON.parse(fs.readFileSync(outputs['report-file'], 'utf8'))
  await github.close()
  if (!outputs['comment-url'] || sources.some(({ unreadable }) => unreadable)) {
    throw new Error('The Action did not report on every job.')
  }
  const { maxRSS, userCPUTime } = JSON.parse(stderr.trimEnd().split('\n').at(-1))
  return {
    peakMB: Math.round((maxRSS * 1024) / 1e6),
    cpuSeconds: Math.round(userCPUTime / 1e5) / 10,
    requests: github.requests.filter(({ host }) => host === 'api').length,
  }
}

const alike = failedJobs((_, index) => index)
const distinct = failedJobs((job, index) => job * FAILURES + index)
const passed = alike.map(({ name }) => ({
  name,
  conclusion: 'success',
  log: jobLog([]).replace(/.*\n$/, ''),
}))
console.table({
  'the same failures in each job': await measure(alike, passed),
  'other failures in each, and on the base too': await measure(distinct, distinct),
})
