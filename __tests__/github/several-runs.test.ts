import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { addBaseRun, failed, passed } from './runs.js'
import { newGitHub } from './scenario.js'
import { readRuns } from './without-runner.js'

const DOCS_ERROR = 'docs/a.c:3:1: error: expected a semicolon'

function addRuns(github) {
  return [
    github.addRun({ jobs: [failed('test'), passed('lint')] }),
    github.addRun({ name: 'Docs', workflowId: 2, jobs: [failed('test', DOCS_ERROR)] }),
    github.addRun({ name: 'Release', workflowId: 3, jobs: [passed('pack')] }),
  ]
}

test("a commit's runs are one report, each compared with its own workflow", async () => {
  const github = await newGitHub()
  addBaseRun(github, [passed('test')])
  addBaseRun(github, [failed('test', DOCS_ERROR)], { workflowId: 2 })
  const { report } = await readRuns(github, addRuns(github))
  expect(report.failures.map(({ sources, onBase }) => [...sources, onBase])).toEqual([
    ['CI / test', 'new'],
    ['Docs / test', 'also-fails'],
  ])
})

test('the caller chooses the jobs, and where their redacted logs go', async () => {
  const github = await newGitHub()
  const file = path.join(github.temporaryFolder(), 'docs.log')
  const options = {
    includeJob: ({ run }) => run.name === 'Docs',
    logFile: () => file,
    secrets: ['semicolon'],
  }
  const { report } = await readRuns(github, addRuns(github), options)
  expect(report.sources).toMatchObject([{ name: 'Docs / test', file }])
  expect(fs.readFileSync(file, 'utf8')).toContain('expected a ***')
})

test('a failed run does not pass because its failed job was left out', async () => {
  const github = await newGitHub()
  const { report } = await readRuns(github, addRuns(github), { includeJob: ({ name }) => name === 'lint' })
  expect([report.outcome, report.sources]).toEqual(['unknown', []])
})
