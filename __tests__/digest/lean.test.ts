import { describe, expect, test } from '@jest/globals'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { run } from '../../src/index.js'
import { scratch } from '../support/cli.js'
import { account, chatter, digestOf, excerptOf, logOf } from '../support/logs.js'

const DIAGNOSTIC = ['src/a.c:3:1: error: unknown type name', '    3 | ledger_t total;', '      | ^~~~~~~~']
const EXIT = '##[error]Process completed with exit code 1.'
const names = (count, from) => chatter(count, from).map((line) => line.replaceAll(' ', '_'))
const step = (script, output) => [
  `##[group]Run ${script[0]}`,
  ...script,
  'shell: /usr/bin/bash -e {0}',
  'env:',
  ...names(10).map((name) => `  ${name}: /opt/${name}`),
  '##[endgroup]',
  ...output,
]
const CLEAN_UP = ['Post job cleanup.', 'FATAL: role "root" does not exist', 'Cleaning up orphan processes']

describe('routine lines become a marker, in head and tail too', () => {
  test.each([
    ['passing tests', (name) => `tests/test_a.py::${name} PASSED   [ 50%]`],
    ['suites of them', (name) => [`  error handling of ${name}`, `    ✔ rejects ${name}`]],
    ['progress', (name) => `   Compiling ${name} v1.0.0`],
    ['quiet builds', (name) => `  CC       src/${name}.o`],
    ['files that Git wrote', (name) => ` create mode 100644 src/${name}.c`],
    ['modules that Maven built', (name) => `[INFO] ${name} ........ SUCCESS [  0.006 s]`],
    ['downloads', (name) => `[INFO] Downloading from central: https://example.com/${name}.jar`],
  ])('%s', async (_, routine) => {
    const lines = [
      '> make all',
      ...names(100).flatMap(routine),
      ...DIAGNOSTIC,
      ...names(30, 100).flatMap(routine),
    ]
    const excerpt = await excerptOf(logOf(lines), { exitCode: 1 })
    expect(excerpt.startsWith('> make all\n[… ')).toBe(true)
    expect(excerpt).toContain(logOf(DIAGNOSTIC))
    expect(excerpt.match(/visiting/g)?.length ?? 0).toBeLessThanOrEqual(4)
    expect(account(excerpt).total).toBe(lines.length)
  })

  test('library frames, even in a short log', async () => {
    const own = ['TypeError: x is not a function', '    at total (src/cart.js:12:3)']
    const library = names(30).map((name) => `    at ${name} (node_modules/runner/lib/${name}.js:1:1)`)
    const excerpt = await excerptOf(logOf(own, library), { exitCode: 1 })
    expect(excerpt).toContain(logOf(own))
    expect(excerpt).toMatch(/omitted \(\d+-32\) …\]\n$/)
  })

  test('but not in the plain sandwich', async () => {
    const passed = names(30).map((name) => `✔ ${name}`)
    expect(await excerptOf(logOf(passed), { evidence: false })).toBe(logOf(passed))
  })
})

describe('a job', () => {
  test('ends where its failing step ends, and shows none of its settings', async () => {
    const lines = [...step(['make'], DIAGNOSTIC), EXIT, ...CLEAN_UP]
    const excerpt = await excerptOf(logOf(lines), { exitCode: 1 })
    expect(excerpt.startsWith('##[group]Run make\n')).toBe(true)
    expect(excerpt.endsWith(logOf(DIAGNOSTIC, EXIT, '[… 3 lines omitted (20-22) …]'))).toBe(true)
    expect(excerpt).not.toContain('/opt/')
  })

  test('shows the script of a step that printed nothing, and an error before it', async () => {
    const script = ['if [ ! -f ok ]; then', '  exit 1', 'fi']
    const error = 'fatal: unable to access the mirror'
    const lines = [
      ...step(['./fetch || true'], [...chatter(50), error]),
      ...step(script, [EXIT]),
      ...CLEAN_UP,
    ]
    const excerpt = await excerptOf(logOf(lines), { exitCode: 1 })
    for (const kept of [script, [error]]) expect(excerpt).toContain(logOf(kept))
    expect(excerpt).not.toContain('FATAL')
  })

  test('is named where the cause is in doubt', async () => {
    const title = 'Complete job name: all checks passed'
    const lines = [
      ...chatter(60),
      title,
      ...step(['./prepare'], chatter(60, 60)),
      ...step(['exit 1'], [EXIT]),
    ]
    expect(await excerptOf(logOf(lines), { exitCode: 1 })).toContain(title)
  })

  test('that went on long after the reported failure shows its later errors', async () => {
    const later = 'could not start the browser'
    const output = [...DIAGNOSTIC, ...chatter(300), later, ...chatter(300, 300)]
    expect(await excerptOf(logOf(step(['make'], output), EXIT), { exitCode: 1 })).toContain(later)
  })

  test('leaves out the errors of other steps once a tool has reported the cause', async () => {
    const lines = [...step(['./fetch'], ['fatal: no tags']), ...step(['make'], DIAGNOSTIC), EXIT]
    expect(await excerptOf(logOf(lines), { exitCode: 1 })).not.toContain('no tags')
  })
})

test('every shown cause gets evidence, though the first could fill the budget', async () => {
  const first = [DIAGNOSTIC[0], ...names(20).map((name) => `    3 | ${name};`)]
  const others = ['src/b.c:9:2: error: division by zero', "src/c.c:4:7: error: expected ';' after struct"]
  const log = logOf(first, chatter(100), others[0], chatter(100, 100), others[1], chatter(100, 200))
  const report = await digestOf(log, { exitCode: 1, maxTokens: 300 })
  expect(report.failuresShown).toBe(3)
  for (const line of [first[0], ...others]) expect(report.sources[0].excerpt).toContain(line)
})

test('a list is shown whole if one of its items is an error', async () => {
  const items = names(18).map((name, index) => `  ${index + 1}. moved: ${name}`)
  const list = [...items, '  19. failed to connect']
  const log = logOf(step(['./check-links'], [...chatter(100, 100), ...list, ...chatter(50, 200)]), EXIT)
  expect(await excerptOf(log, { exitCode: 1 })).toContain(logOf(list))
})

test('the places under warnings do not crowd out an error', async () => {
  const warnings = names(20).flatMap((name) => [`warning: ${name}`, `  lib/${name}.ex:7`, ''])
  const error = 'could not resolve the lock file'
  const output = [
    ...chatter(30),
    error,
    ...chatter(30, 30),
    ...warnings,
    ...chatter(60, 60),
    'Error: stopping',
  ]
  const excerpt = await excerptOf(logOf(step(['make'], output), EXIT), { exitCode: 1, maxTokens: 400 })
  expect(excerpt).toContain(error)
})

test('with the cause explained, a job stops well short of its budget', async () => {
  const noise = names(200).flatMap((name, index) => [`could not warm ${name}`, ...chatter(3, index * 3)])
  const log = logOf(step(['make'], [...noise, ...DIAGNOSTIC]), EXIT)
  const { digest } = await digestOf(log, { exitCode: 1 })
  expect(digest).toContain(logOf(DIAGNOSTIC))
  expect(countTokens(digest)).toBeLessThan(800)
})

test('long expected and actual values are cut around their difference', async () => {
  const value = (middle) => `"${chatter(40).join(' ')} ${middle} ${chatter(40, 40).join(' ')}"`
  const pair = [`    Expected: ${value('colour=red')}`, `    Received: ${value('colour=blue')}`]
  const excerpt = await excerptOf(logOf(chatter(100), 'Error: values differ', pair), { exitCode: 1 })
  expect(excerpt).toMatch(/^ +Expected: .*….*colour=red.*…\n +Received: .*….*colour=blue.*…$/m)
})

test('lines that the baseline printed too are left out', async () => {
  const usual = [...chatter(30), 'ERROR: no display, going on without one', ...chatter(30, 30)]
  const log = logOf(usual, DIAGNOSTIC)
  expect(await excerptOf(log, { exitCode: 1 })).toContain('no display')
  expect(await excerptOf(log, { exitCode: 1, baseline: logOf(usual) })).toBe(
    logOf('[… 61 lines omitted (1-61) …]', DIAGNOSTIC),
  )
})

describe('run', () => {
  const print = (text, exitCode, options) =>
    run([process.execPath, '-e', `console.log(process.env.TEXT); process.exitCode = ${exitCode}`], {
      cwd: scratch(),
      storeDir: scratch(),
      env: { TEXT: text },
      ...options,
    })

  test.concurrent('that passes prints its totals and how to read on, in under 300 tokens', async () => {
    const { report, closingLine } = await print(
      logOf(chatter(100), '  512 passing (3s)', chatter(100, 100)),
      0,
    )
    expect(closingLine).toMatch(/^\[exit code 0\] 512 passed\. Read on .*logwich show/)
    expect(countTokens(report.digest + closingLine)).toBeLessThan(300)
  })

  test.concurrent('points at the gap that hides the most, not the first', async () => {
    const errors = names(40).map((name) => `ERROR ${name} is gone`)
    const { report } = await print(
      logOf(chatter(300), DIAGNOSTIC, chatter(300, 300), errors, chatter(100, 600)),
      1,
      {
        maxTokens: 300,
      },
    )
    const [from, to] = /--lines (\d+)-(\d+)/.exec(report.readOn).slice(1).map(Number)
    expect(from).toBeGreaterThan(590)
    expect(from).toBeLessThan(643)
    expect(report.sources[0].omitted.some((gap) => gap.from <= from && to <= gap.to)).toBe(true)
  })
})
