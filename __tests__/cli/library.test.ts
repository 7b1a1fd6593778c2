import { pathToFileURL } from 'node:url'
import { expect, test } from '@jest/globals'
import {
  compact,
  digest,
  digestFiles,
  digestRun,
  InputError,
  Redactor,
  renderMarkdown,
  run,
  show,
  summarize,
} from '../../dist/lib/index.js'
import { scratch } from '../support/cli.js'

test.each([
  ['as a list', () => run('npm test')],
  ['redact', () => digest('hunter2', { redact: 'hunter2' })],
  ['redact', () => compact('text', { redact: [undefined] })],
  ['values to redact', async () => new Redactor('hunter2')],
  ['as a list', () => run(5)],
  ['The program', () => run([5])],
  ['signal', () => run(['true'], { signal: {} })],
  ['The files', () => digestFiles('a.log')],
  ['The options', () => digest('fine', null)],
  ['The options', () => summarize({ digest: 'fine' })],
  ['patterns', () => digest('fine', { patterns: 'abc' })],
  ['patterns', () => digest('fine', { patterns: [5] })],
  ['cwd', () => digest('fine', { cwd: 5 })],
  ['name', () => digest('fine', { name: 5 })],
  ['onExplain', () => digest('fine', { onExplain: true })],
  ['job', () => digestRun(7, { job: /test/, env: {}, cwd: scratch() })],
  ['lines', () => show({ input: 'fine' }, { lines: 1 })],
  ['storeDir', () => show('last', { storeDir: 5 })],
  ['select', () => compact('{"a":1}', { select: '$.a' })],
  ['title', async () => renderMarkdown(await digest('fine'), { title: 5 })],
  ['exitCode', () => digest('fine', { exitCode: '0' })],
  ['JSON.stringify', () => compact([{ id: 1 }])],
])('a slip that plain JavaScript allows is refused, naming "%s" (%#)', async (named, call) => {
  await expect(call()).rejects.toThrow(InputError)
  await expect(call()).rejects.toThrow(named)
})

test('the loose values that release 0.1.0 took still work', async () => {
  const loose = { name: null, evidence: 'yes', onWarning: false, env: { PORT: 80, UNSET: null } }
  expect((await digest('fine', loose)).digest).toContain('fine')
  const command = [process.execPath, '-p', 42]
  const { report } = await run(command, { cwd: pathToFileURL(scratch()), signal: null, storeDir: scratch() })
  expect(report.digest).toContain('42')
})
