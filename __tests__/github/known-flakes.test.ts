import { deflateRawSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { readMemory } from '../../src/github/comment/memory.js'
import { rememberTests } from '../../src/github/runner/comment/flaky-tests.js'
import { renderMarkdown } from '../../src/index.js'
import { checkout } from '../support/cli.js'
import { pullRequestEvent } from '../support/github/events.js'
import { problem, sha, TOKEN } from '../support/github/index.js'
import {
  flake,
  flakeTwice,
  jestFailure,
  KNOWN,
  marksAfter,
  marksOf,
  NOTED,
  runTests,
  UNKNOWN,
} from './flakes.js'
import { reportAfter } from './in-process.js'
import { addBaseRun, failed, passed, reportOf } from './runs.js'
import { newGitHub, visible } from './scenario.js'

const LISTING = /^GET .*\/issues\/comments$/
const DAY = 24 * 60 * 60 * 1000
const REFUSED = problem(403, 'Resource not accessible by integration')

const thrown = (words, frames = ['src/stock.js:2', 'test/stock.test.js:11'], more = {}) =>
  jestFailure({ error: `TypeError: ${words}`, code: 'throw error', line: 2, frames, ...more })
const received = (value, more) =>
  jestFailure({
    error: `expect(received).toBe(expected)\n\n    Expected: "1s"\n    Received: ${value}`,
    ...more,
  })
const viaHelper = (line, file = 'test/stock.test.js') =>
  thrown('no stock', ['test/helper.js:2', `${file}:${line}`], { file })

async function withFlakes(output, options) {
  const github = await newGitHub()
  await flakeTwice(github, output, options)
  return github
}

/** A comment of ours on a new pull request, whose hidden line holds `memory`. */
function addRemembering(github, memory) {
  const packed = deflateRawSync(JSON.stringify(memory)).toString('base64url')
  const body = `<!-- logwich v1 key=1 state=ok commit=a run=1 event=pull_request -->\n<!-- logwich-tests ${packed} -->\n`
  github.addComment({ number: github.addPull({ branch: 'old' }).number, login: 'github-actions[bot]', body })
}

test('a test that flaked on one pull request is noted, and on two it is worth a re-run', async () => {
  const github = await newGitHub()
  await flake(github)
  expect(await marksAfter(github)).toEqual({ ...NOTED, flakedOn: [8] })
  const link = (pull) => `[#${pull}](http://github.localhost/example/shop/pull/${pull})`
  expect(visible(github)[1]).toContain(`flaked on ${link(8)}, but this failure may be real`)

  await flake(github)
  addBaseRun(github, [passed('test')])
  const run = github.addRun({ jobs: [{ name: 'test', conclusion: null }] })
  const env = { GITHUB_RUN_ID: String(run.id), RUNNER_DEBUG: '1' }
  github.requests.length = 0
  const result = await runTests(github, jestFailure(), { env, inputs: { 'compare-base': true } })
  expect(reportOf(result).failures).toMatchObject([{ onBase: 'new', knownFlake: true }])
  expect([result.code, result.outputs.outcome, result.outputs.advice]).toEqual([1, 'failure', 'rerun'])
  expect(result.outputs.digest).toContain('\n   known flake: flaked on #9 and #8\n')
  expect(result.stdout).toMatch(/A known flake\?.*\n.* yes .*\n.* It flaked in the same way on #9 and #8/)
  expect(visible(github)[1]).toContain(`**Known flake:** it flaked on ${link(9)} and ${link(8)}`)
  expect(visible(github)[1]).toMatch(/^### .*: 1 worth a re-run\n/)
  expect(visible(github)[1]).not.toMatch(/\bnew\b/i)
  expect([LISTING, /files$/].map((path) => github.requested(path).length)).toEqual([1, 1])

  const onGitHub = renderMarkdown(reportOf(result), { repositoryUrl: 'https://github.com/example/shop' })
  expect(onGitHub).toContain('[#9](https://redirect.github.com/example/shop/pull/9)')
})

test('a known flake is no excuse for a step that was then killed', async () => {
  const env = { THEN: 'kill -KILL $$' }
  expect(await marksAfter(await withFlakes(), jestFailure(), { env })).toEqual(NOTED)
})

describe('the way in which it failed', () => {
  const deep = Array.from({ length: 9 }, (_, index) => `src/layer${index}.js:3`)
  const two = jestFailure() + jestFailure({ test: 'stock › releases' })
  const twice = jestFailure() + thrown('a leak', ['test/stock.test.js:2'])
  const twoViaHelper =
    viaHelper(7) +
    thrown('no stock', ['test/helper.js:2', 'test/b.test.js:7'], { test: 'b', file: 'test/b.test.js' })
  const inHelper = (line) =>
    jestFailure({ line: 2, frames: ['test/stock.test.js:2', `test/stock.test.js:${line}`] })

  test.each([
    ['a shifted assertion', jestFailure(), jestFailure({ line: 40 }), KNOWN],
    [
      'another port, timing and line',
      thrown('no stock at localhost:41233 after 31 ms'),
      thrown('no stock at localhost:50112 after 7 ms', ['src/stock.js:9', 'test/stock.test.js:30']),
      KNOWN,
    ],
    ['two tests that both flaked', two, two, KNOWN],
    ['a test with two errors', twice, twice, KNOWN],
    ['a second error of the test', jestFailure(), twice, NOTED],
    ['another value', received('"2s"'), received('"9s"'), NOTED],
    ['another assertion', jestFailure(), jestFailure({ line: 6, code: 'expect(sold()).toBe(3)' }), NOTED],
    ["another call of a helper's assertion", inHelper(20), inHelper(21), NOTED],
    ['an error in place of an assertion', jestFailure(), thrown('no stock'), NOTED],
    ['an assertion in place of an error', thrown('no stock'), jestFailure(), NOTED],
    ['a second test at the same place', jestFailure(), two, NOTED],
    ['two tests of which only one has its trace', twoViaHelper, twoViaHelper, NOTED],
    ['a masked value', received('"***"'), received('"***"'), NOTED],
    ['a value that was cut', received(`"${'a b '.repeat(50)}"`), received(`"${'a b '.repeat(50)}c"`), NOTED],
    ['a trace that was cut', thrown('no stock', deep), thrown('no stock', deep), NOTED],
    ['a namesake in another file', jestFailure(), jestFailure({ file: 'old/stock.test.js' }), UNKNOWN],
    ['a namesake that fails in the same helper', viaHelper(7), viaHelper(7, 'test/b.test.js'), UNKNOWN],
    ['a masked name', jestFailure({ test: 'user ***' }), jestFailure({ test: 'user ***' }), UNKNOWN],
  ])('%s', async (_, before, now, expected) => {
    expect(await marksAfter(await withFlakes(before), now)).toEqual(expected)
  })

  test('the checkout tells a shifted assertion from its twin, where the log quotes no source', async () => {
    const at = (line) => `--- FAIL: TestStock (0.00s)\n    stock_test.go:${line}: got 1, want 2\nFAIL`
    const source = 'func TestStock() {\nadd()\ncheck()\nsell()\nsell()\ncheck()\n}\n'
    const github = await withFlakes(at(3), { workspace: checkout({ 'stock_test.go': source }) })
    const workspace = checkout({ 'stock_test.go': `\n\n\n\n${source}` })
    expect(await marksAfter(github, at(7), { workspace })).toEqual(KNOWN)
    expect(await marksAfter(github, at(10), { workspace })).toEqual(NOTED)
    expect(await marksAfter(github, at(3))).toEqual(KNOWN)
    expect(await marksAfter(github, at(7))).toEqual(NOTED)
  })
})

describe("this pull request's changes", () => {
  const many = (length) => Array.from({ length }, (_, index) => ({ filename: `docs/${index}.md` }))
  const fromTimer = thrown('no stock', ['src/stock.js:2'])

  test.each([
    ['2,999 other files', thrown('no stock'), many(2999), KNOWN],
    ['a file with a like name', thrown('no stock'), [{ filename: 'websrc/stock.js' }], KNOWN],
    [
      'another line of its file',
      thrown('no stock'),
      [{ filename: 'src/stock.js', patch: '@@ -90 +90 @@\n+a' }],
      NOTED,
    ],
    ['a file of its trace', thrown('no stock'), [{ filename: 'test/stock.test.js' }], NOTED],
    ['that file in a package', thrown('no stock'), [{ filename: 'packages/shop/src/stock.js' }], NOTED],
    ['its old name', thrown('no stock'), [{ filename: 'b.js', previous_filename: 'src/stock.js' }], NOTED],
    ["the test's file, which is not in the trace", fromTimer, [{ filename: 'test/stock.test.js' }], NOTED],
    ['more files than GitHub lists', thrown('no stock'), many(3001), NOTED],
  ])('%s', async (_, output, files, expected) => {
    const github = await withFlakes(output)
    github.pull.files = files
    expect(await marksAfter(github, output)).toEqual(expected)
  })

  test('excuse nothing if they cannot be read', async () => {
    const github = await withFlakes()
    github.fail(/files$/, REFUSED)
    expect(await marksAfter(github)).toEqual(NOTED)
  })
})

describe('the comments that count', () => {
  test.each([
    ["a stranger's", { login: 'mallory' }],
    ["another app's", { login: 'helper[bot]' }],
    ['one on the same pull request as the first', { number: 8 }],
    ['one on this pull request', { number: 7 }],
    ['one of 31 days ago', { updatedAt: Date.now() - 31 * DAY }],
    ['one that only quotes ours', { quoted: true }],
  ])('%s is no second flake', async (_, fields) => {
    const github = await withFlakes()
    const second = Object.assign(github.comments[1], fields)
    if (fields.quoted) second.body = `See: ${second.body}`
    expect(await marksAfter(github)).toEqual({ ...NOTED, flakedOn: [8] })
  })

  test("an app's own comments count", async () => {
    const github = await newGitHub()
    github.tokens.get(TOKEN).login = 'our-ci[bot]'
    await flakeTwice(github)
    expect(await marksAfter(github)).toEqual(KNOWN)
  })

  test('only the latest 500 are read', async () => {
    const github = await withFlakes()
    for (let count = 0; count < 499; count++) github.addComment({ number: 99, body: 'Any news?' })
    github.requests.length = 0
    expect(await marksAfter(github)).toEqual({ ...NOTED, flakedOn: [9] })
    expect(github.requested(LISTING)).toHaveLength(5)
  })

  test('none is read for a pass, or for a failure without a test', async () => {
    const github = await newGitHub()
    await runTests(github, '', { inputs: { comment: 'always' } })
    await runTests(github, 'src/app.c:3:1: error: expected a semicolon')
    expect([github.comments.length, github.requested(LISTING)]).toEqual([1, []])
  })

  test('a flake outlasts a new failure on its pull request, and the fix of that', async () => {
    const github = await withFlakes()
    const other = github.pulls[1]
    for (const output of [thrown('a real bug'), '']) {
      other.headSha = sha(`then ${output}`)
      const env = { GITHUB_RUN_ID: String(github.nextId()) }
      await runTests(github, output, { event: pullRequestEvent(github, other), env })
      expect(await marksAfter(github)).toEqual({ ...KNOWN, flakedOn: [8, 9] })
    }
  })

  test('a pass on a retry within the step is a note if its failure is not known', async () => {
    const github = await newGitHub()
    const log = { source: { flakyTests: ['stock › reserves'] } }
    const job = { name: 'test', state: 'passed', runId: 1, attempt: 1, log }
    for (const memory of Array(2).fill(rememberTests(readMemory(''), [job]))) addRemembering(github, memory)
    expect(await marksAfter(github)).toEqual(NOTED)
  })

  test.each([
    ['refuses', REFUSED],
    ['fails', problem(422, 'Broken')],
  ])("only the workflows' own count if GitHub %s to name the token's owner", async (_, reply) => {
    const github = await withFlakes()
    const { number } = github.addPull({ branch: 'third' })
    github.addComment({ body: github.comments[0].body, login: 'helper[bot]', number })
    github.fail(/graphql/, reply, { times: 99 })
    expect(await marksAfter(github)).toEqual(KNOWN)
  })

  test('a page that fails costs only itself and the later ones', async () => {
    const github = await newGitHub()
    for (let count = 0; count < 100; count++) github.addComment({ number: 99, body: 'Any news?' })
    await flakeTwice(github)
    const route = github.routes.find(({ on }) => on === 'GET /{repo}/issues/comments')
    const { reply } = route
    route.reply = (request) => (request.query.page ? REFUSED : reply(request))
    const report = reportOf(await runTests(github, jestFailure()))
    expect([marksOf(report), report.notices]).toEqual([KNOWN, [expect.stringMatching(/may be missed/)]])
  })

  test("an earlier release's are notes, and edited ones do no harm", async () => {
    const github = await newGitHub()
    const old = { test: 'stock › reserves', source: 'npm test', code: 'a', runId: 1, attempt: 1 }
    const edited = [null, 7, 'abc', {}, [7], { inLog: 7, lines: {}, ending: 7 }].map((way) => ({
      ...old,
      file: 'test/stock.test.js',
      way,
    }))
    for (const flaky of [[old], edited, [null], 7, [{ ...old, file: {}, outerFile: 7 }]])
      addRemembering(github, { failed: [], flaky })
    addRemembering(github, null)
    const report = reportOf(await runTests(github, jestFailure()))
    expect([marksOf(report), report.notices]).toEqual([NOTED, []])
  })

  test('a refusal costs only the mark', async () => {
    const github = await withFlakes()
    github.fail(LISTING, REFUSED)
    const result = await runTests(github, jestFailure())
    expect([marksOf(reportOf(result)), result.warnings]).toEqual([UNKNOWN, []])
    expect(visible(github)[2]).toMatch(/Could not look for known flakes.*pull-requests: read/)
  })
})

describe('in a whole run', () => {
  test.each(['run', 'commit'])('flakes of jobs are remembered and known, with scope %s', async (scope) => {
    const github = await newGitHub()
    const options = { inputs: { scope } }
    for (const branch of ['one', 'two']) {
      const { headSha } = github.addPull({ branch })
      const run = github.addRun({ branch, headSha, jobs: [failed('test', jestFailure())] })
      await reportAfter(github, run, options)
      await reportAfter(github, github.addAttempt(run, [passed('test')]), options)
    }
    github.requests.length = 0
    const jobs = ['a', 'b'].map((name) => failed(name, jestFailure()))
    const { report } = await reportAfter(github, github.addRun({ jobs }), options)
    expect([marksOf(report), github.requested(LISTING).length]).toEqual([KNOWN, 1])
  })

  test("a step's flake is known in the log of its job", async () => {
    const github = await withFlakes(thrown('no stock'))
    const { stdout } = await runTests(github, thrown('no stock'))
    const { report } = await reportAfter(github, github.addRun({ jobs: [failed('test', stdout)] }))
    expect(marksOf(report)).toEqual(KNOWN)
  })

  test('a file is known without the folder that a checkout gave it', async () => {
    const output = '--- FAIL: TestStock (0.00s)\n    stock_test.go:1: got 1, want 2\nFAIL'
    const github = await withFlakes(output, { workspace: checkout({ 'shop/stock_test.go': 'check()\n' }) })
    const run = github.addRun({ jobs: [failed('test', output)] })
    const { report } = await reportAfter(github, run, { inputs: { 'compare-base': false } })
    expect(report.failures).toMatchObject([{ file: 'stock_test.go', knownFlake: true }])
  })

  test('a job that fails in another way takes the excuse away', async () => {
    const github = await withFlakes(received('"2s"'))
    const jobs = [failed('a', received('"2s"')), failed('b', received('"9s"'))]
    const { report } = await reportAfter(github, github.addRun({ jobs }))
    expect(marksOf(report)).toEqual(NOTED)
  })

  test('a like failure of another test comes first, as a cause of its own', async () => {
    const github = await withFlakes()
    const jobs = [failed('test', jestFailure() + jestFailure({ test: 'stock › sells', line: 20 }))]
    const { report } = await reportAfter(github, github.addRun({ jobs }))
    expect(report).toMatchObject({
      advice: 'fix',
      failures: [{ tests: ['stock › sells'] }, { knownFlake: true }],
      failuresShown: 2,
    })
    expect(visible(github)[2]).toContain('Worth a re-run (1): <code>stock › reserves</code>')
  })
})
