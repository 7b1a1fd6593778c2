import fs from 'node:fs'
import { fileURLToPath } from 'node:url'
import { runAction } from '../support/action.js'
import { workflowRunEvent } from '../support/github/events.js'
import { REPOSITORY, sha } from '../support/github/index.js'

// Real output of jest under each Node version. The pull request breaks src/price.js everywhere;
// src/orders.js fails under Node 20 on the base branch too.
export const PRICE = "Cannot read properties of undefined (reading 'currency')"
export const ORDERS = 'Object.groupBy is not a function'

export const PRICE_TEST = 'formatPrice › accepts an upper-case region'

const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))

export function fixture(name) {
  return fs.readFileSync(fixturePath(name), 'utf8')
}

/** A script that prints the fixture and fails. */
export const printing = (name) => `cat '${fixturePath(name)}'; exit 1`

export const reportOf = ({ outputs }) => JSON.parse(fs.readFileSync(outputs['report-file'], 'utf8'))

/** A step's output inside a whole job's log, laid out as the runner does. */
export function jobLog(
  output,
  { checkouts = [[REPOSITORY, sha('merge')]], error = 'Process completed with exit code 1.' } = {},
) {
  const lines = [
    "Current runner version: '2.336.0'",
    ...checkouts.flatMap(([repository, commit]) => [
      '##[group]Run actions/checkout@v6',
      '##[endgroup]',
      `Syncing repository: ${repository}`,
      '[command]/usr/bin/git log -1 --format=%H',
      commit,
    ]),
    '##[group]Run npm test',
    '\x1b[36;1mnpm test\x1b[0m',
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...output.trimEnd().split('\n'),
    ...(error ? [`##[error]${error}`] : []),
    'Post job cleanup.',
    'Cleaning up orphan processes',
  ]
  return `\uFEFF${lines.map((line) => `2026-01-01T00:00:00.0000000Z ${line}\n`).join('')}`
}

export function passed(name, output = 'All is well', options) {
  return { name, conclusion: 'success', log: jobLog(output, { ...options, error: null }) }
}

export const skipped = (name) => ({ name, conclusion: 'skipped', steps: [] })

/** A job that passed because an `if` skipped the step in which `failed` fails. */
export function passedWithoutTests(name) {
  return { ...passed(name), steps: [{ number: 1, name: 'Run npm test', conclusion: 'skipped' }] }
}

export function failed(name, output = fixture('pull-node-24.log'), options) {
  return { name, conclusion: 'failure', log: jobLog(output, options) }
}

/** Twelve jobs, each made by `job(name, node)`. */
export function matrix(job) {
  const zones = ['UTC', 'Europe/Berlin', 'America/New_York', 'Asia/Tokyo']
  return [20, 22, 24].flatMap((node) => zones.map((zone) => job(`test (${node}, ${zone})`, node)))
}

export function addBaseRun(github, jobs, fields) {
  return github.addRun({ event: 'push', branch: 'main', headSha: sha('main'), jobs, ...fields })
}

/** Makes the two ways of running the Action with `run-id`. */
export function reportsBy(start) {
  async function report(github, run, options) {
    const inputs = { 'run-id': run.id, artifact: 'never', ...options.inputs }
    const result = await start(github, { ...options, inputs })
    return { ...result, report: reportOf(result) }
  }
  return {
    /** As the last job of a new run that has these jobs. */
    reportAsLastJob(github, jobs, options = {}) {
      const run = github.addRun({ jobs: [...jobs, { name: 'report', conclusion: null }], ...options.run })
      return report(github, run, { ...options, env: { GITHUB_RUN_ID: String(run.id), GITHUB_JOB: 'report' } })
    },
    /** From a `workflow_run` workflow. */
    reportAfter(github, run, options = {}) {
      const env = { GITHUB_RUN_ID: String(github.nextId()), ...options.env }
      return report(github, run, { event: workflowRunEvent(github, run), ...options, env })
    },
  }
}

export const { reportAfter, reportAsLastJob } = reportsBy(runAction)
