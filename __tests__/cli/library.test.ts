import { pathToFileURL } from 'node:url'
import { expect, test } from '@jest/globals'
import {
  compact,
  digest,
  digestFiles,
  InputError,
  Redactor,
  run,
  show,
  summarize,
} from '../../dist/lib/index.js'
import { scratch } from '../support/cli.js'

test.each([
  ['redact', () => digest('hunter2', { redact: 'hunter2' })],
  ['redact', () => compact('text', { redact: [undefined] })],
  ['redact', () => show({ input: 'hunter2' }, { redact: 'hunter2' })],
  ['values to redact', async () => new Redactor('hunter2')],
  ['values to redact', () => summarize({ digest: '123456789' }, { apiKey: 123456789 })],
  ['env', () => digest('hunter2', { env: 'TOKEN=hunter2' })],
  ['API_TOKEN', () => digest('123456789', { env: { API_TOKEN: 123456789 } })],
  ['The command', () => run('npm test')],
  ['The command', () => run([5])],
  ['cwd', () => run(['true'], { cwd: pathToFileURL(scratch()) })],
  ['The files', () => digestFiles('a.log')],
  ['select', () => compact('{"a":1}', { select: '$.a' })],
  ['select', () => show({ input: '[{"a":1}]' }, { select: '$.a' })],
  ['exitCode', () => digest('fine', { exitCode: '0' })],
  ['JSON.stringify', () => compact([{ id: 1 }])],
])('a wrong type that would leak or mislead is refused, naming "%s" (%#)', async (named, call) => {
  await expect(call()).rejects.toThrow(InputError)
  await expect(call()).rejects.toThrow(named)
})
