import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { compact, estimateTokens } from '../../src/index.js'
import { allPages, numbered, rowsIn, textOf } from '../support/pages.js'

const shrunk = async (value, options) => JSON.parse((await compact(JSON.stringify(value), options)).output)
const events = (count) => numbered(count, (id) => ({ id, level: 'info', message: `request ${id}` }))
const jsonLines = (rows) => textOf(rows.map((row) => JSON.stringify(row)))

describe('shrinking', () => {
  test('long arrays keep their ends, at any depth', async () => {
    const ends = [1, 2, 3, 4, 5, '[… 490 items omitted …]', 496, 497, 498, 499, 500]
    const long = numbered(500, Number)
    expect(await shrunk({ a: long, b: [{ c: long }] })).toEqual({ a: ends, b: [{ c: ends }] })
  })

  test('an error and an item of another shape stay, also under a tight budget', async () => {
    const rows = events(500)
    rows[200] = { id: 201, level: 'ERROR', message: 'disk full' }
    rows[300] = { crashed: true }
    for (const options of [{ arrayKeep: 1 }, { maxTokens: 120 }]) {
      expect(await shrunk(rows, options)).toEqual([
        rows[0],
        '[… 199 items omitted …]',
        rows[200],
        '[… 99 items omitted …]',
        rows[300],
        '[… 198 items omitted …]',
        rows[499],
      ])
    }
  })

  test('a map of many records keeps its first keys, and has no main list', async () => {
    const map = Object.fromEntries(numbered(250, (n) => [`key ${n}`, { tags: ['a'] }]))
    const { data, totalRows } = await shrunk(map, { format: 'json' })
    expect([Object.keys(data).length, data['…'], totalRows]).toEqual([201, '[… 50 keys omitted …]', 1])
  })

  test("a lock file's versions stay readable, and one package's list is not its rows", async () => {
    const packages = Object.fromEntries(numbered(60, (n) => [`node_modules/p${n}`, { version: `1.0.${n}` }]))
    packages['node_modules/p1'] = { os: ['linux', 'darwin'], dependencies: { 'js-tokens': '^4.0.0' } }
    const { output, warnings } = await compact(JSON.stringify({ packages }), { format: 'json', maxRows: 1 })
    expect(JSON.parse(output)).toMatchObject({ totalRows: 1, nextCursor: null, data: { packages } })
    expect(warnings).toEqual([expect.stringContaining('found no list')])
  })

  test("a linter's file is as severe as its worst message", async () => {
    const files = [[], [1], [1, 2], []].map((levels, id) => ({
      id,
      messages: levels.map((severity) => ({ severity })),
    }))
    expect((await shrunk(files, { sort: 'severity' })).map(({ id }) => id)).toEqual([2, 1, 0, 3])
  })

  test('a budget does not swap a short list for a longer marker', async () => {
    const rows = events(50).map((row) => ({ ...row, tags: ['a', 'b', 'c'] }))
    expect((await shrunk(rows, { maxTokens: 80 }))[0]).toEqual(rows[0])
  })

  test('copies of one error do not crowd out another', async () => {
    const rows = events(500).map((row) => (row.id % 4 ? row : { ...row, level: 'error' }))
    rows[450] = { id: 451, level: 'error', message: 'deadlock' }
    expect(await shrunk(rows)).toContainEqual(rows[450])
  })

  test('base64 becomes size, hash and type; other long strings are cut', async () => {
    const png = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(2000, 7)])
    const hash = createHash('sha256').update(png).digest('hex')
    const base64 = png.toString('base64')
    const blobs = [base64, `data:image/png;base64,${base64}`, base64.replace(/.{76}/g, '$&\n')]
    expect(await shrunk(blobs)).toEqual(blobs.map(() => `[base64: 2,008 bytes, sha256 ${hash}, image/png]`))
    expect(await shrunk('x'.repeat(5000))).toBe(
      `${'x'.repeat(700)}[… 4,000 characters omitted …]${'x'.repeat(300)}`,
    )
  })

  test('a BOM, CRLF, big integers and UTF-16 change nothing', async () => {
    const saved = '\ufeff{\r\n "id": 12345678901234567890,\r\n "v": 1.10\r\n}\r\n'
    const output = '{"id":12345678901234567890,"v":1.10}\n'
    expect(await compact(saved)).toMatchObject({ output, kind: 'json', truncated: false })
    expect(await compact(Buffer.from(saved, 'utf16le'), { encoding: 'utf-16le' })).toMatchObject({ output })
    expect(await compact(Buffer.from(saved, 'utf16le'))).toMatchObject({ output })
  })

  test('JSON Lines, and the objects that jq prints, are cut between records', async () => {
    const rows = events(300)
    const output = jsonLines([rows[0], '[… 298 items omitted …]', rows[299]])
    expect(await compact(jsonLines(rows), { arrayKeep: 1 })).toMatchObject({ output, kind: 'json-lines' })
    const pretty = textOf(rows.map((row) => JSON.stringify(row, null, 2)))
    expect(await compact(pretty, { head: 1, tail: 1 })).toMatchObject({ output })
  })

  test('the result is valid JSON within any budget', async () => {
    const value = fc.jsonValue({ stringUnit: 'grapheme', depthSize: 'medium' })
    const document = fc.oneof(fc.array(value, { size: 'medium' }), fc.dictionary(fc.string(), value))
    const check = async (json, maxTokens, format) => {
      const { output, warnings } = await compact(JSON.stringify(json), { maxTokens, format })
      expect(() => JSON.parse(output)).not.toThrow()
      expect(warnings.length > 0).toBe(estimateTokens(output) > maxTokens)
      if (maxTokens >= 100) expect(warnings).toEqual([])
    }
    const budget = fc.integer({ min: 1, max: 500 })
    await fc.assert(fc.asyncProperty(document, budget, fc.constantFrom('text', 'json'), check), { seed: 6 })
  })
})

describe('what is not JSON', () => {
  test.each([
    '[INFO] built\n',
    '{a: 1}\n',
    '[1] 4242\n',
    '[1/3] cc a.c\n',
    '42\n43\n',
    '"a" b\n',
    `${'['.repeat(600)}x\n`,
  ])('is text: %#', async (output) =>
    expect(await compact(output)).toMatchObject({ output, kind: 'text', warnings: [] }),
  )

  test('broken JSON is text with a warning, and refused by line where JSON is needed', async () => {
    const broken = '{"a":1}\nnpm warn\n{"a":2}\n'
    expect((await compact(broken)).warnings).toEqual([expect.stringContaining('line 2, column 1')])
    await expect(compact(broken, { sort: 'a' })).rejects.toThrow('line 2, column 1')
  })

  test('JSON behind a banner is text, with a warning that says where it begins', async () => {
    const { kind, warnings } = await compact('\n> app@1.0.0 report\n\n{\n  "a": 1\n}\n')
    expect([kind, ...warnings]).toEqual(['text', expect.stringContaining('until line 4')])
  })

  test('JSON past the limits is refused, and the remedy works', async () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000)
    await expect(compact(deep)).rejects.toThrow(/over 500 levels.*`text`/)
    expect((await compact(deep, { text: true })).kind).toBe('text')
    await expect(compact(`[${'null,'.repeat(3_000_000)}1]`)).rejects.toThrow('over 3,000,000 values')
    async function* endless() {
      for (yield '['; ;) yield '1234567,'.repeat(100_000)
    }
    await expect(compact(endless())).rejects.toThrow(/over 32 MiB.*`text`/)
  })

  test('JSON at the depth limit can be selected from', async () => {
    const deep = `${'{"a":'.repeat(500)}1${'}'.repeat(500)}`
    expect((await compact(deep, { select: ['$..a'] })).output).toBe(`${deep}\n`)
  })
})

describe('selecting and sorting', () => {
  test('selected fields stay in their place, with their digits', async () => {
    const text = '{"n":2,"items":[{"id":12345678901234567890,"ok":false,"x":1},{"id":2,"ok":true,"x":1}]}'
    const { output } = await compact(text, { select: ['$.items[?@.ok==false].id', '$.n'] })
    expect(output).toBe('{"n":2,"items":[{"id":12345678901234567890}]}\n')
  })

  test.each(['$.id', '$[*].id'])('%s applies to each record', async (path) => {
    expect((await compact(jsonLines(events(2)), { select: [path] })).output).toBe('{"id":1}\n{"id":2}\n')
  })

  test('a wrong path or field is named', async () => {
    await expect(compact('[]', { select: ['$[?(process.exit())]'] })).rejects.toThrow('is not a JSONPath')
    expect((await compact('{"a":1}', { select: ['$.b'] })).warnings).toEqual([
      '`select` $.b matched nothing.',
    ])
    await expect(shrunk(events(2), { sort: 'size' })).rejects.toThrow('no row has a value for "size"')
  })

  test('severity is worst, then newest, and stable, on fields that were not selected', async () => {
    const rows = [
      { id: 'info', level: 'info', time: '2026-01-03T00:00:00Z' },
      { id: 'old', level: 'error', time: '2026-01-01T02:00:00+02:00' },
      { id: 'tie 1', level: 40 },
      { id: 'new', severity: 'ERROR', ts: Date.parse('2026-01-01T01:00:00Z') / 1000 },
      { id: 'tie 2', log: { level: 'warning' } },
      { id: 'fatal', level: 'fatal' },
    ]
    expect(await shrunk(rows, { sort: 'severity', maxRows: 5, select: ['$.id'] })).toEqual([
      ...['fatal', 'new', 'old', 'tie 1', 'tie 2'].map((id) => ({ id })),
      '[… 1 item omitted (sorted by severity) …]',
    ])
  })

  test('a field sorts by value, exactly, with rows that lack it last', async () => {
    const text = '[{},{"a":{"n":9007199254740992}},{"a":{"n":9}},{"a":{"n":9007199254740993}}]'
    const order = async (sort) => (await compact(text, { sort })).output.match(/\d+|\{\}/g).join(' ')
    expect(await order('a.n')).toBe('9007199254740993 9007199254740992 9 {}')
    expect(await order('a.n:asc')).toBe('9 9007199254740992 9007199254740993 {}')
  })

  test('the envelope counts the rows of a wrapped list', async () => {
    const body = { tags: ['a'], items: events(50) }
    expect(await shrunk(body, { sort: 'id', maxRows: 2, format: 'json' })).toEqual({
      truncated: true,
      totalRows: 50,
      returnedRows: 2,
      nextCursor: expect.any(String),
      observationId: expect.stringMatching(/^[0-9a-f]{12}$/),
      sortedBy: 'id',
      rowsPath: '$.items',
      data: { tags: ['a'], items: [body.items[49], body.items[48]] },
    })
  })

  test('the rows returned and those behind the cursor are every row once', async () => {
    const row = fc.record({
      level: fc.constantFrom('info', 'info', 'error'),
      size: fc.constantFrom(1, 2, 3, 150),
    })
    const query = fc.record(
      { sort: fc.constant('severity'), maxRows: fc.integer({ min: 1, max: 9 }) },
      { requiredKeys: [] },
    )
    const check = async (specs, options, maxTokens) => {
      const rows = specs.map(({ level, size }, id) => ({ id, level, text: 'word '.repeat(size) }))
      const input = JSON.stringify({ rows })
      const first = JSON.parse((await compact(input, { ...options, maxTokens, format: 'json' })).output)
      const returned = (first.data.rows ?? []).filter((item) => typeof item === 'object')
      const rest = first.nextCursor
        ? rowsIn(await allPages({ input }, { cursor: first.nextCursor, maxTokens: 250 }))
        : []
      expect(returned).toHaveLength(first.returnedRows)
      expect(rest).toEqual(rest.map(({ id }) => rows[id]))
      expect([...returned, ...rest].map(({ id }) => id).sort()).toEqual([...rows.keys()].sort())
    }
    const rows = fc.array(row, { maxLength: 40, size: 'max' })
    await fc.assert(fc.asyncProperty(rows, query, fc.integer({ min: 200, max: 900 }), check), {
      seed: 6,
      numRuns: 40,
    })
  })
})

test.each([
  ['colour codes', '\x1b[1;39m{\x1b[34;1m"id"\x1b[0m: 1}\n'],
  ['runner timestamps', '2026-01-02T03:04:05.0000006Z {"id": 1}\n'],
  ['empty', '\n'],
])('input that cannot be sorted is told why: %s', async (cause, input) => {
  await expect(compact(input, { sort: 'id' })).rejects.toThrow(cause)
})

test("a Kubernetes Secret's data is masked, wherever its kind stands, and a ConfigMap's stays", async () => {
  const data = { 'tls.key': 'a2V5', user: 'YXBw' }
  const masked = { 'tls.key': '***', user: '***' }
  const items = (values) => [
    { data: values, kind: 'Secret' },
    { data, kind: 'ConfigMap' },
    { kind: 'Secret', metadata: { name: 'shop' }, stringData: values },
  ]
  expect(await shrunk({ items: items(data) })).toEqual({ items: items(masked) })
  const list = (values) => ({ kind: 'SecretList', items: [{ data: values }] })
  expect(await shrunk(list(data))).toEqual(list(masked))
})
