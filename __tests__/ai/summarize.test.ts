import { once } from 'node:events'
import http from 'node:http'
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals'
import { estimateTokens, summarize } from '../../src/index.js'
import { logwich } from '../support/cli.js'

const KEY = 'model-' + 'key-1234'
const report = { digest: '🚨 [FAIL] boom\n\nmail to ada@example.com from app@1.0.0\n' }
const claims = {
  symptoms: [{ text: 'It went boom.', lines: [1] }],
  likely_services: [],
  timeline: [],
  open_questions: [],
}
const saying = (content) => (response) =>
  response.end(
    JSON.stringify({
      choices: [{ message: { content: typeof content === 'string' ? content : JSON.stringify(content) } }],
    }),
  )

const choosing = (choice) => (response) => response.end(JSON.stringify({ choices: [choice] }))

let requests, answer, url
const server = http.createServer(async (request, response) => {
  const body = JSON.parse(Buffer.concat(await request.toArray()).toString())
  requests.push({ path: request.url, authorization: request.headers.authorization, body })
  answer(response, body)
})
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url = `http://127.0.0.1:${server.address().port}/v1`
})
beforeEach(() => {
  requests = []
  answer = saying(claims)
})
afterAll(() => server.close().closeAllConnections())

const ask = (options) => summarize(report, { url, model: 'small', apiKey: KEY, ...options })

test('sends only the numbered digest, without e-mail addresses', async () => {
  await ask()
  const user = { role: 'user', content: '1: 🚨 [FAIL] boom\n3: mail to [e-mail] from app@1.0.0' }
  expect(requests).toMatchObject([
    {
      path: '/v1/chat/completions',
      authorization: `Bearer ${KEY}`,
      body: { model: 'small', max_tokens: 800, messages: [{ role: 'system' }, user] },
    },
  ])
})

test('drops claims that cite no line we sent, and makes the rest plain text', async () => {
  const reply = {
    symptoms: [{ text: 'Invented', lines: [99] }, { text: 'Blank', lines: [2] }, 'Uncited', null],
    timeline: [{ text: `\x1b[31mOne\n🚨 [FAIL] ##[error] ${KEY}`, lines: ['3', 99, 1.5] }],
  }
  answer = saying(`\`\`\`json\n${JSON.stringify(reply)}\n\`\`\``)
  const { summary } = await ask()
  expect(summary.dropped).toBe(4)
  expect(summary.text.split('\n')).toEqual([
    expect.stringMatching(/^Model-written summary \(small\)/),
    'Timeline:',
    '- One 🚨 [FAIL] ##\u200b[error] *** [3]',
  ])
})

test('a model that ignores the limit is cut to it', async () => {
  answer = saying({ symptoms: Array(200).fill({ text: 'word '.repeat(100), lines: [1] }) })
  expect(estimateTokens((await ask()).summary.text)).toBeLessThanOrEqual(800)
})

test('parameters that the server refuses by name are replaced', async () => {
  answer = (response, body) => {
    const complaint = body.max_tokens
      ? "Use 'max_completion_tokens'"
      : body.response_format && 'No response_format'
    return complaint ? response.writeHead(400).end(complaint) : saying(claims)(response)
  }
  expect((await ask()).summary).toMatchObject(claims)
  expect(requests.at(-1).body.max_completion_tokens).toBe(800)
})

test.each([
  ['HTTP 401; check the key', (response) => response.writeHead(401).end(`bad key ${KEY}`)],
  ['HTTP 307', (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
  ['not a chat completion', (response) => response.end('<html>')],
  ['ran out of tokens', choosing({ message: { content: null, reasoning: 'Hm' }, finish_reason: 'length' })],
  ['raise `replyTokens`', choosing({ message: { content: '<think>Hm' }, finish_reason: 'length' })],
  ['refused to answer', choosing({ message: { content: null, refusal: 'No.' }, finish_reason: 'stop' })],
  ['over 256 KiB', (response) => response.end('x'.repeat(300_000))],
  ['not answer with a JSON object', saying('It broke.')],
  ['"timeline" is not a list', saying({ timeline: 'soon' })],
  ['no claim that cites', saying({ symptoms: [{ text: 'Invented', lines: [99] }] })],
])('a warning says: %s', async (reason, misbehave) => {
  answer = misbehave
  const result = await ask()
  expect(result).toEqual({ summary: null, warning: expect.stringContaining(reason) })
  expect(result.warning).not.toContain(KEY)
  expect(requests).toHaveLength(1)
})

const cli = (...flags) =>
  logwich(['--exit-code', '1', '--check', '--ai-url', url, '--ai-model', 'small', ...flags], {
    input: `Error: boom with ${KEY}\n`,
    env: { LOGWICH_AI_KEY: KEY },
  })

test('the CLI shows the summary below the FAIL lines, or in a field', async () => {
  expect((await cli()).stdout).toMatch(
    /^🚨 \[FAIL[^]*\n\nModel-written.*\nSymptoms:\n- It went boom\. \[1\]\n$/,
  )
  expect(requests[0].authorization).toBe(`Bearer ${KEY}`)
  expect(JSON.stringify(requests[0].body)).not.toContain(KEY)
  expect(JSON.parse((await cli('--format', 'json')).stdout).modelSummary).toMatchObject(claims)
  expect((await cli('--format', 'markdown')).stdout).toMatch(/```text\nModel-written[^`]*```\n$/)
})

test('--ai-tokens gives a reasoning model room, and the warning names that flag', async () => {
  answer = (response, body) =>
    (body.max_tokens > 800 ? saying(claims) : choosing({ message: {}, finish_reason: 'length' }))(response)
  expect((await cli()).stderr).toContain('raise --ai-tokens')
  expect((await cli('--ai-tokens', '8000')).stdout).toContain('It went boom.')
})

test('a stalled reply costs neither the digest nor the exit code', async () => {
  answer = (response) => response.write('{')
  expect(await cli('--ai-timeout', '0.3')).toEqual({
    code: 1,
    stdout: expect.stringMatching(/^🚨 \[FAIL/),
    stderr: expect.stringContaining('no answer within 0.3 s; raise --ai-timeout'),
  })
})
