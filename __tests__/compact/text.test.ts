import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { compact, estimateTokens } from '../../src/index.js'
import { allPages, linesIn, numbered, textOf } from '../support/pages.js'

const linesOf = async (lines, options) =>
  (await compact(textOf(lines), options)).output.split('\n').slice(0, -1)
const repetitive = [
  ...numbered(200, () => 'connection refused'),
  ...numbered(100, (second) => `${new Date(second * 1000).toISOString()} retrying`),
  ...numbered(200, (number) => `processed item ${number}`),
]

test('equal lines fold and the middle is omitted', async () => {
  const lines = await linesOf(repetitive)
  expect(lines).toHaveLength(81)
  expect([lines[0], lines[40], lines[80]]).toEqual([
    'connection refused [×200]',
    '[… 221 lines omitted (240-460) …]',
    'processed item 200',
  ])
})

test('with near, so do lines that differ in a number or a timestamp', async () => {
  expect(await linesOf(repetitive, { near: true })).toEqual([
    'connection refused [×200]',
    '1970-01-01T00:00:01.000Z retrying [+99 similar]',
    'processed item 1 [+199 similar]',
  ])
})

test.each([
  [200, {}, 200],
  [201, {}, 81],
  [5000, { maxLines: 0 }, 5000],
  [500, { maxLines: 20 }, 20],
  [500, { head: 0, tail: 3 }, 4],
  [500, { head: 0, tail: 0 }, 1],
  [500, { head: 300, tail: 10 }, 311],
  [0, {}, 0],
])('%i lines with %j give %i', async (count, options, expected) => {
  expect(await linesOf(numbered(count), options)).toHaveLength(expected)
})

test('secrets and colour go, also before a late mask', async () => {
  const lines = ['\x1b[31mkey is swordfish99\x1b[0m', 'and opensesame', '::add-mask::swordfish99']
  expect(await linesOf(lines, { env: { API_TOKEN: 'opensesame' } })).toEqual([
    'key is ***',
    'and ***',
    '::add-mask::***',
  ])
})

test('binary data is described', async () => {
  const { output } = await compact(Uint8Array.from({ length: 1000 }, (_, index) => index % 256))
  expect(output).toMatch(/^\[binary: 1,000 bytes, sha256 [0-9a-f]{64}, \S+\]\n$/)
})

test('the cursor leads to exactly the omitted lines', async () => {
  const input = textOf(repetitive)
  const { nextCursor, returnedRows } = await compact(input, { format: 'json' })
  const rest = linesIn(await allPages({ input }, { cursor: nextCursor }))
  expect(rest.map(([, text]) => text)).toEqual(repetitive.slice(239, 460))
  expect(returnedRows + rest.length).toBe(500)
})

test('the budget holds, and shown, folded and omitted lines add up', async () => {
  const line = fc.constantFrom(
    'ok',
    'ok',
    '',
    'took 5 ms',
    'took 71 ms',
    '世界😀 '.repeat(400),
    'word '.repeat(60),
  )
  const standsFor = (shown) => {
    const [, equal, similar, omitted] =
      /(?:\[×(\d+)|\[\+(\d+) similar|(\d+) lines? omitted.*)\]$/.exec(shown) ?? []
    return Number(equal ?? omitted ?? Number(similar ?? 0) + 1)
  }
  const check = async (lines, near, maxTokens, maxLines) => {
    const shown = await linesOf(lines, { near, maxTokens, maxLines })
    expect(estimateTokens(textOf(shown))).toBeLessThanOrEqual(maxTokens)
    expect(shown.reduce((sum, text) => sum + standsFor(text), 0)).toBe(lines.length)
  }
  const lines = fc.array(line, { maxLength: 150, size: 'max' })
  const budget = fc.integer({ min: 20, max: 1500 })
  await fc.assert(fc.asyncProperty(lines, fc.boolean(), budget, fc.nat(100), check), { seed: 6, numRuns: 60 })
})

test('folded blank lines say what they were', async () => {
  expect(await linesOf(['a', '', 'b', '', '', '', 'c'])).toEqual(['a', '', 'b', '(blank) [×3]', 'c'])
})
