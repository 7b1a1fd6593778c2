import { expect, test } from '@jest/globals'
import { compact, digest, InputError, run } from '../../src/index.js'

test.each([
  ['as a list', () => run('npm test')],
  ['redact', () => digest('hunter2', { redact: 'hunter2' })],
  ['redact', () => compact('text', { redact: [undefined] })],
  ['exitCode', () => digest('fine', { exitCode: '0' })],
  ['JSON.stringify', () => compact([{ id: 1 }])],
])('a slip that plain JavaScript allows is refused, naming "%s" (%#)', async (named, call) => {
  await expect(call()).rejects.toThrow(InputError)
  await expect(call()).rejects.toThrow(named)
})
