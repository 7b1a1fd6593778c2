import { describe, expect, test } from '@jest/globals'
import { find, fixtures, linesOf, WORKSPACE } from './find.js'

const failing = fixtures.filter(({ run }) => run.exitCode !== null)
const passing = fixtures.filter(({ run }) => run.exitCode === null)
const fingerprints = ({ failures }) => [...new Set(failures.map(({ fingerprint }) => fingerprint))].sort()

/** The names of the fixtures for which `got` does not give what `wanted` does. */
async function exceptions(got, wanted = async ({ lines }) => lines) {
  const differing = []
  for (const item of failing) {
    const [a, b] = [await got(item), await wanted(item)]
    if (JSON.stringify(a) !== JSON.stringify(b)) differing.push({ name: item.name, got: a, wanted: b })
  }
  return differing
}

test.each(fixtures)('$name', async ({ log, run, lines, totals }) => {
  expect(await find(log, run)).toMatchObject({ lines, totals })
})

describe('every failing fixture', () => {
  test('gives the same lines with passing logs in front', async () => {
    const count = passing.length
    const front = (index) => [0, 1, 2].map((turn) => passing[(index + turn * 5) % count].log).join('')
    // A run that fails in silence is put down to whatever error was printed last.
    const isSilent = ({ lines }) => lines[0].includes('. Last output: ')
    const got = (item) => linesOf((isSilent(item) ? '' : front(failing.indexOf(item))) + item.log, item.run)
    expect(await exceptions(got)).toEqual([])
  })

  test('gives the same lines when a second task interleaves with it', async () => {
    const interleaved = (log) =>
      log.split('\n').flatMap((line, index) => [`shop-1  | ${line}`, `db-1    | checkpoint ${index}`])
    const located = async (log, run) => (await linesOf(log, run)).filter((line) => line.startsWith('[FAIL: '))
    const got = ({ log, run }) => located(interleaved(log.replace(/^[^\n]*\r(?!\n)/gm, '').trimEnd()), run)
    expect(await exceptions(got, ({ log, run }) => located(log, run))).toEqual([])
  })

  test('gives the same lines when it ran in a container', async () => {
    const places = async (log, run) =>
      (await find(log, run)).failures.map(({ file, line }) => `${file}:${line}`)
    const got = ({ log, run }) => places(log.replaceAll(WORKSPACE, '/srv/build'), run)
    expect(await exceptions(got, ({ log, run }) => places(log, run))).toEqual([])
  })

  test('has the same fingerprints without a checkout', async () => {
    const got = async ({ log, run }) => fingerprints(await find(log, { exitCode: run.exitCode }))
    expect(await exceptions(got, async ({ log, run }) => fingerprints(await find(log, run)))).toEqual([])
  })
})
