// The promise: what a release stored opens whole in every later one.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { digest, failLines, renderMarkdown, show } from '../../dist/lib/index.js'
import { jobLog, passed, reportAfter } from '../github/runs.js'
import { GREEN, newGitHub, pushCommit, step } from '../github/scenario.js'
import { ROOT } from '../support/cli.js'
import { jsonSample, sample, SAMPLES } from './release.js'

const report = jsonSample('report.json')
const storeDir = path.join(SAMPLES, 'store')

test('a report fits the schema, and gives its FAIL lines and Markdown', () => {
  const schema = JSON.parse(fs.readFileSync(path.join(ROOT, 'report.schema.json'), 'utf8'))
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema)
  expect([validate(report), validate.errors]).toEqual([true, null])
  expect(failLines(report)).toBe(report.digest.split('\n\n')[0])
  const markdown = renderMarkdown(report)
  for (const { message } of report.failures) expect(markdown).toContain(message)
  expect(markdown).toContain('return price * quantity;')
  expect(markdown).not.toMatch(/undefined|NaN/)
})

test('the same log still gives the fingerprints in that report', async () => {
  const { failures } = await digest(sample('build.log'), { exitCode: 1, env: {} })
  const fingerprints = (list) => list.map(({ fingerprint }) => fingerprint)
  expect(fingerprints(failures)).toEqual(fingerprints(report.failures))
})

test.each(jsonSample('cursors.json'))('the stored log opens at $cursor', async ({ cursor, page }) => {
  const { output } = await show(null, { storeDir, cursor, format: 'json' })
  expect(JSON.parse(output)).toMatchObject(page)
})

test('a closing block still stands for its step', async () => {
  const log = jobLog(`other.c:9:1: error: not a cause\n${sample('closing-block.log')}`)
  expect(failLines(await digest(log, { exitCode: 1, env: {} }))).toEqual(failLines(report))
})

async function withComment(body) {
  const github = await newGitHub()
  github.addComment({ login: 'github-actions[bot]', body })
  return github
}

const resolved = (github) => [expect.stringContaining(`fixed in ${github.pull.headSha}`)]
const bodies = (github) => github.comments.map(({ body }) => body)

test.concurrent.each(jsonSample('step-comments.json'))(
  "a step's comment is resolved: $step",
  async (saved) => {
    const github = await withComment(saved.body)
    const env = { ...saved.step.env, ...pushCommit(github, 'fix').env }
    await step(github, GREEN, { ...saved.step, env })
    expect(bodies(github)).toEqual(resolved(github))
  },
)

test.concurrent("a whole run's comment is resolved", async () => {
  const github = await withComment(sample('whole-run-comment.md'))
  pushCommit(github, 'fix')
  await reportAfter(github, github.addRun({ jobs: [passed('build')] }))
  expect(bodies(github)).toEqual(resolved(github))
})
