// In this process, which is quicker than starting the CLI. Jest cannot run such tests concurrently.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { digestRun, InputError } from '../../src/index.js'
import { addBaseRun, failed, passed } from '../github/runs.js'
import { scratch } from '../support/cli.js'
import { problem, sha } from '../support/github/index.js'
import { addRedRuns, clone, DOCS_ERROR, newTerminal } from './terminal.js'

async function newReader() {
  const terminal = await newTerminal()
  const warnings = []
  const defaults = { cwd: scratch(), storeDir: scratch(), onWarning: (message) => warnings.push(message) }
  const read = (target, { env, ...options } = {}) =>
    digestRun(target, { ...defaults, ...options, env: { ...terminal.env, ...env } })
  return { ...terminal, read, warnings }
}

test('a run, an earlier attempt, a job or a glob narrows the report', async () => {
  const { github, url, pullUrl, read } = await newReader()
  const [, docs] = addRedRuns(github)
  github.addAttempt(docs, [failed('again', DOCS_ERROR), failed('other', DOCS_ERROR)])
  const runUrl = `${url}/actions/runs/${docs.id}`
  const jobsOf = async (...args) => (await read(...args)).sources.map(({ name }) => name)
  expect(await jobsOf(runUrl)).toEqual(['again', 'other'])
  expect(await jobsOf(`${runUrl}/attempts/1`)).toEqual(['build'])
  expect(await jobsOf(`${runUrl}/job/${docs.jobs[2].id}?pr=7`)).toEqual(['other'])
  expect(await jobsOf(`${runUrl}/job/${docs.jobs[0].id}`)).toEqual(['build'])
  expect(await jobsOf(pullUrl, { job: ['test', 'docs / a*'] })).toEqual(['CI / test (24)', 'Docs / again'])
  expect(await read(pullUrl, { job: 'lint' })).toMatchObject({ outcome: 'success' })
  await expect(read(pullUrl, { job: 'tset' })).rejects.toThrow('matches no job. There are: test (24), lint')
})

test('by default it finds the pull request of a branch in a fork, or else the branch itself', async () => {
  const { github, url, read, warnings } = await newReader()
  const remotes = { origin: 'git@github.localhost:me/shop.git', upstream: `${url}.git` }
  const tracksMain = { 'branch.feature.remote': 'upstream', 'branch.feature.merge': 'refs/heads/main' }
  const { cwd, head, git } = clone('feature', remotes, tracksMain)
  Object.assign(github.pull, { headRepo: 'me/shop', headSha: head })
  addRedRuns(github)
  const ofPull = { pullRequest: 7, commit: head, outcome: 'failure' }
  expect(await read(null, { cwd })).toMatchObject(ofPull)
  expect(await read('7', { cwd })).toMatchObject(ofPull)
  // As `gh pr checkout` leaves it.
  git('checkout', '-qb', 'review')
  git('config', 'branch.review.merge', 'refs/pull/7/head')
  expect(await read(null, { cwd })).toMatchObject(ofPull)
  expect(warnings).toEqual([])

  git('checkout', '-qb', 'main')
  expect(await read(null, { cwd })).toMatchObject({ pullRequest: null, commit: sha('main') })
  expect(warnings).toEqual([`This is about ${sha('main').slice(0, 7)}; your HEAD is ${head.slice(0, 7)}.`])
})

test('just after a push, waiting does not settle for the commit before', async () => {
  const { github, url, read } = await newReader()
  const { cwd, head, git } = clone('main', { origin: `${url}.git` })
  git('update-ref', 'refs/remotes/origin/main', head)
  addBaseRun(github, [passed('test')])
  const onWaiting = () => addBaseRun(github, [failed('test')], { headSha: head })
  const report = await read(null, { cwd, wait: true, onWaiting })
  expect(report).toMatchObject({ commit: head, failures: [{ file: 'src/price.js', onBase: 'new' }] })
})

test('the message for a bad token keeps a host that looks random', async () => {
  const { read } = await newReader()
  const env = {
    GH_TOKEN: 'expired-1234',
    GITHUB_SERVER_URL: 'http://ghe1x.localhost',
    GH_REPO: 'example/shop',
  }
  await expect(read(7, { env })).rejects.toThrow('from GH_TOKEN, which ghe1x.localhost does not accept.')
})

test.each([
  ['no token', '/pull/7', { GH_TOKEN: '' }, /no token for github.localhost.*Set .*GH_TOKEN/],
  ['a bad token', '/pull/7', { GH_TOKEN: 'expired-1234' }, /401.*Renew the token from GH_TOKEN/],
  ['no such run', '/actions/runs/1', {}, /Could not read run 1 of example\/shop: HTTP 404.*actions: read/],
  ['no run yet', '/pull/7', {}, /No workflow has run for \w{7} in example\/shop/],
  ['a spent rate limit', '/pull/8', {}, /rate limit exceeded. Try again in (59|60) minutes/],
  ['another page', '/issues/7', {}, /URL of a pull request, run, job or commit/],
])('%s gets a plain message', async (_, page, env, message) => {
  const { github, url, read } = await newReader()
  const limit = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Date.now() / 1000 + 3590) }
  github.fail(/pulls\/8$/, problem(403, 'API rate limit exceeded', limit))
  const reading = read(url + page, { env })
  await expect(reading).rejects.toThrow(InputError)
  await expect(reading).rejects.toThrow(message)
})

test('a log that the store has no room for gets no hint', async () => {
  const { github, pullUrl, read, warnings } = await newReader()
  github.addRun({ jobs: [failed('a', DOCS_ERROR), failed('b', 'b.c:1:1: error: other')] })
  const { failures, sources, readOn } = await read(pullUrl, { storeMegabytes: 0 })
  expect(failures.map(({ stored }) => stored?.failure)).toEqual([1, undefined])
  expect(sources.map(({ file }) => file !== null)).toEqual([true, false])
  expect(readOn).toMatch(/^FAIL 1 in full: .*$/)
  expect(warnings).toEqual([expect.stringContaining('no room for 1 of the 2 logs')])
})

test('aborting ends a download, sends no further request and stores nothing', async () => {
  const { github, pullUrl, read } = await newReader()
  github.addRun({ jobs: [failed('a', DOCS_ERROR)] })
  const [stop, storeDir] = [new AbortController(), scratch()]
  let sent
  github.before(/^GET \/logs/, () => {
    sent = github.requests.length
    stop.abort()
    return new Promise(() => {})
  })
  await expect(read(pullUrl, { signal: stop.signal, storeDir })).rejects.toMatchObject({ name: 'AbortError' })
  expect(github.requests).toHaveLength(sent)
  expect(fs.readdirSync(`${storeDir}/v1`)).toEqual([])
})

test('aborting ends the wait that a rate limit asked for', async () => {
  const { github, pullUrl, read } = await newReader()
  const stop = new AbortController()
  github.fail(/pulls/, problem(429, 'Slow down', { 'retry-after': '10' }))
  github.before(/pulls/, () => void setTimeout(() => stop.abort(), 100))
  // The time limit of this test is shorter than that wait.
  await expect(read(pullUrl, { signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' })
}, 9000)
