import { readdirSync } from 'node:fs'
import { chatter } from '../support/made-up-logs.js'
import { fixture, reportOn } from './report.js'

const adviceOn = async (...lines) => (await reportOn(lines)).advice
const jestFailure = (test, error) => [`  ● ${test}`, '', `    ${error}`, '', '      at f (a.test.js:3:1)']

// Each fixture is a real tool's output against a loopback server that misbehaved as the name says.
describe('a tool whose server fails', () => {
  test.each(readdirSync('__tests__/marks/fixtures/faults'))('%s', async (name) => {
    const log = fixture(`faults/${name}`).replaceAll('127.0.0.1', 'mirror.acme.io')
    expect(await adviceOn(log)).toBe(/40[14]/.test(name) ? 'fix' : 'rerun')
  })

  test.each(['npm-reset', 'go-refused', 'pip-refused'])('%s counts on loopback too', async (name) => {
    expect(await adviceOn(fixture(`faults/${name}.log`))).toBe('rerun')
  })
})

test.each([
  'fatal: write error: No space left on device',
  'curl: (6) Could not resolve host: github.com',
  'Error: API rate limit exceeded for installation ID 5.',
  'Error: Get "https://ghcr.io/v2/": dial tcp: lookup ghcr.io on 127.0.0.53:53: server misbehaving',
  '##[error]The runner has received a shutdown signal.',
  'Error response from daemon: received unexpected HTTP status: 500 Internal Server Error',
  'ERROR: failed to receive status: rpc error: code = Unavailable desc = error reading from server: EOF',
  'error: Failed to download distribution due to network timeout.',
  '##[error]Failed to resolve action download info.',
  '##[error]Upload progress stalled.',
  'src/a.c:9:1: fatal error: error writing to /tmp/a.s: No space left on device',
])('worth a re-run: %s', async (line) => {
  expect(await adviceOn('building', line)).toBe('rerun')
})

test.each([
  "curl: (7) Failed to connect to localhost port 3000 after 0 ms: Couldn't connect to server",
  'Error: getaddrinfo EAI_AGAIN postgres',
  'error: could not connect to TCP port 5554: Connection refused',
  "src/a.ts(3,7): error TS2322: Type '\"connection reset\"' is not assignable to type 'State'.",
  "src/a.ts(3,7): error TS2304: Cannot find name 'ECONNRESET'.",
  'Error: ENOSPC: System limit for number of file watchers reached',
  'Error: expected status 500.5',
  'curl: (22) The requested URL returned error: 501',
  './a.go:3:2: fmt.Errorf format "rate limit exceeded: %d" has arg s of wrong type string',
  'ERROR: remote cache: 503 Service Unavailable, falling back to a local build',
  'Error: GET http://localhost:8080/health: 503 Service Unavailable',
])("the author's: %s", async (line) => {
  expect(await adviceOn('building', line)).toBe('fix')
})

test('advice that mentions a timeout is no timeout', async () => {
  const log = [
    'npm error code EOTP',
    'npm error This operation requires a one-time password.',
    'npm error If you gave one, then you mistyped',
    'npm error it, or it timed out.',
  ]
  expect(await adviceOn(...log)).toBe('fix')
})

describe('a failed test', () => {
  test.each([
    ['loads the model', 'Error: getaddrinfo EAI_AGAIN huggingface.co', 'rerun'],
    ['writes the index', 'Error: ENOSPC: no space left on device, write', 'rerun'],
    ['saves a user', 'Error: connect ECONNREFUSED 127.0.0.1:5432', 'fix'],
    ['lists users', 'Error: read ECONNRESET', 'fix'],
    ['lists users', 'Error: getaddrinfo ENOTFOUND api.example.com', 'fix'],
    ['lists users', 'Error: expected 200 "OK", got 503 Service Unavailable from https://api.acme.io', 'fix'],
    ['retries a request', 'Error: connect ETIMEDOUT api.acme.io:443', 'fix'],
    ['lists users', 'Error: Connection refused: no mock matches https://api.acme.io/users', 'fix'],
    ['loads the data', 'HTTPError: HTTP Error 503: Service Unavailable', 'rerun'],
    ['installs', 'AssertionError: Could not install packages due to too many 502 error responses', 'rerun'],
    ['warns', 'AssertionError: expected Could not install packages due to HTTP error 502', 'fix'],
  ])('%s, with %s', async (name, error, advice) => {
    expect(await adviceOn(...jestFailure(name, error))).toBe(advice)
  })

  test.each([
    [1, 'rerun'],
    [2, 'fix'],
  ])('when the totals count %i', async (failed, advice) => {
    const failure = jestFailure('loads', 'Error: getaddrinfo EAI_AGAIN huggingface.co')
    expect(await adviceOn(...failure, '', `Tests:       ${failed} failed, 5 total`)).toBe(advice)
  })

  test('is not excused by a fault beside it', async () => {
    const { failures, advice } = await reportOn([
      ...jestFailure('adds', 'TypeError: add is not a function'),
      fixture('faults/npm-503.log'),
    ])
    expect(failures.map(({ transient }) => transient)).toEqual([false, true])
    expect(advice).toBe('fix')
  })
})

describe('a fault that the step recovered from', () => {
  test('a fault that is only guessed at, hundreds of lines above the end', async () => {
    const fault = 'curl: (56) Recv failure: Connection reset by peer'
    expect(await adviceOn([fault, ...chatter(400)].join('\n'))).toBe('fix')
    expect(await adviceOn([...chatter(400), fault].join('\n'))).toBe('rerun')
  })

  test('a retry that worked', async () => {
    const retried = fixture('faults/pip-refused.log').replace('total=0', 'total=4')
    expect(await adviceOn(retried)).toBe('fix')
  })

  test('a warning above another error', async () => {
    const warning = 'warning: telemetry: connect ETIMEDOUT stats.acme.io:443'
    expect(await adviceOn(warning, 'error: no such target: dist')).toBe('fix')
  })

  test('an installation that worked the second time', async () => {
    const install = ['npm error code ECONNRESET', 'added 300 packages in 4s']
    expect(await adviceOn(...install, 'Error: licence GPL-3.0 is not allowed')).toBe('fix')
  })

  test('an earlier step', async () => {
    const step = (name, line) => [`##[group]Run ${name}`, '##[endgroup]', line]
    const advice = await adviceOn(
      ...step('warm-cache', 'curl: (22) The requested URL returned error: 503'),
      ...step('./check', 'checking'),
      '##[error]Process completed with exit code 1.',
    )
    expect(advice).toBe('fix')
  })
})

test.each([
  ['actions/setup-python@v5', 'rerun'],
  ['./smoke-test', 'fix'],
])('a 500 that names no host, in the step %s', async (name, advice) => {
  const step = [`##[group]Run ${name}`, '##[endgroup]', '##[error]Unexpected HTTP response: 500']
  expect(await adviceOn(...step)).toBe(advice)
})

test('a shutdown that the runner reports after the exit code', async () => {
  const step = ['##[group]Run make', '##[endgroup]', 'ok', '##[error]Process completed with exit code 143.']
  expect(await adviceOn(...step, '##[error]The runner has received a shutdown signal.')).toBe('rerun')
})

test('a full disk explains a guess far below it, but no failed assertion', async () => {
  const full = ['fatal: cannot create directory: No space left on device', ...Array(40).fill('cleaning up')]
  expect(await adviceOn(...full, 'Error: the agent gave no answer')).toBe('rerun')
  expect(await adviceOn(...full, ...jestFailure('adds', 'Error: expected 2'))).toBe('fix')
})

test.each([
  ['a test that passed', ['  ✔ answers 503 Service Unavailable when it drains', 'done']],
  ['an unknown runner', ['check 4 failed: expected 200, got 503 Service Unavailable']],
  [
    'a script that npm ran',
    ['connect ECONNREFUSED 127.0.0.1:5432', 'npm error code 1', 'npm error command failed'],
  ],
  ['a 500 from nowhere', ['curl: (22) The requested URL returned error: 500']],
])('no excuse from %s', async (_, lines) => {
  expect(await adviceOn(...lines)).toBe('fix')
})

test.each([
  ['https://get.acme.io/tool', 500, 'rerun'],
  ['http://localhost:8080/health', 502, 'fix'],
])("the step's command names the host: %s", async (url, status, advice) => {
  const log = [
    `##[group]Run curl -f ${url}`,
    '##[endgroup]',
    `curl: (22) The requested URL returned error: ${status}`,
  ]
  expect(await adviceOn(...log, '##[error]Process completed with exit code 22.')).toBe(advice)
})
