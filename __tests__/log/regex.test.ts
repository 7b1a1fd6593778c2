import { expect, test } from '@jest/globals'
import { anyWording, Wording } from '../../src/log/regex.js'

test('a wording ignores the case of both the pattern and the text', () => {
  const wording = anyWording(/\bECONNRESET\b/, /code [A-Z]\d/)
  expect(['read econnreset', 'CODE e1', 'code 11'].map((text) => wording.test(text))).toEqual([
    true,
    true,
    false,
  ])
})

test('escapes keep their meaning', () => {
  const wording = new Wording(String.raw`^\S+\W\D C:\\Dir$`)
  expect(['go:x c:\\DIR', ' a1 c:\\dir'].map((text) => wording.test(text))).toEqual([true, false])
})

test('an index is one of the text as it was given', () => {
  expect(['İzmir FAILED', 'passed'].map((text) => new Wording('failed').indexIn(text))).toEqual([6, -1])
})
