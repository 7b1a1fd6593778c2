// A proxy is never used for 127.0.0.1, so the loopback servers go by 0.0.0.0 here, which also means this machine.
import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { afterAll, expect, test } from '@jest/globals'
import { logwich } from '../support/cli.js'
import { TOKEN } from '../support/github/index.js'
import { failed, PRICE } from './runs.js'
import { newGitHub } from './scenario.js'

const hostOf = (url) => `0.0.0.0:${new URL(url).port}`
const servers = []
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()))

async function listen(server) {
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** `hosts` are those that it was asked to connect to. */
async function startProxy() {
  const hosts = new Set()
  const proxy = http.createServer().on('connect', ({ url }, client) => {
    hosts.add(url)
    const server = net.connect(Number(url.split(':')[1]), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 Connection established\r\n\r\n')
      client.pipe(server).pipe(client)
    })
    for (const socket of [client, server]) socket.on('error', () => {})
  })
  return { url: await listen(proxy), hosts }
}

test.concurrent.each([
  { direct: [], proxied: ['api', 'storage'] },
  { direct: ['api'], proxied: ['storage'] },
  { direct: ['storage'], proxied: ['api'] },
])('with $direct in NO_PROXY, a log is read with $proxied behind the proxy', async ({ direct, proxied }) => {
  const [github, proxy] = await Promise.all([newGitHub(), startProxy()])
  const hosts = { api: hostOf(github.apiUrl), storage: hostOf(github.storageUrl) }
  github.storageUrl = `http://${hosts.storage}`
  const run = github.addRun({ jobs: [failed('test')] })
  const env = {
    GH_TOKEN: TOKEN,
    GITHUB_API_URL: `http://${hosts.api}`,
    HTTP_PROXY: proxy.url,
    NO_PROXY: direct.map((name) => hosts[name]).join(),
  }
  const { stdout } = await logwich(['ci', `https://github.com/example/shop/actions/runs/${run.id}`], { env })
  expect(stdout).toContain(PRICE)
  expect([...proxy.hosts]).toEqual(proxied.map((name) => hosts[name]))
  expect(github.requested(/^GET \/logs/).map(({ headers }) => headers.authorization)).toEqual([undefined])
})

test.concurrent.each([
  ['through the proxy', '', 1],
  ['directly if NO_PROXY names it', '0.0.0.0', 0],
])('the model is asked %s', async (_, NO_PROXY, proxied) => {
  const content = JSON.stringify({ symptoms: [{ text: 'It went boom.', lines: [1] }] })
  const model = http.createServer((_, reply) =>
    reply.end(JSON.stringify({ choices: [{ message: { content } }] })),
  )
  const [url, proxy] = await Promise.all([listen(model), startProxy()])
  const { stdout } = await logwich(['--ai-url', `http://${hostOf(url)}/v1`, '--ai-model', 'small'], {
    env: { HTTP_PROXY: proxy.url, NO_PROXY },
    input: 'error: boom\n',
  })
  expect(stdout).toContain('It went boom.')
  expect(proxy.hosts.size).toBe(proxied)
})
