import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { CLOSING_BLOCK_END, CLOSING_BLOCK_START } from '../../src/failures/closing-block.js'
import { find, fixtures, step } from './find.js'

const LINES = fixtures.flatMap(({ log }) => log.split('\n'))
const MARKS = [
  ...step(['x'], [], 1),
  CLOSING_BLOCK_START,
  '🚨 [FAIL: a.js:1] x',
  CLOSING_BLOCK_END,
  '$ x',
  'Post job cleanup.',
]
const index = fc.noBias(fc.nat(LINES.length - 1))

const piece = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(index, fc.nat(25)).map(([from, count]) => LINES.slice(from, from + count)),
  },
  fc.tuple(index, index, fc.nat(60)).map(([a, b, at]) => [LINES[a].slice(0, at) + LINES[b].slice(at)]),
  fc
    .tuple(index, fc.string({ unit: 'grapheme' }))
    .map(([a, text]) => [LINES[a].replace(/\w+\.\w+/, () => text)]),
  fc.subarray(MARKS),
)

test('any mix of real output gives a failed run well-formed failures, with or without keywords', async () => {
  const files = ['src/lib.rs', 'a.js', 'test/a.js', 'lib/a.js']
  const property = fc.asyncProperty(
    fc.array(piece, { minLength: 1, maxLength: 30, size: 'max' }),
    async (pieces) => {
      const { failures, candidates } = await find(pieces, { files })
      expect((await find(pieces, { files, wakeAll: true })).failures).toEqual(failures)
      expect(failures.length).toBeGreaterThan(0)
      expect(candidates).toHaveLength(failures.length)
      for (const { file, line, message, count } of failures) {
        expect(file ?? 'none').not.toMatch(/^\/|^$|\\|(^|\/)\.\.(\/|$)/)
        expect(line ?? 1).toBeGreaterThan(0)
        expect(message).toMatch(/^.+$/)
        expect(count).toBeGreaterThan(0)
      }
    },
  )
  await fc.assert(property, { seed: 20, numRuns: 300 })
})
