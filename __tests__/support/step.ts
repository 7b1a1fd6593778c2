import { afterEach, beforeEach } from '@jest/globals'
import { runAction } from './action.js'
import { startGitHub } from './github/index.js'

/** A new loopback GitHub for each test of the file that imports this. */
export let github
beforeEach(async () => {
  github = await startGitHub()
})
afterEach(() => github.close())

/** Inputs for a step that makes no request, which is quicker. */
export const LOCAL = { comment: 'never', artifact: 'never' }

export function step(inputs, options = {}) {
  return runAction(github, { inputs, ...options })
}

export function localStep(inputs, options = {}) {
  return step({ ...LOCAL, ...inputs }, options)
}
