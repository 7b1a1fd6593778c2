import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { estimateTokens } from '../../src/index.js'
import { account, chatter, digestOf, excerptOf, logOf } from '../support/logs.js'

const FAULT = ['Error: the ledger does not balance', '  left:  41', '  right: 42']

test('a short log passes through whole, repeats and long lines too', async () => {
  const log = logOf(Array(30).fill('same'), 'word '.repeat(200).trim(), '', '  indented')
  expect(await digestOf(log, { exitCode: 0 })).toMatchObject({ digest: log, truncated: false })
})

test('head, tail and a failure midway through 3,000 lines are kept', async () => {
  const lines = [...chatter(1500), ...FAULT, ...chatter(1500, 1500)]
  const excerpt = await excerptOf(logOf(lines), { exitCode: 1 })
  expect(excerpt.startsWith(logOf(lines.slice(0, 20)))).toBe(true)
  expect(excerpt).toContain(logOf(FAULT))
  expect(excerpt.endsWith(logOf(lines.slice(-40)))).toBe(true)
  expect(account(excerpt).total).toBe(3003)
})

test('room is not filled for its own sake', async () => {
  const lines = chatter(3000)
  const expected = logOf(lines.slice(0, 20), '[… 2,940 lines omitted (21-2960) …]', lines.slice(-40))
  expect(await excerptOf(logOf(lines), { exitCode: 0 })).toBe(expected)
})

test('under a tight budget the evidence outlasts the head', async () => {
  const diagnostic = ['src/a.c:3:1: error: unknown type name', '    3 | ledger_t total;', '      | ^~~~~~~~']
  const log = logOf(chatter(500), diagnostic, chatter(500, 500))
  const excerpt = await excerptOf(log, { exitCode: 1, maxTokens: 150 })
  expect(excerpt).toContain(logOf(diagnostic))
  expect(excerpt).toMatch(/^\[… \d+ lines omitted \(1-/)
})

test('a configure probe that finds nothing is no evidence', async () => {
  const probe = '-- Looking for kvm_open in kvm - not found'
  expect(await excerptOf(logOf(chatter(500), probe, chatter(500, 500)), { exitCode: 1 })).not.toContain(probe)
})

test('one error under many tests is shown once, however much room is left', async () => {
  const failure = (name) => [
    `  ● ${name}`,
    '',
    '    TypeError: x is undefined',
    '',
    '      at f (a.js:1:1)',
    '      at g (b.js:2:2)',
    '',
  ]
  const excerpt = await excerptOf(logOf(chatter(100), chatter(12).flatMap(failure), chatter(100, 100)), {
    exitCode: 1,
  })
  expect(excerpt.match(/●|TypeError|at g/g)).toEqual(['●', 'TypeError', 'at g'])
})

test('the closing totals outlast the rest of the tail', async () => {
  const totals = 'Tests: 13 failed, 251 passed'
  const log = logOf(chatter(200), 'a.c:1:1: error: bad', chatter(200, 200), totals, chatter(20, 400))
  expect(await excerptOf(log, { exitCode: 1, maxTokens: 120 })).toContain(totals)
})

test('under a tight budget, one message at many places is shown whole at its first, and not at all of them', async () => {
  const report = (place) => [
    `src/a.c:${place}:1: error: unknown type`,
    `  ${place} | ledger_t total;`,
    '     | ^~~~~~~~',
  ]
  const reports = [10, 20, 30, 40, 50, 60].flatMap((place) => [...report(place), ...chatter(100, place * 10)])
  const excerpt = await excerptOf(logOf(chatter(100), reports), { exitCode: 1, maxTokens: 400 })
  expect(excerpt).toContain(logOf(report(10)))
  expect(excerpt.match(/error:/g)).not.toHaveLength(6)
})

test('the plain sandwich has one marker and no folds', async () => {
  const log = logOf(Array(100).fill('same'), FAULT, Array(100).fill('again'))
  expect(await excerptOf(log, { evidence: false, head: 2, tail: 3 })).toBe(
    logOf('same', 'same', '[… 198 lines omitted (3-200) …]', 'again', 'again', 'again'),
  )
})

test('without a tail, the plain sandwich of a short log keeps its first lines', async () => {
  const lines = chatter(20)
  const excerpt = await excerptOf(logOf(lines), { evidence: false, tail: 0, maxTokens: 100 })
  expect(excerpt.startsWith(logOf(lines.slice(0, 5)))).toBe(true)
  expect(excerpt).toMatch(/omitted \(\d+-20\) …\]\n$/)
})

test('equal lines fold, however many', async () => {
  const log = logOf('start', Array(50_000).fill('waiting'), 'end')
  expect(await excerptOf(log)).toBe(logOf('start', 'waiting [×50000]', 'end'))
})

test('near-equal lines fold between pieces of evidence', async () => {
  const attempts = Array.from({ length: 9 }, (_, index) => `attempt ${index} took ${index * 37} ms`)
  const excerpt = await excerptOf(logOf(chatter(200), FAULT, attempts, 'fatal: gave up', chatter(200, 200)))
  expect(excerpt).toContain(logOf(FAULT, 'attempt 0 took 0 ms [+8 similar]', 'fatal: gave up'))
})

test('thousands of copies of one error do not crowd out another', async () => {
  const copies = (from) =>
    chatter(5000, from).flatMap((line, index) => [`ERROR: request ${index} refused`, line])
  const excerpt = await excerptOf(logOf(copies(0), FAULT, copies(5000)), { exitCode: 1, maxTokens: 500 })
  expect(excerpt).toContain(logOf(FAULT))
})

test('nor do copies that each name something else', async () => {
  const copies = (from) =>
    chatter(500, from).flatMap((line) => [`ERROR no route to ${line.replaceAll(' ', '_')}`, ...chatter(20)])
  const other = 'ERROR disk quota exceeded'
  expect(await excerptOf(logOf(copies(0), other, copies(500)), { exitCode: 1 })).toContain(other)
})

test.each([
  '/home/runner/work/_temp/cache/a.py',
  '/home/runner/work/_actions/owner/name/v1/dist/index.js',
  '/__w/_tool/Python/3.12.1/x64/bin/python',
  'D:\\a\\_temp\\scripts\\a.ps1',
  '/Users/me/github/workspace/app/a.js',
  'cd /home/runner/work/app/app/ && make',
  "+ grep -E '^[[:space:]]*version' Cargo.toml",
])('%s is shown as it was printed', async (line) => {
  expect(await excerptOf(logOf(line))).toBe(logOf(line))
})

test('the workspace prefix is dropped', async () => {
  const log = logOf(
    'at /home/runner/work/app/app/src/a.js',
    'at D:\\a\\app\\app\\src\\a.js',
    'at /usr/lib/a.js',
  )
  expect(await excerptOf(log)).toBe(logOf('at src/a.js', 'at src\\a.js', 'at /usr/lib/a.js'))
})

describe('in a whole-job log', () => {
  const output = [...chatter(2500, 300), ...FAULT, ...chatter(100, 3000)]
  const step = (name, lines) => [
    `##[group]Run ${name}`,
    name,
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...lines,
  ]

  test.each([
    [
      'Run make check',
      [
        ...step('./setup', chatter(300)),
        ...step('make check', output),
        '##[error]Process completed with exit code 2.',
      ],
    ],
    [
      'make check',
      [
        '$ ./setup',
        ...chatter(300),
        '$ make check',
        '$ inner tool',
        ...output,
        'The command "make check" exited with 2.',
      ],
    ],
  ])('head and tail are those of the failing step, %s', async (name, lines) => {
    const cleanUp = ['Post job cleanup.', ...chatter(3000, 4000)]
    const [source] = (await digestOf(logOf(lines, cleanUp), { exitCode: 1 })).sources
    expect(source.step).toBe(name)
    for (const kept of [FAULT, lines.slice(-5)]) expect(source.excerpt).toContain(logOf(kept))
    for (const dropped of [lines[5], cleanUp.at(-1)]) expect(source.excerpt).not.toContain(dropped)
  })

  test('the title of a step outlasts a long run of one error', async () => {
    const failing = step('make check', [...chatter(30), ...Array(5000).fill('ERROR connection refused')])
    const log = logOf(failing, '##[error]Process completed with exit code 2.')
    expect(await excerptOf(logOf(chatter(50, 50)) + log)).toContain(logOf(failing[0]))
  })

  test('a job that passed has no failing step', async () => {
    const last = step('make docs', chatter(100, 500))
    const log = logOf(step('make', [...chatter(100), '##[error]an annotation']), last)
    const [source] = (await digestOf(log, { exitCode: 0 })).sources
    expect(source.step).toBeNull()
    expect(source.excerpt).toContain(logOf(last.slice(-40)))
  })
})

test.each([
  ['frames', '    at Object.<anonymous> (packages/core/src/price.test.js:118:25)'],
  ['hashes', 'sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 12.4MB / 98.1MB 0.3s'],
  ['base64', createHash('sha512').digest('base64')],
  ['rules', `${'⎯'.repeat(20)} Failed Tests 2 ${'┈'.repeat(20)}${'─'.repeat(40)}`],
  ['prose', 'The build was stopped because one of the tests did not finish in time.'],
])('the token estimate is within a quarter of o200k_base on %s', (_, line) => {
  const text = logOf(Array(20).fill(line))
  expect(Math.abs(estimateTokens(text) / countTokens(text) - 1)).toBeLessThan(0.25)
})
