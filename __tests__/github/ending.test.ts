// On Windows, Node 24 can abort if `process.exit` closely follows a request, and the exit code is then lost.
import { expect, test } from '@jest/globals'
import { addRedRuns, newTerminal } from '../ci/terminal.js'
import { preloading } from '../support/local-step.js'
import { newGitHub, RED, step } from './scenario.js'

/** `process.exit` skips this event. */
const env = preloading(`delete process.env.NODE_OPTIONS
  process.once('beforeExit', () => console.error('ended by itself'))`)

test.concurrent('after an upload and a comment, the Action lets Node end by itself', async () => {
  const github = await newGitHub()
  const { code, stderr } = await step(github, RED, { inputs: { artifact: 'always' }, env })
  expect([github.artifacts.length, github.comments.length]).toEqual([1, 1])
  expect([code, stderr]).toEqual([3, expect.stringContaining('ended by itself')])
})

test.concurrent('after its requests, the CLI lets Node end by itself', async () => {
  const { github, pullUrl, cli } = await newTerminal()
  addRedRuns(github)
  const { code, stderr } = await cli(['ci', pullUrl, '--check'], { env })
  expect([code, stderr]).toEqual([1, expect.stringContaining('ended by itself')])
})
