import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { checkout } from '../support/cli.js'
import { pullRequestEvent, pushEvent } from '../support/github/events.js'
import { problem, sha } from '../support/github/index.js'
import { addBaseRun, failed, fixture, passed, reportAsLastJob } from './runs.js'
import { newGitHub } from './scenario.js'

const otherwise = (name) => failed(name, fixture('base-node-20.log'))
const marks = ({ report }) => report.failures.map(({ onBase }) => onBase)

test.concurrent.each([
  ['passed', [passed('a'), passed('b')], 'new'],
  ['failed for another cause', [otherwise('a'), passed('b')], 'new'],
  ['failed alike', [failed('a'), passed('b')], 'also-fails'],
  ['passed, but another failed alike', [passed('a'), passed('b'), failed('c')], 'also-fails'],
  ['failed, and its log has expired', [{ name: 'a', conclusion: 'failure' }, passed('b')], null],
  ['was cancelled', [{ name: 'a', conclusion: 'cancelled' }, passed('b')], null],
  ['was skipped', [{ name: 'a', conclusion: 'skipped' }, passed('b')], null],
  ['does not exist', [passed('b')], null],
])('when the matching base job %s', async (_, baseJobs, mark) => {
  const github = await newGitHub()
  addBaseRun(github, baseJobs)
  const result = await reportAsLastJob(github, [failed('a'), failed('b')])
  expect(marks(result)).toEqual([mark])
  expect([result.outputs.outcome, result.warnings]).toEqual(['failure', []])
})

test.concurrent("the base run is the latest finished one of the pull request's own base branch", async () => {
  const github = await newGitHub()
  const branch = (github.pull.base = 'release')
  addBaseRun(github, [passed('a')], { branch })
  addBaseRun(github, [failed('a')], { branch })
  const decoys = [
    { branch: 'main' },
    { workflowId: 2 },
    { conclusion: null },
    { conclusion: 'cancelled' },
    { headRepo: 'fork/shop' },
    { event: 'issue_comment' },
  ]
  for (const fields of decoys) addBaseRun(github, [passed('a')], { branch, ...fields })
  expect(marks(await reportAsLastJob(github, [failed('a')]))).toEqual(['also-fails'])
  expect(github.comments[0].body).toContain('also fails on `release`')
})

test.concurrent('a run of the default branch is compared with the one before it', async () => {
  const github = await newGitHub()
  const main = { branch: 'main', headSha: sha('broke main') }
  addBaseRun(github, [passed('a')])
  const options = { event: pushEvent(main), run: { ...main, event: 'push' } }
  expect(marks(await reportAsLastJob(github, [failed('a')], options))).toEqual(['new'])
})

test.concurrent('a checkout adds source lines, and changes neither fingerprint nor mark', async () => {
  const github = await newGitHub()
  addBaseRun(github, [failed('a')])
  const workspace = checkout({ 'src/price.js': '1\n2\n3\nthe faulty line\n', 'test/price.test.js': '' })
  const git = (...args) => execFileSync('git', args, { cwd: workspace, encoding: 'utf8' }).trim()
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Start')
  const event = { ...pullRequestEvent(github), sha: git('rev-parse', 'HEAD') }

  const [matching] = (await reportAsLastJob(github, [failed('a')], { workspace, event })).report.failures
  const [ofOtherCommit] = (await reportAsLastJob(github, [failed('a')], { workspace })).report.failures
  expect(matching.snippet.lines).toContain('the faulty line')
  expect(ofOtherCommit).toEqual({ ...matching, snippet: null, onBase: 'also-fails' })
})

test.concurrent('`compare-base: false` asks nothing about the base', async () => {
  const github = await newGitHub()
  addBaseRun(github, [passed('a')])
  expect(marks(await reportAsLastJob(github, [failed('a')], { inputs: { 'compare-base': false } }))).toEqual([
    null,
  ])
  expect(github.requested(/workflows/)).toEqual([])
})

test.concurrent('a comparison that fails costs only the marks', async () => {
  const github = await newGitHub()
  github.fail(/workflows/, problem(404, 'Not Found'))
  const result = await reportAsLastJob(github, [failed('a')])
  expect(marks(result)).toEqual([null])
  expect(result.warnings).toEqual([expect.stringContaining('Could not compare')])
  expect(github.comments).toHaveLength(1)
})
