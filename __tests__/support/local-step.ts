// Starts the built Action for steps that make no request. They share one loopback GitHub, so their tests can run concurrently.
import path from 'node:path'
import { afterAll } from '@jest/globals'
import { LOCAL, startAction } from './action.js'
import { scratch } from './cli.js'
import { startGitHub } from './github/index.js'

const github = await startGitHub()
afterAll(() => github.close())

export function startLocalStep(inputs, options = {}) {
  return startAction(github, { inputs: { ...LOCAL, ...inputs }, ...options })
}

export function localStep(inputs, options = {}) {
  return startLocalStep(inputs, options).done
}

/** Variables that make the Action run this code first. */
export function preloading(code) {
  return { NODE_OPTIONS: `--require ${path.join(scratch({ 'preload.cjs': code }), 'preload.cjs')}` }
}

/** Variables that make the Action take the path that it takes on macOS: no FIFO, and `ps` instead of /proc. */
export function asOnMacOS() {
  return preloading(`Object.defineProperty(process, 'platform', { value: 'darwin' })
    delete process.env.NODE_OPTIONS`)
}
