import { expect, test } from '@jest/globals'
import { logwich, scratch } from '../support/cli.js'
import { numbered, textOf } from '../support/pages.js'

test.concurrent('compact prints its result on stdout and its stats on stderr', async () => {
  const input = textOf(numbered(300))
  expect(await logwich(['compact', '--near'], { input })).toEqual({
    code: 0,
    stdout: 'line 1 [+299 similar]\n',
    stderr: expect.stringMatching(/^logwich: 300 lines, .* → 1 line, /),
  })
  expect((await logwich(['compact', '--quiet'], { input })).stderr).toBe('')
})

test.concurrent('a stored pipe says how to read on, and pages end with the next cursor', async () => {
  const { stdout } = await logwich(['compact', '--store', '--max-lines', '5'], {
    input: textOf(numbered(30)),
  })
  const command = /logwich (show .*)\n$/.exec(stdout)[1].split(' ')
  const first = (await logwich([...command, '--max-tokens', '150'])).stdout
  const second = (await logwich([...command, '--cursor', /--cursor (\S+)\n$/.exec(first)[1]])).stdout
  expect((first + second).match(/^\d+: .*/gm)).toEqual(numbered(28, (n) => `${n}: line ${n}`).slice(2))
})

test.concurrent('rows of a file are selected, sorted and paged', async () => {
  const blob = Buffer.alloc(300, 7).toString('base64')
  const cwd = scratch({ 'a.json': JSON.stringify(numbered(3, (n) => ({ n, blob, other: 0 }))) })
  const flags = [
    '--select',
    '$.n',
    '--select',
    '$.blob',
    '--sort',
    'n',
    '--max-rows',
    '2',
    '--format',
    'json',
  ]
  const first = JSON.parse((await logwich(['compact', 'a.json', ...flags], { cwd })).stdout)
  expect(first.data).toEqual([3, 2].map((n) => ({ n, blob: expect.stringContaining('300 bytes') })))
  const rest = await logwich(['show', 'a.json', '--format', 'json', '--cursor', first.nextCursor], { cwd })
  expect(JSON.parse(rest.stdout)).toMatchObject({ data: [{ n: 1, blob }], nextCursor: null })
})

test.concurrent('in a workflow, commands in the input stay text', async () => {
  const env = { GITHUB_ACTIONS: 'true' }
  for (const args of [['compact'], ['show', '-'], ['show', '-', '--format', 'json']]) {
    const { stdout } = await logwich(args, { input: '::error::one\nx ##[error]two\n', env })
    expect(stdout).toContain('two')
    expect(stdout).not.toMatch(/^::|##\[/m)
  }
})

test.concurrent.each([
  [['compact', 'absent.txt'], 'no such file'],
  [['compact', '--format', 'markdown'], '--format'],
  [['compact', '--max-rows', '0'], '--max-rows'],
  [['show'], 'Name a file'],
  [['show', '0123456789ab'], 'No log 0123456789ab'],
  [['--store', 'a.log', 'b.log'], '--store takes one log'],
  [['run'], 'Name the command'],
])('%j is a usage error', async (args, message) => {
  expect(await logwich(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})
