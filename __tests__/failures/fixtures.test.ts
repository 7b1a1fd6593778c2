import { describe, expect, test } from '@jest/globals'
import { FALLBACKS } from '../../src/failures/fallbacks/index.js'
import { FORMATS } from '../../src/failures/formats/index.js'
import { decoysFor } from '../support/fixtures.js'
import { find, fixtures, linesOf, WORKSPACE } from './find.js'

const failing = fixtures.filter(({ run }) => run.exitCode !== null)
const located = (lines) => lines.filter((line) => line.startsWith('[FAIL: '))
const places = ({ failures }) => failures.map(({ file, line }) => `${file}:${line}`)
const fingerprints = ({ failures }) => [...new Set(failures.map(({ fingerprint }) => fingerprint))].sort()

/** Each fixture is read as it is only once. Its variants are compared with that. */
const results = new Map()
async function plain(item) {
  if (!results.has(item)) {
    const { lines, totals, failures, candidates } = await find(item.log, item.run)
    results.set(item, { lines, totals, failures, format: candidates[0]?.format })
  }
  return results.get(item)
}

// A format with an example is tested on that.
const unused = new Set([...FORMATS, ...FALLBACKS].filter(({ example }) => example === undefined))
for (const format of unused) {
  const { read } = format
  format.read = (match, at) => {
    const reading = read(match, at)
    if (reading) unused.delete(format)
    return reading
  }
}

/** The fixtures for which `got` does not give what `wanted` makes of the plain result. */
async function exceptions(got, wanted = ({ lines }) => lines, items = failing) {
  const differing = []
  for (const item of items) {
    const [a, b] = [await got(item), wanted(await plain(item))]
    if (JSON.stringify(a) !== JSON.stringify(b)) differing.push({ name: item.name, got: a, wanted: b })
  }
  return differing
}

test.each(fixtures)('$name', async (item) => {
  expect(await plain(item)).toMatchObject({ lines: item.lines, totals: item.totals })
})

test('every format reads something in a fixture', async () => {
  for (const item of fixtures) await plain(item)
  expect([...unused].map(({ name }) => name)).toEqual([])
})

describe('every failing fixture', () => {
  test('gives the same lines when every format is woken on every line', async () => {
    expect(await exceptions(({ log, run }) => linesOf(log, { ...run, wakeAll: true }))).toEqual([])
  })

  test('gives the same lines with passing logs in front', async () => {
    // A run that states no error is put down to whatever error was printed last.
    const saying = []
    for (const item of failing) {
      if ((await plain(item)).format !== 'any-line' && !item.lines[0].includes('. Last output: '))
        saying.push(item)
    }
    const got = (item) => linesOf(decoysFor(item) + item.log, item.run)
    expect(await exceptions(got, undefined, saying)).toEqual([])
  })

  test('gives the same lines when a second task interleaves with it', async () => {
    const interleaved = (log) =>
      log.split('\n').flatMap((line, index) => [`shop-1  | ${line}`, `db-1    | checkpoint ${index}`])
    const got = async ({ log, run }) =>
      located(await linesOf(interleaved(log.replace(/^[^\n]*\r(?!\n)/gm, '').trimEnd()), run))
    expect(await exceptions(got, ({ lines }) => located(lines))).toEqual([])
  })

  test.each([
    ['error', /^(?:\S+\.\w+[:(]\d.*\berror\b| +\d+:\d+ +error |Exception in thread |FAILED |--- FAIL: )/],
    ['warning', /^(?:\S+\.\w+[:(]\d+[:,)]\d| +\d+:\d+ +warning )/],
    ['notice', /^(?:\S+\.\w+[:(]\d+[:,)]\d| +\d+:\d+ +warning )/],
  ])('gives the same lines when a problem matcher tags some as %s', async (level, matcher) => {
    const tagged = (log) =>
      log.replace(/^.+$/gm, (line) => (matcher.test(line) ? `##[${level}]${line}` : line))
    const matched = failing.filter(({ log }) => tagged(log) !== log)
    expect(matched.length).toBeGreaterThan(50)
    expect(await exceptions(({ log, run }) => linesOf(tagged(log), run), undefined, matched)).toEqual([])
  })

  test('gives the same lines when it ran in a container', async () => {
    const got = async ({ log, run }) => places(await find(log.replaceAll(WORKSPACE, '/srv/build'), run))
    const withPaths = failing.filter(({ log }) => log.includes(WORKSPACE))
    expect(await exceptions(got, places, withPaths)).toEqual([])
  })

  test('has the same fingerprints without a checkout', async () => {
    const got = async ({ log, run }) => fingerprints(await find(log, { exitCode: run.exitCode }))
    expect(await exceptions(got, fingerprints)).toEqual([])
  })
})
