import { expect, test } from '@jest/globals'
import { FORMATS } from '../../src/failures/formats/index.js'
import { lineRows } from '../../src/failures/formats/line-rows.js'
import { find } from './find.js'

test.each(lineRows)('$name reads its example', async ({ name, example, trigger, nearby = [] }) => {
  const { candidates, failures } = await find([example])
  const groups = [trigger, ...nearby.map(([, pattern]) => pattern)].map(({ source }) => source).join()
  expect(candidates[0].format).toBe(name)
  expect(candidates[0].places.length > 0).toBe(groups.includes('(?<file>'))
  expect(failures[0].message).not.toMatch(/\{\w+\}/)
})

test('formats have names of their own, which fix their order', () => {
  expect(new Set(FORMATS.map(({ name }) => name)).size).toBe(FORMATS.length)
})
