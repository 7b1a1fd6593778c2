// Steps that run in this process, each test against a loopback GitHub of its own.
import { afterEach, beforeEach } from '@jest/globals'
import { LOCAL } from './action.js'
import { startGitHub } from './github/index.js'
import { runInProcess } from './in-process.js'

export let github
beforeEach(async () => {
  github = await startGitHub()
})
afterEach(() => github.close())

export function step(inputs, options = {}) {
  return runInProcess(github, { inputs, ...options })
}

/** A step that makes no request. */
export function offlineStep(inputs, options = {}) {
  return step({ ...LOCAL, ...inputs }, options)
}
