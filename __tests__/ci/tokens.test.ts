import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { findToken, serverOf } from '../../src/ci/hosts.js'
import { parseRepository, parseTarget } from '../../src/ci/target.js'
import { digestRun } from '../../src/index.js'
import { failed } from '../github/runs.js'
import { newGitHub } from '../github/scenario.js'
import { scratch } from '../support/cli.js'
import { TOKEN } from '../support/github/index.js'
import { clone, newTerminal, pathWithGh } from './terminal.js'

const PATH = pathWithGh({ 'login.test': 'login', 'x.github.com': 'parent' })
const BOTH = { GH_TOKEN: 'cloud', GH_ENTERPRISE_TOKEN: 'server' }
const WORKFLOW = { GITHUB_SERVER_URL: 'https://corp.test', GITHUB_TOKEN: 'job' }

// These only choose an address and a token. They make no request.
test.each([
  [undefined, { ...BOTH, GITHUB_TOKEN: 'second' }, 'https://api.github.com', 'cloud'],
  [undefined, { ...BOTH, GH_HOST: 'corp.test' }, 'https://corp.test/api/v3', 'server'],
  ['github.com', { ...BOTH, GH_HOST: 'corp.test' }, 'https://api.github.com', 'cloud'],
  ['other.test', { ...BOTH, GH_HOST: 'corp.test' }, 'https://other.test/api/v3', undefined],
  ['other.test', BOTH, 'https://other.test/api/v3', undefined],
  ['login.test', BOTH, 'https://login.test/api/v3', 'login'],
  ['x.github.com', {}, 'https://x.github.com/api/v3', undefined],
  ['a.ghe.com', { ...BOTH, GH_HOST: 'a.ghe.com' }, 'https://api.a.ghe.com', 'cloud'],
  ['b.ghe.com', { ...BOTH, GH_HOST: 'a.ghe.com' }, 'https://api.b.ghe.com', undefined],
  [undefined, WORKFLOW, 'https://corp.test/api/v3', 'job'],
  ['github.com', WORKFLOW, 'https://api.github.com', undefined],
  ['github.com', { ...BOTH, GITHUB_API_URL: 'https://api.github.com/' }, 'https://api.github.com', 'cloud'],
])('host %s with %j has the API %s and the token %s', async (host, variables, apiUrl, token) => {
  const env = { PATH, ...variables }
  const server = serverOf(host, env)
  expect([server.apiUrl, (await findToken(server, env))?.token]).toEqual([apiUrl, token])
})

test.each([
  ['git@corp.test:a/b.git', 'corp.test'],
  ['corp.test:a/b', 'corp.test'],
  ['ssh://git@ssh.github.com:443/a/b.git', 'github.com'],
  ['https://me:pass@Corp.test:8443/a/b/', 'corp.test:8443'],
  ['corp.test:8443/a/b', 'corp.test:8443'],
  ['a/b', undefined],
])('%s is a repository on %s', (text, host) => {
  expect(parseRepository(text)).toEqual({ host, owner: 'a', repo: 'b' })
})

test.each([
  ['#7', { kind: 'pull', number: 7 }],
  ['a/b#7', { kind: 'pull', number: 7 }],
  ['corp.test/a/b/pull/7', { kind: 'pull', number: 7 }],
  ['https://corp.test/a/b/pull/7/checks?check_run_id=9', { kind: 'job', id: 9 }],
  [`https://corp.test/a/b/commit/${'a'.repeat(40)}`, { kind: 'commit', sha: 'a'.repeat(40) }],
])('the target %s', (text, wanted) => {
  expect(parseTarget(text).wanted).toEqual(wanted)
})

test('a host that a URL would read as another is refused', () => {
  expect(() => parseTarget('other.test?.corp.test/a/b#7')).toThrow('Name a pull request')
})

test('a server that only a URL or a remote names gets no request', async () => {
  const [{ cli }, other] = await Promise.all([newTerminal(), newGitHub()])
  const env = { GH_ENTERPRISE_TOKEN: TOKEN }
  const { cwd } = clone('feature', { origin: `${other.apiUrl}/example/shop.git` })
  const targets = [`${other.apiUrl}/example/shop/pull/7`, '7']
  for (const result of await Promise.all(targets.map((target) => cli(['ci', target], { env, cwd })))) {
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('nothing was sent to it') })
  }
  expect(other.requests).toEqual([])
})

test("the token follows neither a redirect nor a next page's link to another server", async () => {
  const [{ github, env, pullUrl }, other] = await Promise.all([newTerminal(), newGitHub()])
  const elsewhere = `${other.apiUrl}/repos/example/shop/pulls/7`
  github.fail(/pulls\/7$/, { status: 301, headers: { location: elsewhere } }, { times: 1 })
  await expect(digestRun(pullUrl, { env })).rejects.toThrow('401')
  const body = { total_count: 0, workflow_runs: [] }
  github.fail(/actions\/runs$/, { status: 200, headers: { link: `<${elsewhere}>; rel="next"` }, body })
  await expect(digestRun(pullUrl, { env })).rejects.toThrow('another host')
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined])
})

test("gh's token is used, redacted from the stored log, and kept from the log's storage", async () => {
  const { github, env } = await newTerminal()
  github.tokens.set('plain-login-9911', { login: 'me' })
  github.addRun({ jobs: [failed('test', 'a.c:1:1: error: plain-login-9911 leaked')] })
  const PATH = pathWithGh({ 'github.localhost': 'plain-login-9911' })
  const options = { env: { ...env, PATH, GH_TOKEN: '', GH_REPO: 'example/shop' }, storeDir: scratch() }
  const report = await digestRun(7, options)
  expect(report).toMatchObject({
    pullRequest: 7,
    failures: [{ message: '*** leaked', stored: { failure: 1 } }],
  })
  expect(fs.readFileSync(report.sources[0].file, 'utf8')).toContain('error: *** leaked')
  expect(github.requested(/^GET \/logs/).map(({ headers }) => headers.authorization)).toEqual([undefined])
})
