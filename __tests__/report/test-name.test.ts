import { expect, test } from '@jest/globals'
import { failLine } from '../../src/report/text.js'

const lineOf = (message, title, more = {}) =>
  failLine({ file: 'a.ts', line: 1, type: null, message, count: 1, tests: [title], ...more })

test.each([
  ['[chromium] › tabs.spec.ts:14:7 › tabs › opens one', 'tabs › opens one'],
  ['tests/test_cart.py::TestCart::test_total[eur]', 'TestCart::test_total[eur]'],
  ['src/cart.test.ts > cart > adds', 'cart > adds'],
  [`${'long suite '.repeat(9)}› adds`, 'adds'],
])('a message of values alone is followed by the test %j', (title, name) => {
  expect(lineOf('expected 1, got 2', title)).toBe(`🚨 [FAIL: a.ts:1] expected 1, got 2 (test: ${name})`)
})

test.each([
  ['the connection pool was already closed', 'adds'],
  ['TestTotal failed', 'TestTotal'],
  ['Unexpected ";"', 'src/cart.test.ts'],
])('%j needs no name', (message, title) => {
  expect(lineOf(message, title)).toBe(`🚨 [FAIL: a.ts:1] ${message}`)
})

test('the name outlasts a cut, and stands before the count', () => {
  const line = lineOf(`expected ${'x'.repeat(400)}`, 'adds', { count: 3 })
  expect([line.length, line.slice(-20)]).toEqual([300, 'x… (test: adds) [×3]'])
})
