import { expect, test } from '@jest/globals'
import { newGitHub, RED, step } from '../github/scenario.js'

test.concurrent.each(['--throw-deprecation --pending-deprecation', '--no-deprecation'])(
  'NODE_OPTIONS=%s reaches the script, and costs no part of the report',
  async (NODE_OPTIONS) => {
    const github = await newGitHub()
    const options = { inputs: { artifact: 'always' }, env: { NODE_OPTIONS } }
    const { code, stdout, stderr, warnings } = await step(github, `printenv NODE_OPTIONS; ${RED}`, options)
    expect([code, stdout.split('\n')[0], stderr, warnings]).toEqual([3, NODE_OPTIONS, '', []])
    expect([github.comments.length, github.artifacts.length]).toEqual([1, 1])
  },
)
