import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { compact, run, show } from '../../src/index.js'
import { logwich, scratch } from '../support/cli.js'
import { numbered, textOf } from '../support/pages.js'

const entries = (storeDir) => fs.readdirSync(path.join(storeDir, 'v1')).sort()

test('the redacted original is kept privately, under an id taken from it', async () => {
  const storeDir = scratch()
  const keep = (secret) => compact(`\x1b[1ma ${secret}\r\nb`, { store: true, storeDir, redact: [secret] })
  const { storedFile, observationId } = await keep('swordfish')
  expect(fs.readFileSync(storedFile, 'utf8')).toBe('\x1b[1ma ***\r\nb')
  expect((await keep('opensesame')).observationId).toBe(observationId)
  expect(entries(storeDir)).toEqual([`${observationId}.log`])
  const modes = [storedFile, path.dirname(storedFile)].map((file) => fs.statSync(file).mode & 0o777)
  if (process.platform !== 'win32') expect(modes).toEqual([0o600, 0o700])
})

test('the oldest logs go first, and nothing else does', async () => {
  const storeDir = scratch({ 'mine.log': 'x', 'v1/notes.txt': 'x' })
  const ids = []
  for (const [age, letter] of [...'abc'].entries()) {
    const kept = await compact(`${letter.repeat(99)}\n`.repeat(4000), {
      store: true,
      storeDir,
      storeMegabytes: 1,
    })
    fs.utimesSync(kept.storedFile, age + 1, age + 1)
    ids.push(kept.observationId)
  }
  expect(entries(storeDir)).toEqual([`${ids[1]}.log`, `${ids[2]}.log`, 'notes.txt'].sort())
  expect(fs.existsSync(path.join(storeDir, 'mine.log'))).toBe(true)
  await expect(show(ids[0], { storeDir })).rejects.toThrow(`No log ${ids[0]} is stored`)
})

test('parallel runs each find their own log', async () => {
  const storeDir = scratch()
  const names = [...'aabbcd']
  const store = (name) =>
    logwich(['--store', '--store-dir', storeDir], { input: textOf(numbered(5000, () => name)) })
  for (const [index, { stdout }] of (await Promise.all(names.map(store))).entries()) {
    const [, id] = /logwich show (\w+)/.exec(stdout)
    expect((await show(id, { storeDir, lines: '5000' })).output).toContain(`5000: ${names[index]}\n`)
  }
  const kinds = entries(storeDir).map((name) => path.extname(name))
  expect(kinds).toEqual(Array(4).fill(['.json', '.log']).flat())
})

test('stored JSON is paged by its cursor alone', async () => {
  const storeDir = scratch()
  const { output } = await compact('[{"n":1},{"n":2,"token":"abc"},{"n":3}]', {
    store: true,
    storeDir,
    sort: 'n',
    maxRows: 1,
  })
  const { nextCursor: cursor, readOn } = JSON.parse(output)
  expect(readOn).toMatch(/^logwich show \w{12} --store-dir /)
  expect((await show(null, { storeDir, cursor })).output).toMatch(
    /^2: {"n":2,"token":"\*\*\*"}\n.*next page: --cursor v1/,
  )
})

const UNUSABLE = [['a file', path.join(scratch({ file: '' }), 'file')]]
if (process.platform === 'linux') UNUSABLE.push(['under /proc', '/proc/x'])

test.each(UNUSABLE)('a store that is %s costs neither the result nor the exit code', async (_, storeDir) => {
  const warnings = [expect.stringMatching(/Could not store.*`storeDir`/)]
  expect(await compact('a\n', { store: true, storeDir })).toMatchObject({ output: 'a\n', warnings })
  expect(await compact('[1]', { store: true, storeDir })).toMatchObject({ storedFile: null, warnings })
  expect(
    await run([process.execPath, '-e', 'console.log("last words"); process.exit(7)'], { storeDir }),
  ).toMatchObject({
    exitCode: 7,
    closingLine: '[exit code 7]',
    report: { observationId: null, digest: expect.stringContaining('last words') },
    warnings,
  })
})

test('after a log that could not be stored, last is not the one before it', async () => {
  const storeDir = scratch()
  const { observationId } = await compact('earlier\n', { store: true, storeDir })
  // The command takes the place of its draft, so that it cannot be published.
  const spoil = `for draft in v1/*.draft; do rm $draft; mkdir $draft; done; echo lost`
  const { report } = await run(['sh', '-c', spoil], { storeDir, cwd: storeDir })
  expect(report.observationId).toBeNull()
  await expect(show('last', { storeDir })).rejects.toThrow(
    `could not be stored in ${storeDir}. The one before it is ${observationId}.`,
  )
  expect((await show(observationId, { storeDir })).output).toContain('earlier')
  await run(['echo', 'later'], { storeDir })
  expect((await show('last', { storeDir })).output).toContain('later')
})

test.each([
  ['storeMegabytes', NaN],
  ['storeMegabytes', -1],
  ['timeoutMs', -1],
  ['timeoutMs', '10m'],
])('`%s: %p` is refused, and costs no stored log', async (name, value) => {
  const storeDir = scratch()
  await compact('an earlier log', { store: true, storeDir })
  const before = entries(storeDir)
  await expect(run(['echo', 'a'], { storeDir, [name]: value })).rejects.toThrow(
    `\`${name}\` must be a number`,
  )
  expect(entries(storeDir)).toEqual(before)
})
