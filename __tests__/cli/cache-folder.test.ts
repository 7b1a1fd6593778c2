import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { logwich, scratch } from '../support/cli.js'

const cwd = scratch({ 'a.log': 'src/a.c:2:1: error: unknown type name\n' })
const FAIL_LINE = expect.stringContaining('[FAIL: src/a.c:2]')
const onLinux = process.platform === 'linux' ? test : test.skip

test('a plain digest leaves nothing in the cache folder', async () => {
  const cache = scratch()
  const { stdout } = await logwich(['a.log'], { cwd, env: { XDG_CACHE_HOME: cache } })
  expect([stdout, fs.readdirSync(cache)]).toEqual([FAIL_LINE, []])
})

// Node's recursive `mkdir` never returns under /proc.
onLinux.each([
  [['a.log', '-q'], ''],
  [['a.log', '-q', '--store'], expect.stringContaining('Could not store')],
  [['run', '-q', 'sh', '-c', 'cat a.log; exit 1'], expect.stringContaining('Could not store')],
])('with a cache folder that cannot be made, %j gives a digest', async (args, stderr) => {
  const result = await logwich(args, { cwd, env: { XDG_CACHE_HOME: '/proc/x' } })
  expect(result).toMatchObject({ stdout: FAIL_LINE, stderr })
})
