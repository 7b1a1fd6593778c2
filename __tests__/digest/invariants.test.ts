import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { estimateTokens } from '../../src/index.js'
import { account, chatter, digestOf, inChunks, logOf } from '../support/logs.js'

const words = fc
  .string({ unit: fc.constantFrom(...'abz /.:=12世🙂'), maxLength: 60 })
  .map((text) => text.trimEnd())
const passage = fc.oneof(
  words.map((text) => [text]),
  words.map((text) => [`src/a.c:${text.length + 1}:1: error: ${text}`.trimEnd()]),
  words.map((text) => [`${text} Error: ${text}`.repeat(40).trimEnd()]),
  fc.tuple(words, fc.nat(300)).map(([text, count]) => Array(count).fill(text)),
  fc.nat(300).map((count) => Array.from({ length: count }, (_, index) => `step ${index} done`)),
  fc.nat(3000).map((count) => chatter(count, count)),
  fc.constantFrom(['##[group]Run make'], ['##[endgroup]'], ['##[error]Process completed with exit code 1.']),
)
const logs = fc
  .array(passage, { minLength: 1, maxLength: 25, size: 'max' })
  .map((passages) => ['', ...passages.flat()])
const options = fc.record({
  head: fc.nat(30),
  tail: fc.nat(60),
  maxTokens: fc.oneof(fc.integer({ min: 100, max: 200 }), fc.integer({ min: 100, max: 3000 })),
  evidence: fc.boolean(),
  exitCode: fc.constantFrom(undefined, 0, 1),
})

test('the digest fits its budget and accounts for every line, in the words of the log', async () => {
  await fc.assert(
    fc.asyncProperty(logs, options, async (lines, options) => {
      const report = await digestOf(logOf(lines), options)
      expect(estimateTokens(report.digest)).toBeLessThanOrEqual(options.maxTokens)
      expect(report.digest.isWellFormed()).toBe(true)
      const { total, shown } = account(report.sources[0].excerpt)
      expect(total).toBe(lines.length)
      const isTrue = ({ line, text, count, equal }) =>
        text.split('…').every((part) => lines[line - 1].includes(part)) &&
        (!equal || lines.slice(line - 1, line - 1 + count).every((other) => other === lines[line - 1]))
      expect(shown.filter((row) => !isTrue(row))).toEqual([])
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('the report is the same however the input is chunked', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 3 })
  await fc.assert(
    fc.asyncProperty(logs, options, sizes, async (lines, options, sizes) => {
      const log = logOf(lines)
      expect(await digestOf(inChunks(log, [...sizes, 999]), options)).toEqual(await digestOf(log, options))
    }),
    { seed: 2, numRuns: 40 },
  )
})
