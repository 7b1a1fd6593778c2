// Runs of the default branch, with `issue: on-failure`.
import { pushEvent, scheduleEvent } from '../support/github/events.js'
import { reportAfter, reportAsLastJob, step } from './in-process.js'

export const INPUTS = { issue: 'on-failure', comment: 'never' }
export const CREATE = /^POST .*\/issues$/
export const EDIT = /^PATCH .*\/issues\/\d+$/
export const ISSUE_WRITES = /^(POST|PATCH) .*\/issues/

/** What `addRun` needs for a run of main: of a new commit with this message, or for `null` of the last one. */
export function onMain(github, event, message: string | null = 'A change') {
  const headSha = message === null ? github.commits.at(-1).sha : github.addCommit(message)
  return { event, branch: 'main', headSha }
}

export function eventOf(run) {
  return run.event === 'push' ? pushEvent(run) : { ...scheduleEvent, sha: run.headSha }
}

/** Starts a run with one job, and returns the function that runs a script as its step and ends the run. */
export function startRun(github, event = 'push', message?: string | null) {
  const run = github.addRun({ ...onMain(github, event, message), jobs: [{ name: 'test', conclusion: null }] })
  async function end(script, { inputs = {}, env = {}, start = step, ...options } = {}) {
    const job = run.jobs.at(-1)
    const result = await start(github, script, {
      event: eventOf(run),
      inputs: { ...INPUTS, name: 'build', 'job-id': job.id, ...inputs },
      env: { GITHUB_RUN_ID: String(run.id), GITHUB_RUN_ATTEMPT: String(run.attempt), ...env },
      ...options,
    })
    run.conclusion = job.conclusion = result.code === 0 ? 'success' : 'failure'
    return result
  }
  return Object.assign(end, { run })
}

export const push = (github, script, options?) => startRun(github)(script, options)
export const nightly = (github, script, options?) => startRun(github, 'schedule', null)(script, options)

/** Reports as the last job of a new run of main, which then ends. */
export async function lastJob(github, event, jobs, inputs = {}) {
  const fields = onMain(github, event)
  const result = await reportAsLastJob(github, jobs, {
    run: fields,
    event: eventOf(fields),
    inputs: { ...INPUTS, ...inputs },
  })
  const run = github.runs.at(-1)
  run.jobs.at(-1).conclusion = 'success'
  run.conclusion = result.outputs.outcome === 'unknown' ? 'success' : result.outputs.outcome
  return result
}

export const watch = (github, run, inputs = {}) =>
  reportAfter(github, run, { inputs: { ...INPUTS, ...inputs } })

export const issuesOf = (github) => github.issues.toSorted((a, b) => a.number - b.number)
export const states = (github) => issuesOf(github).map(({ state }) => state)
export const comments = (github) =>
  issuesOf(github).flatMap((issue) => issue.comments.map(({ body }) => body))

/** The body without its hidden lines. */
export const textOf = ({ body }) => body.replace(/^<!--.*\n/gm, '')
