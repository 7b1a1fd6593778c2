// "Fixed" and "new" need proof. The fixtures are real output for a project with the tests adds, pays and empties in
// one file, and ships and weighs in another. A stand-in for each tool prints one, so that a command can be repeated.
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from '@jest/globals'
import { digest, run, storedLog } from '../../dist/lib/index.js'
import { checkout, scratch } from '../support/cli.js'

const FIXTURES = fileURLToPath(new URL('fixtures/progress/', import.meta.url))
const fixture = (name) => fs.readFileSync(path.join(FIXTURES, `${name}.log`), 'utf8')

const TOOLS = ['npx', 'pytest', 'python', 'go', 'cargo', 'make']
const bin = scratch(Object.fromEntries(TOOLS.map((tool) => [tool, '#!/bin/sh\ncat "$LOG"; exit "$CODE"\n'])))
for (const tool of TOOLS) fs.chmodSync(path.join(bin, tool), 0o755)

const SOURCES = [
  ...['test/cart.test.js', 'test/ship.test.js', 'test/cart.test.mjs', 'test/ship.test.mjs', 'package.json'],
  ...['tests/test_cart.py', 'tests/test_ship.py', 'cart/cart_test.go', 'ship/ship_test.go', 'go.mod'],
  ...['src/lib.rs', 'tests/ship.rs', 'a.js', 'b.js', 'other/test/cart.test.js'],
]
/** logwich looks for a test's name in its file. */
const namesInFile = (file) =>
  file.startsWith('other/')
    ? ''
    : (/ship/.test(file) ? 'ships weighs' : 'adds pays empties').replace(
        /\w+/g,
        (name) => `${name} test_${name} Test${name[0].toUpperCase()}${name.slice(1)}\n`,
      )
const root = checkout(Object.fromEntries(SOURCES.map((file) => [file, namesInFile(file)])))

/** Such as `{ fixed: 'adds', 'not run': 'pays ships' }`: each test by its last word, any other failure by its place. */
function namesIn(progress) {
  const nameOf = ({ test, file, line }) =>
    test?.match(/[A-Z]?[a-z]+$/)?.[0].toLowerCase() ?? `${file}:${line}`
  const kinds = {
    remaining: progress.remaining.filter(({ mayBeNew }) => !mayBeNew),
    'may be new': progress.remaining.filter(({ mayBeNew }) => mayBeNew),
    new: progress.new,
    'not run': progress.unchecked,
    fixed: progress.fixed,
  }
  const filled = Object.entries(kinds).filter(([, items]) => items.length > 0)
  return Object.fromEntries(filled.map(([kind, items]) => [kind, items.map(nameOf).sort().join(' ')]))
}

/** Each turn runs a command, with the turn before as its baseline. */
function session(baseline?) {
  const storeDir = scratch()
  return async (command, name, exitCode, options = {}) => {
    const env = { PATH: `${bin}:${process.env.PATH}`, LOG: `${FIXTURES}${name}.log`, CODE: `${exitCode}` }
    const words = Array.isArray(command) ? command : command.split(' ')
    const { report } = await run(words, { cwd: root, env, storeDir, baseline, ...options })
    baseline = storedLog('last', { storeDir })
    return { ...report, storeDir, names: report.progress && namesIn(report.progress) }
  }
}

const reproduceAdds = ({ failures }) => [
  'sh',
  '-c',
  failures.find(({ tests }) => /adds/i.test(tests[0])).reproduce,
]

const RUNNERS = [
  ['jest', 'npx jest'],
  ['vitest', 'npx vitest run'],
  ['mocha', 'npx mocha'],
  ['pytest', 'pytest'],
  ['go', 'go test ./...'],
]

describe.each(RUNNERS)('%s', (tool, command) => {
  async function expectLoop(turn, first) {
    const one = await turn(reproduceAdds(first), `${tool}-adds-passes`, 0)
    expect(one.names).toEqual({ fixed: 'adds', 'not run': 'pays ships' })
    const { names } = await turn(command, `${tool}-two-fail`, 1)
    expect(names).toMatchObject({ fixed: 'pays', remaining: 'ships' })
    expect((await turn(command, `${tool}-all-pass`, 0)).names).toEqual({ fixed: 'ships weighs' })
    return names
  }

  test.concurrent('the full run, one test, and the full run again', async () => {
    const turn = session()
    const names = await expectLoop(turn, await turn(command, `${tool}-three-fail`, 1))
    expect(names.new).toBe('weighs')
  })

  test.concurrent('the same from a log whose command is not known', async () => {
    const log = fixture(`${tool}-three-fail`)
    const names = await expectLoop(session(log), await digest(log, { exitCode: 1, cwd: root, env: {} }))
    // Only its command would show that `go test` had no `-run`.
    expect(names[tool === 'go' ? 'may be new' : 'new']).toBe('weighs')
  })

  test.concurrent('another command that passes fixes nothing, and loses nothing', async () => {
    const turn = session()
    await turn(command, `${tool}-three-fail`, 1)
    expect((await turn('true', '', 0)).names).toEqual({ 'not run': 'adds pays ships' })
    expect((await turn(command, `${tool}-three-fail`, 1)).names).toEqual({ remaining: 'adds pays ships' })
  })

  test.concurrent('after a run of one test, the old failures of the others are not called new', async () => {
    const turn = session()
    const first = await session()(command, `${tool}-three-fail`, 1)
    await turn(reproduceAdds(first), `${tool}-adds-fails`, 1)
    const { names } = await turn(command, `${tool}-three-fail`, 1)
    expect(names).toEqual({ remaining: 'adds', 'may be new': 'pays ships' })
  })
})

// Go prints a skip only with `-v`. fixed-after-edits.test.ts has its case.
test.concurrent.each(RUNNERS.slice(0, -1))('a test that %s skips is not fixed', async (tool, command) => {
  const turn = session()
  const first = await turn(command, `${tool}-three-fail`, 1)
  expect((await turn(reproduceAdds(first), `${tool}-adds-skipped`, 0)).names.fixed).toBeUndefined()
  expect((await turn(command, `${tool}-one-skipped`, 0)).names['not run']).toContain('adds')
})

// prettier-ignore
test.concurrent.each([
  ['cargo stops at its first binary',
    ['cargo test', 'cargo-two-fail', 101], ['cargo test', 'cargo-first-binary-fails', 101],
    { new: 'adds', 'not run': 'ships weighs' }],
  ['cargo had not reached its second binary',
    ['cargo test', 'cargo-three-fail', 101], ['cargo test', 'cargo-two-fail', 101],
    { fixed: 'adds pays', 'may be new': 'ships weighs' }],
  ['a quiet cargo stops at its first binary',
    ['cargo test -q', 'cargo-quiet-second-fails', 101], ['cargo test -q', 'cargo-quiet-first-fails', 101],
    { 'may be new': 'adds', 'not run': 'ships' }],
  ['cargo runs one test',
    ['cargo test', 'cargo-three-fail', 101], ['cargo test adds', 'cargo-adds-passes', 0],
    { fixed: 'adds', 'not run': 'pays' }],
  ['pytest -x stops at an added test, after as many as before',
    ['pytest -x', 'pytest-x-second-fails', 1], ['pytest -x', 'pytest-x-added-fails', 1],
    { 'may be new': 'added', 'not run': 'pays' }],
  ['a test is deleted, and one is added to another file',
    ['pytest', 'pytest-three-fail', 1], ['pytest', 'pytest-one-deleted', 0],
    { fixed: 'ships', 'not run': 'adds pays' }],
  ['a quiet pytest gets through all its tests',
    ['pytest -q', 'pytest-quiet-before', 1], ['pytest -q', 'pytest-quiet-after', 1],
    { fixed: 'pays', remaining: 'adds', new: 'ships' }],
  ['another command names the tests that pass',
    ['pytest -q', 'pytest-quiet-before', 1], ['pytest -v -k test', 'pytest-verbose-pass', 0],
    { fixed: 'adds pays' }],
  ['a file cannot load',
    ['npx jest', 'jest-three-fail', 1], ['npx jest', 'jest-load-fails', 1],
    { remaining: 'adds pays', new: 'js', 'not run': 'ships' }],
  ['a file loads again',
    ['npx jest', 'jest-load-fails', 1], ['npx jest', 'jest-three-fail', 1],
    { remaining: 'adds pays', fixed: 'js', 'may be new': 'ships' }],
  ['a Go package does not build',
    ['go test ./...', 'go-three-fail', 1], ['go test ./...', 'go-build-fails', 1],
    { remaining: 'ships', 'may be new': 'cart/cart_test.go:14', 'not run': 'adds pays' }],
  ['a Go test now panics',
    ['go test ./...', 'go-three-fail', 1], ['go test ./...', 'go-panic', 1],
    { remaining: 'adds ships', 'not run': 'pays' }],
  ['a Go test is skipped',
    ['go test ./...', 'go-three-fail', 1], ['go test -v ./...', 'go-verbose-skipped', 0],
    { fixed: 'pays ships', 'not run': 'adds' }],
  ['a `reproduce` command matches no test',
    ['go test ./...', 'go-three-fail', 1], ['go test ./cart -run ^TestAdds$', 'go-no-match', 0],
    { 'not run': 'adds pays ships' }],
  ['a test of the same name passes in another package',
    ['go test ./...', 'go-three-fail', 1], ['go test -v ./ship', 'go-namesake-passes', 0],
    { 'not run': 'adds pays ships' }],
  ['tsc checks every file',
    ['npx tsc', 'tsc-a-b', 2], ['npx tsc', 'tsc-b-c', 2],
    { fixed: 'a.ts:1', remaining: 'b.ts:1', new: 'c.ts:1' }],
  ['tsc stops at a syntax error',
    ['npx tsc', 'tsc-a-b', 2], ['npx tsc', 'tsc-syntax', 2],
    { 'may be new': 'c.ts:1 c.ts:2', 'not run': 'a.ts:1 b.ts:1' }],
  ['ESLint cannot parse a file',
    ['npx eslint .', 'eslint-a-b', 1], ['npx eslint .', 'eslint-a-unparsed', 1],
    { remaining: 'b.js:1', new: 'a.js:2', 'not run': 'a.js:1' }],
  ['ESLint passes one file with a warning',
    ['npx eslint .', 'eslint-a-b', 1], ['npx eslint a.js', 'eslint-a-warning', 0],
    { 'not run': 'a.js:1 b.js:1' }],
  ['make gets as far as before',
    ['make', 'make-two-in-b', 2], ['make', 'make-one-in-b', 2],
    { remaining: 'b.c:1', fixed: 'b.c:2' }],
  ['make stops at an earlier file',
    ['make', 'make-two-in-b', 2], ['make', 'make-stops-at-a', 2],
    { 'may be new': 'a.c:1', 'not run': 'b.c:1 b.c:2' }],
  ['the words of a command are split in another way',
    [['make', 'a b'], 'make-one-in-b', 2], ['make a b', 'go-no-match', 0],
    { 'not run': 'b.c:1' }],
])('%s', async (_, before, after, expected) => {
  const turn = session()
  await turn(...before)
  expect((await turn(...after)).names).toEqual(expected)
})

test.concurrent('the same command in another folder proves nothing', async () => {
  const turn = session()
  await turn('npx mocha', 'mocha-three-fail', 3)
  const { names } = await turn('npx mocha', 'mocha-all-pass', 0, { cwd: path.join(root, 'other') })
  expect(names).toEqual({ 'not run': 'adds pays ships' })
})

test.concurrent('a run that times out proves only what it printed', async () => {
  const turn = session()
  const command = ['sh', '-c', 'go test -v ./... || exit; sleep 60']
  await turn(command, 'go-three-fail', 1)
  const { progress } = await turn(command, 'go-namesake-passes', 0, { timeoutMs: 500 })
  expect([progress.fixed.length, progress.unchecked.length]).toEqual([0, 3])
})

test.concurrent('what was not run outlasts many turns', async () => {
  const turn = session()
  const first = await turn('pytest', 'pytest-three-fail', 1)
  for (let left = 10; left > 0; left--) await turn(reproduceAdds(first), 'pytest-adds-fails', 1)
  expect((await turn('pytest', 'pytest-all-pass', 0)).names).toEqual({ fixed: 'adds pays ships' })
})

test.concurrent('a deleted test is dropped once its command has passed', async () => {
  const turn = session()
  await turn('pytest', 'pytest-three-fail', 1)
  await turn('pytest', 'pytest-one-deleted', 0)
  expect((await turn('pytest', 'pytest-one-deleted', 0)).progress).toBeUndefined()
})

test.concurrent('the store holds no word of the command', async () => {
  const turn = session()
  await turn('pytest --password=hunter2', 'pytest-three-fail', 1)
  const { storeDir } = await turn('pytest --password=hunter2', 'pytest-two-fail', 1)
  const files = fs.readdirSync(path.join(storeDir, 'v1')).filter((name) => name.endsWith('.json'))
  const stored = files.map((name) => fs.readFileSync(path.join(storeDir, 'v1', name), 'utf8')).join('')
  expect(stored).toContain('test_ships')
  for (const text of ['hunter2', root]) expect(stored).not.toContain(text)
})

test.concurrent('a secret that is named later is masked in what an earlier turn left open', async () => {
  const turn = session()
  await turn('pytest', 'pytest-three-fail', 1)
  await turn('true', '', 0)
  const { digest, progress } = await turn('true', '', 0, { redact: ['test_ships'] })
  expect(progress.unchecked).toHaveLength(3)
  expect(digest + JSON.stringify(progress)).not.toContain('test_ships')
})

test.concurrent('the digest lists what remains first, and the explanation gives each proof', async () => {
  const turn = session()
  await turn('cargo test', 'cargo-three-fail', 101)
  let explanation = ''
  const onExplain = (text) => (explanation += text)
  const { digest } = await turn('cargo test', 'cargo-two-fail', 101, { onExplain })
  expect(digest).toMatch(
    /Since the baseline: 2 remaining \(2 may be new\), 0 new, 2 fixed\n( {3}remaining, may be new: .*\n){2} {3}fixed: /,
  )
  expect(explanation).toMatch(
    /Fixed, judging by this run\? \(cargo\)\n {2}yes {2}src\/lib.rs:\d cart::\w+\n +It was seen/,
  )
  expect(explanation).toMatch(
    /New, judging by the earlier run\?.*\n {2}no {3}tests\/ship.rs.*\n +Nothing shows/,
  )
})

test.concurrent("the loop with Node's own test runner", async () => {
  const source = `const { it } = require('node:test')
    for (const name of ['adds', 'pays']) it(name, () => { if (process.env.BROKEN.includes(name)) throw new Error(name) })`
  const cwd = checkout({ 'cart.test.js': source })
  const turn = session()
  const PATH = `${path.dirname(process.execPath)}:${process.env.PATH}`
  const node = (command, BROKEN) => turn(command, '', 0, { cwd, env: { PATH, BROKEN } })
  const first = await node('node --test', 'adds pays')
  expect((await node(reproduceAdds(first), 'pays')).names).toEqual({ fixed: 'adds', 'not run': 'pays' })
  expect((await node('node --test', 'adds')).names).toEqual({ fixed: 'pays', new: 'adds' })
})

test.each([
  ['in silence', 'silent', 'fixed'],
  ['with no test to run', 'jest-no-tests', 'not run'],
])('the same command passes %s', async (_, output, kind) => {
  const turn = session()
  await turn('npx jest', 'jest-three-fail', 1)
  expect(Object.keys((await turn('npx jest', output, 0)).names)).toEqual([kind])
})
