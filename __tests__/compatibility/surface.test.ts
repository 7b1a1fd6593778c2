// The promise: a release's inputs, outputs, flags, exports and JSON fields keep working.
// Its exported types are compiled against the installed package, in package.test.ts.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import * as library from '../../dist/lib/index.js'
import { newGitHub, RED, step } from '../github/scenario.js'
import { logwich, ROOT, scratch } from '../support/cli.js'
import { jsonSample, sample } from './release.js'

const { inputs, outputs, flags, exports } = jsonSample('surface.json')
const action = parse(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'))

/** Every field of a JSON value, as in `.sources[].name`. */
function fieldsOf(value, parent = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${parent}[]`))
  if (value === null || typeof value !== 'object') return []
  return Object.keys(value).flatMap((key) => [
    `${parent}.${key}`,
    ...fieldsOf(value[key], `${parent}.${key}`),
  ])
}

test('the inputs remain, with their defaults', () => {
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? null])
  expect(Object.fromEntries(defaults)).toMatchObject(inputs)
})

test('the exports remain', () => {
  expect(exports.filter((name) => typeof library[name] !== 'function')).toEqual([])
})

test.concurrent('the outputs are declared and set', async () => {
  const result = await step(await newGitHub(), RED, { inputs: { artifact: 'always' } })
  expect(outputs.filter((name) => !action.outputs[name] || !result.outputs[name])).toEqual([])
})

test.concurrent.each(Object.entries(flags))('the flags of %s remain', async (command, released) => {
  const { stdout } = await logwich(command === 'digest' ? ['--help'] : [command, '--help'])
  expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(released))
})

test.concurrent.each(jsonSample('commands.json'))(
  'logwich $command',
  async ({ command, exitCode, fields }) => {
    const cwd = scratch({ 'build.log': sample('build.log'), 'cursors.json': sample('cursors.json') })
    const { stdout, code } = await logwich(command.split(' '), { cwd })
    expect(code).toBe(exitCode)
    // With no checkout there are no source lines.
    const expected = fields.split(' ').filter((field) => !field.includes('snippet.'))
    expect(fieldsOf(JSON.parse(stdout))).toEqual(expect.arrayContaining(expected))
  },
)
