import { afterAll } from '@jest/globals'
import { runAction } from '../support/action.js'
import { sha, startGitHub } from '../support/github/index.js'

export const RED = 'echo "src/app.c:3:1: error: expected a semicolon"; exit 3'
export const GREEN = 'echo fine'
export const WRITES = /^(POST|PATCH|DELETE) .*\/comments/

const started = []
afterAll(() => Promise.all(started.map((github) => github.close())))

/** A loopback GitHub that is closed after the test file has run. */
export async function newGitHub() {
  const github = await startGitHub()
  started.push(github)
  return github
}

/** Makes the function that runs a step. It uploads nothing unless asked to, which makes it quicker. */
export function stepsBy(start) {
  return (github, run, { inputs = {}, ...options } = {}) =>
    start(github, { inputs: { run, shell: 'bash', artifact: 'never', ...inputs }, ...options })
}

export const step = stepsBy(runAction)

/** Moves the pull request to a new commit, and returns the options for a run of that commit. */
export function pushCommit(github, label) {
  github.pull.headSha = sha(label)
  return { env: { GITHUB_RUN_ID: String(github.nextId()) } }
}

/** The options for a later attempt of the first run. */
export const rerun = (attempt) => ({ env: { GITHUB_RUN_ATTEMPT: String(attempt) } })

export const bodies = (github) => github.comments.map(({ body }) => body)

/** The comments without their hidden lines. */
export const visible = (github) => bodies(github).map((body) => body.replace(/^<!--.*\n/gm, ''))
