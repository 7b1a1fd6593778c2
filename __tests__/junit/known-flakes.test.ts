// Flakes that end within one step are remembered with how they failed, and so count on later pull requests.
import { expect, test } from '@jest/globals'
import { jestFailure, KNOWN, marksAfter, marksOf, NOTED } from '../github/flakes.js'
import { step } from '../github/in-process.js'
import { reportOf } from '../github/runs.js'
import { newGitHub } from '../github/scenario.js'
import { scratch } from '../support/cli.js'
import { pullRequestEvent } from '../support/github/events.js'
import { failed, passed, suite, trace } from './xml.js'

async function onTwoOtherPulls(github, script, files, inputs) {
  for (const branch of ['one', 'two']) {
    const event = pullRequestEvent(github, github.addPull({ branch }))
    const env = { GITHUB_RUN_ID: String(github.nextId()) }
    await step(github, script, {
      event,
      env,
      workspace: scratch(files),
      inputs: { comment: 'always', ...inputs },
    })
  }
}

test.each([
  ['no stock', KNOWN],
  ['no tax', { ...KNOWN, advice: 'fix', knownFlake: false }],
])("Surefire's flakyFailure, and then a failure that says %s", async (message, marks) => {
  const github = await newGitHub()
  const inputs = { 'test-report': 'junit.xml', 'compare-base': false }
  const flaky = passed(
    'adds',
    `<flakyFailure><stackTrace>${trace('adds', 'no stock')}</stackTrace></flakyFailure>`,
  )
  await onTwoOtherPulls(github, 'cp a.txt junit.xml', { 'a.txt': suite(flaky) }, inputs)
  const workspace = scratch({ 'a.txt': suite(failed('adds', message)) })
  expect(marksOf(reportOf(await step(github, 'cp a.txt junit.xml; exit 1', { inputs, workspace })))).toEqual(
    marks,
  )
})

test.each([
  ['the same', 'no stock\nof pens', '', KNOWN],
  ['another second line', 'no stock\nof ink', '', NOTED],
  ['a further error in the step', 'no stock\nof pens', 'echo Error: the schema is stale;', NOTED],
])('a test that only a report has: %s', async (_, words, then, marks) => {
  const github = await newGitHub()
  const inputs = { 'test-report': 'junit.xml', 'compare-base': false }
  const report = (tag, said) => ({
    'a.txt': suite(passed('adds', `<${tag}>${trace('adds', said)}</${tag}>`)),
  })
  await onTwoOtherPulls(github, 'cp a.txt junit.xml', report('flakyFailure', 'no stock\nof pens'), inputs)
  const workspace = scratch(report('failure', words))
  const result = await step(github, `cp a.txt junit.xml; ${then} exit 1`, { inputs, workspace })
  expect(reportOf(result).advice).toBe(marks.advice)
})

test('a test that passed by `retries`', async () => {
  const github = await newGitHub()
  const script = '[ -e tried ] || { touch tried; cat out.txt; exit 1; }'
  await onTwoOtherPulls(github, script, { 'out.txt': jestFailure() }, { retries: 1, 'retry-on': 'any' })
  expect(await marksAfter(github)).toEqual(KNOWN)
  expect(await marksAfter(github, `${jestFailure()}Error: the schema is stale`)).toEqual(NOTED)
})
