import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { show } from '../../src/index.js'
import { scratch } from '../support/cli.js'
import { allPages, linesIn, numbered, rowsIn, textOf } from '../support/pages.js'

const hundred = { input: textOf(numbered(100)) }

test('ranges come with their line numbers', async () => {
  expect((await show(hundred, { lines: '99-500,3-4' })).output).toBe(
    '3: line 3\n4: line 4\n99: line 99\n100: line 100\n[lines 3-100 of 100] end\n',
  )
})

test('a search gives matches with context, or says that there are none', async () => {
  expect((await show(hundred, { grep: 'LINE 5[01]', ignoreCase: true, context: 1 })).output).toBe(
    '49- line 49\n50: line 50\n51: line 51\n52- line 52\n[lines 49-52 of 100] end\n',
  )
  expect((await show(hundred, { grep: 'absent' })).output).toBe('[no match in 100 lines] end\n')
  expect((await show(hundred, { grep: '50', lines: '1-9' })).output).toBe(
    '[no match in lines 1-9 of 100] end\n',
  )
})

test('lines ended by CR alone get a warning naming the cause', async () => {
  expect((await show({ input: 'one\rtwo\rthree\r' })).warnings).toEqual([
    expect.stringContaining('no line feed'),
  ])
})

test('cursors give every line exactly once, also lines larger than a page', async () => {
  const line = fc.constantFrom(
    '',
    '  indented',
    'an error here',
    'ok',
    '😀é'.repeat(150),
    `${'word '.repeat(300)}end`,
  )
  const check = async (lines, maxTokens, finalNewline) => {
    const input = `${textOf(lines)}last${finalNewline ? '\n' : ''}`
    const expected = [...lines, 'last'].map((text, index) => [index + 1, text])
    expect(linesIn(await allPages({ input }, { maxTokens }))).toEqual(expected)
    const text = (await allPages({ input }, { maxTokens, format: 'text' })).join('')
    expect(text.replace(/^\[.*\n/gm, '').replace(/\n\d+\+ /g, '')).toBe(
      textOf(expected.map((pair) => pair.join(': '))),
    )
  }
  const budget = fc.integer({ min: 130, max: 600 })
  await fc.assert(fc.asyncProperty(fc.array(line), budget, fc.boolean(), check), { seed: 6, numRuns: 15 })
})

test('cursors carry their search, and give each match and its context once', async () => {
  const check = async (hits, context) => {
    const input = textOf(hits.map((hit) => (hit ? 'a hit' : 'a miss')))
    const near = [...hits.keys()].filter((at) =>
      hits.slice(Math.max(0, at - context), at + context + 1).includes(true),
    )
    const pages = await allPages({ input }, { grep: 'hit', context, maxTokens: 160 })
    expect(linesIn(pages).map(([line]) => line - 1)).toEqual(near)
  }
  const hits = fc.array(fc.constantFrom(false, false, false, true), { maxLength: 40, size: 'max' })
  await fc.assert(fc.asyncProperty(hits, fc.nat(3), check), { seed: 6, numRuns: 20 })
})

test('a line of megabytes can be read whole, and searched', async () => {
  const giant = `${'é '.repeat(349_524)}needle${' é'.repeat(400_000)}`
  const input = `first\n${giant}\nlast\n`
  const lines = linesIn(await allPages({ input }, { maxTokens: 0 }))
  expect(lines.map(([, text]) => text === giant || text)).toEqual(['first', true, 'last'])
  expect((await show({ input }, { grep: 'needle', context: 0 })).output).toMatch(
    /^2: …[é ]+needle[é ]+…\n\[line 2 of 3\]/,
  )
})

test('rows come whole, one larger than a page in parts', async () => {
  const rows = [{ id: 1 }, { id: 2, text: 'a "quoted" word '.repeat(200) }, { id: 3 }]
  const pages = await allPages({ input: JSON.stringify({ rows }) }, { sort: 'id', maxTokens: 200 })
  expect(rowsIn(pages)).toEqual(rows.toReversed())
  expect(pages.reduce((sum, page) => sum + page.returnedRows, 0)).toBe(3)
})

test('a file that was never redacted is, with its lines cleaned unless raw', async () => {
  const log = `\x1b[31m${'ghp' + '_' + 'a1'.repeat(18)}\x1b[0m\r\n10%\r99%\n`
  const folder = scratch({ 'a.log': log, 'a.json': '{\n "password": "tiny"\n}' })
  const shown = async (file, options) => (await show(path.join(folder, file), options)).output
  expect(await shown('a.log')).toMatch(/^1: \*\*\*\n2: 99%\n/)
  expect(await shown('a.log', { raw: true, lines: '2' })).toMatch(/^2: 10%\r99%\n/)
  expect(await shown('a.json', { lines: '2' })).toMatch(/^2: {2}"password": "\*\*\*"\n/)
})

test('an artifact is read from its folder', async () => {
  const folder = scratch({ 'one/full.log': 'a\nb\n', 'one/digest.txt': 'x' })
  for (const target of [folder, path.join(folder, 'one')]) {
    expect((await show(target, { lines: '2' })).output).toMatch(/^2: b\n/)
  }
  await expect(show(scratch({ 'a/full.log': '', 'b/full.log': '' }))).rejects.toThrow('Name one of its logs')
})

test('a cursor is refused for other content or another query, and when damaged or newer', async () => {
  const file = path.join(scratch({ 'a.log': hundred.input }), 'a.log')
  const { nextCursor: cursor, observationId } = await show(file, { grep: 'line', maxTokens: 100 })
  expect((await show(file, { cursor, grep: 'line' })).nextCursor).toBeNull()
  await expect(show(file, { cursor, grep: 'other' })).rejects.toThrow('a different `grep`')
  await expect(show(file, { cursor: cursor.slice(0, -5) })).rejects.toThrow('is not a cursor')
  await expect(show(file, { cursor: cursor.replace('v1', 'v2') })).rejects.toThrow('a newer logwich')
  fs.appendFileSync(file, 'more\n')
  await expect(show(file, { cursor })).rejects.toThrow(`it belongs to ${observationId}, and ${file} is`)
})

test('a version 1 cursor keeps working', async () => {
  expect(
    (await show(hundred, { cursor: 'v1.b4c395cc55a7.L99.0.eyJnIjoiOVs4OV0iLCJjIjowLCJuIjoxfQ.i' })).output,
  ).toBe('99: line 99\n[line 99 of 100] end\n')
})

test.each([
  [{ lines: '9-3' }, '`lines` 9-3: expected a range'],
  [{ lines: '101-' }, 'the last line is 100'],
  [{ grep: '(' }, '`grep`: Invalid regular expression'],
  [{ rows: '1' }, 'not JSON'],
  [{ maxTokens: 10 }, 'leaves no room'],
])('%j is refused', async (options, message) => {
  await expect(show(hundred, options)).rejects.toThrow(message)
})

test('a search that gets stuck keeps its matches, and names the pattern and the line', async () => {
  const grep = '^(\\w+\\s?)+: failed$'
  const input = textOf(['first: failed', 'word '.repeat(14), 'last: failed'])
  expect(await show({ input }, { grep })).toMatchObject({
    output: '1: first: failed\n[line 1 of 3] the search stopped at line 2\n',
    truncated: true,
    warnings: [expect.stringContaining(`${grep} took too long at line 2`)],
  })
})
