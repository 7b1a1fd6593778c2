import { expect, test } from '@jest/globals'
import { Redactor } from '../../src/index.js'

const secret = Array.from({ length: 200 }, (_, index) => `k${index * 7919}`).join('')
const redactor = new Redactor([secret])

test('a long value is one mask', () => {
  expect(redactor.redact(`before ${secret} after`)).toBe('before *** after')
})

test('a long value is masked where a tool printed only its start', () => {
  expect(redactor.redact(`${secret.slice(0, 512)}...`)).toBe('***...')
})
