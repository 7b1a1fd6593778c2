import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { mergeLines } from '../../src/run/relay/merge-lines.js'

function merged(writes) {
  const chunks = []
  const merger = mergeLines((bytes) => chunks.push(bytes))
  for (const [stream, text] of writes) merger.write(stream, Buffer.from(text))
  for (const stream of [0, 1]) merger.flush(stream)
  return Buffer.concat(chunks).toString()
}

const linesOf = (text) =>
  text.split(/\r\n|\r|\n/).filter((line, index, all) => line || index < all.length - 1)
const writes = fc.array(fc.tuple(fc.constantFrom(0, 1), fc.stringMatching(/^[ab\r\n]{1,6}$/)))
const textOf = (all, stream) => all.flatMap(([to, text]) => (to === stream ? text : [])).join('')

test('one stream comes out byte for byte', () => {
  const holds = (all) => merged(all.filter(([stream]) => stream === 0)) === textOf(all, 0)
  expect(fc.check(fc.property(writes, holds), { seed: 1 }).counterexample).toBeNull()
})

test('two streams give the lines that each gives alone, however they are cut', () => {
  const same = (all) => {
    const apart = [0, 1].flatMap((stream) => linesOf(textOf(all, stream)))
    expect(linesOf(merged(all)).sort()).toEqual(apart.sort())
  }
  fc.assert(fc.property(writes, same), { seed: 1, numRuns: 500 })
})
