import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { logwich, scratch } from '../support/cli.js'

const LOG = 'src/a.c:2:1: error: unknown type name\n'
const FILE = `logwich-code/node-${process.version}-${process.arch}`

async function digestWith(cache, env = {}) {
  const result = await logwich(['-q'], { input: LOG, env: { XDG_CACHE_HOME: cache, ...env } })
  expect(result).toEqual({ code: 0, stdout: expect.stringContaining('[FAIL: src/a.c:2]'), stderr: '' })
}

async function warmCache() {
  const cache = scratch()
  await digestWith(cache)
  const file = path.join(cache, FILE)
  // A file that is written again gets a later time.
  fs.utimesSync(file, 0, 0)
  return { cache, file }
}

test.concurrent('a digest saves compiled code for its owner alone, and the next one uses it', async () => {
  const { cache, file } = await warmCache()
  expect([path.dirname(file), file].map((it) => fs.statSync(it).mode & 0o077)).toEqual([0, 0])
  expect(fs.readFileSync(file).includes('unknown type name')).toBe(false)
  await digestWith(cache)
  expect(fs.statSync(file).mtimeMs).toBe(0)
})

test.concurrent('damaged code is not run, and is replaced', async () => {
  const { cache, file } = await warmCache()
  fs.writeFileSync(file, fs.readFileSync(file).fill(0xff, 1000, 100_000))
  fs.utimesSync(file, 0, 0)
  await digestWith(cache)
  expect(fs.statSync(file).mtimeMs).toBeGreaterThan(0)
})

test.concurrent('a folder that others can write to is not used', async () => {
  const cache = scratch()
  const folder = path.dirname(path.join(cache, FILE))
  fs.mkdirSync(folder)
  fs.chmodSync(folder, 0o777)
  await digestWith(cache)
  expect(fs.readdirSync(folder)).toEqual([])
})

test.concurrent('a cache that cannot be written goes unmentioned', async () => {
  await digestWith(path.join(scratch({ 'a-file': '' }), 'a-file'))
})

test.concurrent('nothing is saved after --version, or with NODE_DISABLE_COMPILE_CACHE', async () => {
  const cache = scratch()
  await logwich(['--version'], { env: { XDG_CACHE_HOME: cache } })
  await digestWith(cache, { NODE_DISABLE_COMPILE_CACHE: '1' })
  expect(fs.readdirSync(cache)).toEqual([])
})
