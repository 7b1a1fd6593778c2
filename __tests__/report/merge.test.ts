import path from 'node:path'
import { expect, test } from '@jest/globals'
import { digestFiles, estimateTokens } from '../../src/index.js'
import { logwich, scratch } from '../support/cli.js'
import { chatter, digestOf, logOf } from '../support/logs.js'

const failing = (...errors) => logOf(chatter(400), errors, chatter(400, 400))
const COMMON = 'src/a.c:3:1: error: unknown type name'
const RARE = 'src/win.c:9:1: error: missing header'
const distinct = (count) => chatter(count).map((words, index) => `src/big.c:${index + 1}:1: error: ${words}`)

test('logs merge by cause, with one excerpt for each', async () => {
  const cwd = scratch({ 'a.log': failing(COMMON), 'b.log': failing(COMMON), 'c.log': failing(RARE) })
  const report = JSON.parse((await logwich(['c.log', 'a.log', 'b.log', '--format', 'json'], { cwd })).stdout)
  expect(report.failures.map(({ file, sources, count }) => [file, sources, count])).toEqual([
    ['src/a.c', ['a.log', 'b.log'], 1],
    ['src/win.c', ['c.log'], 1],
  ])
  expect(report.digest).toMatch(
    /==> a\.log <==\n.*unknown type.*==> c\.log <==\n.*missing header.*1 log not shown/s,
  )
  expect(report.sources[2]).toMatchObject({ file: 'b.log', excerpt: '', omitted: [{ from: 1, to: 801 }] })
})

test.each([100, 400, 2000])('no cause starves another within %i tokens', async (maxTokens) => {
  const cwd = scratch({ 'loud.log': failing(...distinct(300)), 'quiet.log': failing(RARE) })
  const files = ['loud.log', 'quiet.log'].map((file) => path.join(cwd, file))
  const report = await digestFiles(files, { cwd, env: {}, maxTokens, exitCode: 1 })
  expect(estimateTokens(report.digest)).toBeLessThanOrEqual(maxTokens)
  expect(report.failures[1].file).toBe('src/win.c')
  expect(report.sources[1].excerpt.includes(RARE)).toBe(maxTokens > 100)
})

test('ten FAIL lines are shown, a thousand kept and the rest counted', async () => {
  const report = await digestOf(logOf(distinct(1200)), { exitCode: 1, maxTokens: 0 })
  expect([report.failuresShown, report.failures.length, report.failuresOmitted]).toEqual([10, 1000, 200])
  expect(report.digest.split('\n')[10]).toBe('… and 1,190 more')
})

test('a FAIL line has at most 300 characters and keeps its count', async () => {
  const error = `${COMMON} ${'very '.repeat(100)}long`
  const [first] = (await digestOf(logOf(error, error), { exitCode: 1 })).digest.split('\n')
  expect(first).toMatch(/^🚨 \[FAIL: src\/a\.c:3\] .*…/)
  expect(first.length).toBeLessThanOrEqual(300)
})
