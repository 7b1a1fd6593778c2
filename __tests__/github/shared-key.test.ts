// The steps of a composite action have one key, and so have the calls of a reusable workflow.
import { expect, test } from '@jest/globals'
import { step } from './in-process.js'
import { bodies, GREEN, newGitHub, pushCommit, RED, rerun } from './scenario.js'

const failure = expect.stringContaining('expected a semicolon')
/** One script that fails or passes, as `RED` is set or not. */
const UNIT = `if [ -n "$RED" ]; then ${RED}; fi`
const red = ({ env = {}, ...options } = {}) => ({ ...options, env: { ...env, RED: '1' } })

test('a pass never resolves a failure of the same attempt, even of the same script', async () => {
  const github = await newGitHub()
  await step(github, UNIT, red())
  const { stdout } = await step(github, UNIT)
  expect(bodies(github)).toEqual([failure])
  expect(stdout).toContain('`name`')
})

test('a step that passed after a failure does not resolve it in later runs either', async () => {
  const github = await newGitHub()
  await step(github, UNIT, red())
  await step(github, GREEN)
  await step(github, GREEN, rerun(2))
  const next = pushCommit(github, 'next')
  await step(github, GREEN, next)
  expect(bodies(github)).toEqual([failure])
  await step(github, UNIT, next)
  expect(bodies(github)).toEqual([expect.stringContaining('fixed in')])
})

test('nor does a step that passed before it in the same job', async () => {
  const github = await newGitHub()
  const temp = github.temporaryFolder()
  await step(github, GREEN, { temp })
  await step(github, UNIT, red({ temp }))
  await step(github, GREEN, pushCommit(github, 'next'))
  expect(bodies(github)).toEqual([failure])
})

test('a commit id in its script does not make a step another', async () => {
  const github = await newGitHub()
  const script = () => `: shop:${github.pull.headSha}; ${UNIT}`
  await step(github, script(), red())
  await step(github, GREEN)
  const next = pushCommit(github, 'next')
  await step(github, script(), next)
  expect(bodies(github)).toEqual([expect.stringContaining('fixed in')])
})

test('two that fail keep a comment each', async () => {
  const github = await newGitHub()
  await step(github, UNIT, red())
  await step(github, RED.replace('semicolon', 'brace'))
  await step(github, UNIT, rerun(2))
  expect(bodies(github)).toEqual([
    expect.stringContaining('passed on re-run'),
    expect.stringContaining('expected a brace'),
  ])
})
