// A test that flakes on some pull requests and then fails on `github.pull`.
import { pullRequestEvent } from '../support/github/events.js'
import { step } from './in-process.js'
import { reportOf } from './runs.js'

/** One failed test, laid out as jest does. `frames` are the innermost first. */
export function jestFailure({
  test = 'stock › reserves',
  file = 'test/stock.test.js',
  error = 'expect(received).toBe(expected) // Object.is equality\n\n    Expected: 3\n    Received: 2',
  line = 5,
  code = 'expect(left()).toBe(3)',
  frames = [`${file}:${line}`],
} = {}) {
  const trace = frames.map((frame) => `      at run (${frame}:9)\n`).join('')
  return `FAIL ${file}\n  ● ${test}\n\n    ${error}\n\n    > ${line} |     ${code}\n\n${trace}\n`
}

/** Runs one script, which prints `output` and fails, or without it passes. */
export function runTests(github, output, { env, ...options } = {}) {
  const script = '[ -z "$OUTPUT" ] || { echo "$OUTPUT"; eval "$THEN"; exit 1; }'
  return step(github, script, {
    ...options,
    inputs: { 'compare-base': false, ...options.inputs },
    env: { ...env, OUTPUT: output },
  })
}

/** On a new pull request, the tests fail with `output` and then pass on a re-run. Returns its comment. */
export async function flake(github, output = jestFailure(), options = {}) {
  const event = pullRequestEvent(github, github.addPull({ branch: `other-${github.pulls.length}` }))
  const env = { GITHUB_RUN_ID: String(github.nextId()) }
  await runTests(github, output, { ...options, event, env })
  await runTests(github, '', { ...options, event, env: { ...env, GITHUB_RUN_ATTEMPT: '2' } })
  return github.comments.at(-1)
}

/** Makes the same flake on #8 and #9. The second comment is a copy, which is quicker. */
export async function flakeTwice(github, output, options) {
  const { body, login } = await flake(github, output, options)
  github.addComment({ body, login, number: github.addPull({ branch: 'another' }).number })
}

export const marksOf = ({ advice, failures: [{ flakedOn, knownFlake }] }) => ({
  advice,
  flakedOn,
  knownFlake,
})
export const marksAfter = async (github, output = jestFailure(), options) =>
  marksOf(reportOf(await runTests(github, output, options)))

export const KNOWN = { advice: 'rerun', flakedOn: [9, 8], knownFlake: true }
export const NOTED = { advice: 'fix', flakedOn: [9, 8], knownFlake: false }
export const UNKNOWN = { advice: 'fix', flakedOn: [], knownFlake: false }
