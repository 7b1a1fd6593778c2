import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { reportOn } from '../marks/report.js'
import { chatter } from '../support/made-up-logs.js'

const fixture = (name) => fs.readFileSync(`__tests__/claims/fixtures/${name}`, 'utf8')
const CLONE_FAILED =
  "fatal: unable to access 'https://git.acme.io/lib.git/': The requested URL returned error: 503"
const adviceOn = async (...lines) => (await reportOn(lines)).advice
const jestFailure = (test, error) => [`  ● ${test}`, '', `    ${error}`, '', '      at f (a.test.js:3:1)']

test.each([
  ['npm-reset', 'rerun'],
  ['go-refused', 'fix'],
  ['pip-refused', 'fix'],
  ['npm-503', 'rerun'],
  ['git-429', 'rerun'],
])('a registry on this machine counts unless nothing listens: %s', async (name, advice) => {
  expect(await adviceOn(fixture(`faults/${name}.log`))).toBe(advice)
})

test.each([
  'fatal: write error: No space left on device',
  'curl: (6) Could not resolve host: github.com',
  'Error: API rate limit exceeded for installation ID 5.',
  'Error: Get "https://hub.acme.io/v2/": dial tcp: lookup hub.acme.io on 127.0.0.53:53: server misbehaving',
  '##[error]The runner has received a shutdown signal.',
  'Error response from daemon: received unexpected HTTP status: 500 Internal Server Error',
  'ERROR: failed to receive status: rpc error: code = Unavailable desc = error reading from server: EOF',
  'error: Failed to download distribution due to network timeout.',
  '##[error]Failed to resolve action download info.',
  '##[error]Upload progress stalled.',
  'Error: could not download http://nexus.corp.internal/a.tgz: 503 Service Unavailable',
  'ssh: connect to host *** port 22: Connection timed out',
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
  'Error: GET http://10.0.0.7/users: 503 Service Unavailable',
  'Error: GET https://shop.acme.io/users failed with 500',
  'RuntimeError: Too many requests',
  'QuotaError: disk quota exceeded for user 7',
  '##[warning]Failed to save: https://cache.acme.io answered 503 Service Unavailable',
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
    ['loads the data', 'HTTPError: HTTP Error 503: Service Unavailable', 'fix'],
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
    const fault = CLONE_FAILED
    expect(await adviceOn([fault, ...chatter(400)].join('\n'))).toBe('fix')
    expect(await adviceOn([...chatter(400), fault].join('\n'))).toBe('rerun')
  })

  test('a retry that worked', async () => {
    const log = fixture('faults/pip-refused.log').replaceAll('127.0.0.1', 'mirror.acme.io')
    expect(await adviceOn(log)).toBe('rerun')
    expect(await adviceOn(log.replace('total=0', 'total=4'))).toBe('fix')
  })

  test('a loop whose next attempt may have worked', async () => {
    const attempt = ["Cloning into 'lib'...", CLONE_FAILED, 'Clone failed, retrying in 1s']
    expect(await adviceOn(...attempt, ...attempt)).toBe('rerun')
    expect(await adviceOn(...attempt)).toBe('fix')
    expect(await adviceOn(...attempt, ...attempt, "Cloning into 'lib'...")).toBe('fix')
  })

  test.each([
    'the bundle is 412 kB',
    '  src/cart.js',
    'Run `make fmt` and commit the result.',
    'curl: (7) Failed to connect to localhost port 80',
  ])('git, if anything follows: %s', async (line) => {
    expect(await adviceOn(CLONE_FAILED, line)).toBe('fix')
  })

  test('a report so far above the end that what came of it was not kept', async () => {
    expect(await adviceOn([fixture('faults/npm-503.log'), ...Array(1500).fill('')].join('\n') + '.')).toBe(
      'fix',
    )
  })

  test('a plain error line, above a list that is the true failure', async () => {
    const fault = 'Error: GET https://api.acme.io/stats: 503 Service Unavailable'
    expect(await adviceOn(fault)).toBe('rerun')
    expect(await adviceOn(fault, 'These files need gofmt:', 'cart.go')).toBe('fix')
  })

  test('a warning above another error', async () => {
    const warning = 'warning: telemetry: connect ETIMEDOUT stats.acme.io:443'
    expect(await adviceOn(warning, 'error: no such target: dist')).toBe('fix')
  })

  test('an installation that worked the second time', async () => {
    const install = ['npm error code ECONNRESET', 'added 300 packages in 4s']
    expect(await adviceOn(...install, 'Error: licence GPL-3.0 is not allowed')).toBe('fix')
  })

  test("git's, above the failure of any real tool", async () => {
    const folder = '__tests__/failures/fixtures'
    const read = (name) => fs.readFileSync(`${folder}/${name}`, 'utf8')
    const names = fs.readdirSync(folder).filter((name) => name.endsWith('.log'))
    const excused = []
    for (const name of names) {
      if ((await adviceOn(CLONE_FAILED, read(name))) === 'rerun') excused.push(name)
    }
    expect([names.length > 500, excused]).toEqual([true, []])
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

test.each([
  ['make: *** [Makefile:2: all] Error 1', 'rerun'],
  ["Error: could not create 'dist/shop.tar'", 'rerun'],
  ["Error: could not create 'dist/shop.tar': Permission denied", 'fix'],
  ['Error: migration 42 is invalid', 'fix'],
  [jestFailure('adds', 'Error: expected 2').join('\n'), 'fix'],
])('a full disk far above %j: %s', async (line, advice) => {
  const full = '##[warning]You are running out of disk space.'
  expect(await adviceOn(full, ...Array(80).fill('packing'), line)).toBe(advice)
})

describe('a failure beside a fault', () => {
  const transientOf = async (line) =>
    (await reportOn([CLONE_FAILED, `CMake Error at a.cmake:3 (message):`, `  ${line}`])).failures[0].transient

  test('takes it for its reason only if it gives none', async () => {
    expect(await transientOf('Failed to clone repository')).toBe(true)
    expect(await transientOf('Migration 42 is invalid')).toBe(false)
  })

  test("does not take a database's log line", async () => {
    const [, serverLine] = fixture('own-faults/postgres-reset.log').split('\n')
    expect(
      await adviceOn('Downloading https://mirror.acme.io/a.sql', serverLine, 'Error: the import failed'),
    ).toBe('fix')
  })

  test('does not take the host of a download for that of a bare timeout', async () => {
    expect(await adviceOn('Downloading https://mirror.acme.io/a.tgz', 'Error: the tests timed out')).toBe(
      'fix',
    )
  })
})

test("pip's traceback is one failure, whatever notice follows it", async () => {
  const notice = '[notice] A new release of pip is available: 23.2.1 -> 25.0'
  const { failures, advice } = await reportOn([fixture('faults/pipurl-stall.log'), notice])
  expect([failures.map(({ type }) => type), advice]).toEqual([['ReadTimeoutError'], 'rerun'])
})

test.each([
  ['TLSWrap', 'rerun'],
  ['TCP', 'fix'],
])('a reset connection to no named host, in a frame of %s: %s', async (handle, advice) => {
  expect(await adviceOn(fixture('faults/node-fetch-reset.log').replace('TLSWrap', handle))).toBe(advice)
})

test("urllib's answer counts if a library asked", async () => {
  const traceback = (file) => [
    'Traceback (most recent call last):',
    `  File "${file}", line 3, in load`,
    '    urlopen(address)',
    'urllib.error.HTTPError: HTTP Error 503: Service Unavailable',
  ]
  expect(await adviceOn(...traceback('/opt/lib/site-packages/tables/io.py'))).toBe('rerun')
  expect(await adviceOn(...traceback('smoke.py'))).toBe('fix')
})

test('the explanation gives each failure its proof, or the part that is lacking', async () => {
  const explanations = []
  const log = [
    ...jestFailure('saves', 'Error: connect ECONNREFUSED 127.0.0.1:5432'),
    '',
    fixture('faults/npm-503.log'),
  ]
  await reportOn(log, { onExplain: (text) => explanations.push(text) })
  expect(explanations).toHaveLength(1)
  expect(explanations[0]).toMatch(/The first FAIL line[^]*\nWorth a re-run\? /)
  expect(explanations[0]).toMatch(/ {2}no +a\.test\.js:3 saves\n.*but the host is the job's own\./)
  expect(explanations[0]).toMatch(
    / {2}yes +Service Unavailable.*\n +It states a busy service, the host is not the job's own/,
  )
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
  ['https://get.acme.io/tool | sh', 500, 'rerun'],
  ['http://localhost:8080/health', 502, 'fix'],
])("the step's command names the host: %s", async (url, status, advice) => {
  const log = [
    `##[group]Run curl -f ${url}`,
    '##[endgroup]',
    `curl: (22) The requested URL returned error: ${status}`,
  ]
  expect(await adviceOn(...log, '##[error]Process completed with exit code 22.')).toBe(advice)
})

test.each([
  ['tool publish', [], 'rerun'],
  ['tool publish', ['Listening on http://localhost:3000'], 'fix'],
  ['./smoke.sh', [], 'fix'],
  ['curl -fsS "$URL"', [], 'fix'],
])('a 503 from no named host, where `%s` has printed %j: %s', async (script, above, advice) => {
  const echo = [`##[group]Run ${script}`, script, 'shell: /usr/bin/bash -e {0}', '##[endgroup]']
  const fault = [
    'curl: (22) The requested URL returned error: 503',
    '##[error]Process completed with exit code 22.',
  ]
  expect(await adviceOn(...echo, ...above, ...fault)).toBe(advice)
})
