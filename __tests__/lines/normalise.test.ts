import { expect, test } from '@jest/globals'
import { stableWordsOf, withoutNumbers, wordingOf } from '../../src/lines/normalise.js'

test('each normaliser drops more than the one before', () => {
  const line = 'Error: got 3 rows from "users" in 12 ms'
  expect([stableWordsOf(line), withoutNumbers(line), wordingOf(line)]).toEqual([
    'Error: got 3 rows from "users" in <duration>',
    'Error: got 0 rows from "users" in 0 ms',
    'Error: got * rows from * in * ms',
  ])
})

test.each([
  ['3 failed', '12 failed', '0 failed'],
  ['exit code 1', 'exit code 2', 'exit code 0'],
  ['status 503', 'status 502', 'status 200'],
])('without numbers, "%s" is "%s" but not "%s"', (bad, alsoBad, good) => {
  expect(withoutNumbers(bad)).toBe(withoutNumbers(alsoBad))
  expect(withoutNumbers(bad)).not.toBe(withoutNumbers(good))
})
