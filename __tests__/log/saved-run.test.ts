import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { digestFiles } from '../../src/index.js'
import { logwich, scratch } from '../support/cli.js'
import { digestOf, inChunks, logOf } from '../support/logs.js'

const failed = (code) => `##[error]Process completed with exit code ${code}.`
const ran = (command, ...output) => [`##[group]Run ${command}`, command, '##[endgroup]', ...output]
const job = (name, lines) => ({
  'Set up job': ['Current runner version'],
  [name]: lines,
  'Complete job': ['Cleaning up orphan processes'],
})
const JOBS = {
  docs: job('Build', ran('make docs', 'b.c:1:1: error: only an example')),
  'lint é': job('Check types', ran('tsc', 'src/a.ts(3,7): error TS2322: Type mismatch.', failed(2))),
  'test (20)': job('Test', ran('make test', 'a.c:9:1: error: broken', failed(1))),
  'test (22)': job('Test', ran('make test', '##[error]The operation was canceled.')),
}

/** Each job's steps, with their lines stamped a second apart. */
const stamped = Object.entries(JOBS).map(([name, steps]) => {
  let second = 10
  const stamp = (line) => `2026-01-21T09:47:${second++}.0942340Z ${line}`
  return { name, steps: Object.entries(steps).map(([step, lines]) => ({ step, lines: lines.map(stamp) })) }
})
const ghOutput = logOf(
  stamped.flatMap(({ name, steps }) =>
    steps.flatMap(({ step, lines }) => lines.map((line) => `${name}\t${step}\t${line}`)),
  ),
)
const jobFiles = Object.fromEntries(
  stamped.map(({ name, steps }, index) => [
    `${index}_${name}.txt`,
    logOf(steps.flatMap(({ lines }) => lines)),
  ]),
)
const stepFiles = Object.fromEntries(
  stamped.flatMap(({ name, steps }) => [
    ...steps.map(({ step, lines }, index) => [
      `${name}/${index * 5 + 1}_${step}.txt`,
      `\ufeff${lines.join('\n')}`,
    ]),
    [`${name}/system.txt`, 'Waiting for a runner\n'],
  ]),
)

function expectTheRun({ sources, failures }) {
  expect(sources.map(({ name, outcome, step }) => [name, outcome, step])).toEqual([
    ['docs', 'success', null],
    ['lint é', 'failure', 'Check types'],
    ['test (20)', 'failure', 'Test'],
    ['test (22)', 'cancelled', null],
  ])
  expect(failures.map(({ file, sources, step }) => [file, sources, step]).sort()).toEqual([
    ['a.c', ['test (20)'], 'Test'],
    ['src/a.ts', ['lint é'], 'Check types'],
  ])
}

const digestPath = (file, options) => digestFiles([file], { cwd: scratch(), env: {}, ...options })

describe('the output of gh run view', () => {
  test.each([undefined, 1])(
    'gives a source for each job, and blames the failed ones (exit code %s)',
    async (exitCode) => {
      const report = await digestOf(ghOutput, { exitCode })
      expectTheRun(report)
      expect(report.exitCode).toBe(exitCode ?? null)
    },
  )

  test('may arrive in any chunks, after a line of gh itself', async () => {
    expectTheRun(await digestOf(inChunks(`a warning\n${ghOutput}`, [1, 7, 300])))
  })

  test('takes the names of steps from the log where gh does not know them', async () => {
    const { failures } = await digestOf(ghOutput.replace(/\t.*\t/g, '\tUNKNOWN STEP\t'))
    expect(failures.map(({ step }) => step).sort()).toEqual(['Run make test', 'Run tsc'])
  })

  test('blames a Docker action that ended on an error, though the runner marks none', async () => {
    const lines = [
      ...ran('owner/audit@v2'),
      '##[command]/usr/bin/docker run --name a1 image',
      'error: bad config',
      'Post job cleanup.',
    ]
    const audit = logOf(lines.map((line) => `audit\tAudit\t2026-01-21T09:47:05.0942340Z ${line}`))
    const { failures } = await digestOf(audit + ghOutput)
    expect(failures).toContainEqual(
      expect.objectContaining({
        sources: ['audit'],
        step: 'Audit',
        message: expect.stringContaining('bad config'),
      }),
    )
  })

  test.each([
    ['cat -n', (number) => `${String(number).padStart(6)}\t`],
    ['grep -n', (number) => `${number}${number % 3 ? '-' : ':'}`],
  ])('may have its lines numbered by %s', async (_, numbered) => {
    let number = 0
    const report = await digestOf(ghOutput.replace(/^(?=.)/gm, () => numbered(++number)))
    expectTheRun(report)
    expect(report.digest).not.toMatch(/\t|2026-/)
  })

  test("keeps a number that is part of a job's name", async () => {
    const { sources } = await digestOf(ghOutput.replace(/^(?=.)/gm, '1-'))
    expect(sources[0].name).toBe('1-docs')
  })

  test('has its names redacted', async () => {
    const report = await digestOf(ghOutput, { redact: ['lint', 'types'] })
    expect(JSON.stringify(report)).not.toMatch(/lint|types/)
  })
})

describe('a job that started after another had failed', () => {
  const stampedFrom = (minute, lines) =>
    lines.map((line, second) => `2026-01-21T09:${minute}:${10 + second}.0942340Z ${line}`)
  const gate = stampedFrom(30, ran('./all-green', 'Error: some required jobs did not succeed', failed(1)))
  const broken = stampedFrom(20, ran('./package', 'error: the signing key has expired', failed(1)))
  const asGhOutput = (jobs) =>
    logOf(
      Object.entries(jobs).flatMap(([name, lines]) => lines.map((line) => `${name}\tUNKNOWN STEP\t${line}`)),
    )
  const blamed = ({ failures }) => failures.map(({ sources }) => path.basename(sources[0]))

  test('comes last, however the run was saved', async () => {
    const folder = scratch({ '0_gate.txt': logOf(gate), '1_build.txt': logOf(broken) })
    const files = ['0_gate.txt', '1_build.txt']
    expect(blamed(await digestOf(asGhOutput({ gate, build: broken })))).toEqual(['build', 'gate'])
    expect(blamed(await digestPath(folder))).toEqual(['build', 'gate'])
    expect(
      blamed(
        await digestFiles(
          files.map((file) => path.join(folder, file)),
          { cwd: folder, env: {} },
        ),
      ),
    ).toEqual(files.toReversed())
  })

  test('does not clear a job that ran out of time', async () => {
    const hung = stampedFrom(
      20,
      ran('make test', 'waiting for the lock', '##[error]The operation was canceled.'),
    )
    expect(blamed(await digestOf(asGhOutput({ gate, test: hung })))).toEqual(['test', 'gate'])
  })
})

describe("a run's download", () => {
  const inFolder = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`logs_1/${name}`, text]))

  test.each([
    ['jobs and steps', { ...jobFiles, ...stepFiles }],
    ['steps alone', stepFiles],
    ['a folder around it', inFolder({ ...jobFiles, ...stepFiles })],
    ["the older service's copies", { ...jobFiles, ...stepFiles, '-2147483648_docs.txt': 'old\n' }],
  ])('with %s gives each job once', async (_, files) => {
    const report = await digestPath(scratch(files), { exitCode: 1 })
    report.sources.sort((a, b) => a.name.localeCompare(b.name))
    expectTheRun(report)
  })

  test('of a green run blames nothing', async () => {
    const folder = scratch({ '0_docs.txt': jobFiles['0_docs.txt'], '1_site.txt': jobFiles['0_docs.txt'] })
    expect(await digestPath(folder)).toMatchObject({ outcome: 'success', failures: [] })
  })

  // run.zip holds jobFiles and stepFiles.
  test.concurrent('is read as a zip by the built CLI', async () => {
    const { stdout } = await logwich([path.resolve('__tests__/log/fixtures/run.zip'), '--format', 'json'])
    expectTheRun(JSON.parse(stdout))
  })

  test('that was cut short is refused by name', async () => {
    const folder = scratch({ 'run.zip': fs.readFileSync('__tests__/log/fixtures/run.zip').subarray(0, 900) })
    await expect(digestPath(path.join(folder, 'run.zip'))).rejects.toThrow(
      /run\.zip as a zip .* Download it again/,
    )
  })
})

test('any other folder gives a source for each of its logs', async () => {
  const folder = scratch({
    'linux/a.log': 'a.c:1:1: error: one\n',
    'b.log': 'fine\n',
    'notes.txt': 'some words\n',
  })
  const { sources, failures } = await digestPath(folder)
  expect(sources.map(({ name }) => name)).toEqual(['b.log', 'linux/a.log'])
  expect(failures).toMatchObject([{ file: 'a.c', sources: ['linux/a.log'] }])
  await expect(digestPath(scratch({ 'a.json': '{}' }))).rejects.toThrow(
    'is a folder with no .log or .txt file',
  )
})

describe('no log of a folder or zip is lost', () => {
  const ERROR = 'a.c:1:1: error: one\n'
  async function read(folder, options) {
    const warnings = []
    const report = await digestPath(folder, { onWarning: (text) => warnings.push(text), ...options })
    return { ...report, warnings, names: report.sources.map(({ name }) => name) }
  }

  test.each([
    ['build.log', { '20260121_env.txt': 'CC=gcc\n' }],
    ['build.log', { '0_docs.txt': jobFiles['0_docs.txt'] }],
    ['a/b/c/d/x.log', {}],
    ['BUILD.LOG', {}],
    ['build.log.1', {}],
    ['.turbo/build.log', {}],
    ['test-output.txt', {}],
    ['nohup.out', {}],
    ['stderr', {}],
    ['logs/2_test.txt', { 'logs/1_build.txt': 'fine\n' }],
  ])('%s is read beside a clean log and %j', async (name, others) => {
    const { failures } = await read(scratch({ [name]: ERROR, 'clean.log': 'fine\n', ...others }))
    expect(failures).toMatchObject([{ file: 'a.c', sources: [name], logLine: 1 }])
  })

  test('a run is found at any depth', async () => {
    const files = Object.entries({ ...jobFiles, ...stepFiles }).map(([name, text]) => [`a/b/${name}`, text])
    const report = await read(scratch(Object.fromEntries(files)))
    expectTheRun(report)
    expect(report.warnings).toEqual([])
  })

  // dot-slash.zip holds ERROR as ./a.log, and __MACOSX/._a.log.
  test('a zip may begin its names with ./', async () => {
    const report = await read('__tests__/log/fixtures/dot-slash.zip')
    expect(report).toMatchObject({ names: ['a.log'], failures: [{ file: 'a.c' }], warnings: [] })
  })

  test('files that give no source are named, and are not blamed for the exit code', async () => {
    const folder = scratch({
      'full.log': ERROR,
      'digest.txt': ERROR,
      'notes.txt': 'some words\n',
      'swordfish.xml': '',
      'a.out': Buffer.alloc(99, 1),
      'node_modules/a/b.log': ERROR,
    })
    expect(await read(folder, { exitCode: 1, redact: ['swordfish'] })).toMatchObject({
      names: ['full.log'],
      warnings: [
        'Not taken for logs: node_modules, ***.xml, a.out. Name a file to have it read.',
        'Read, and left out for showing no failure: notes.txt.',
      ],
    })
  })

  test('a log that cannot be read is a source that says why', async () => {
    const folder = scratch({
      'binary.log': Buffer.alloc(99, 1),
      'clean.log': 'fine\n',
      'logs_1.zip': '',
      'wide.txt': Buffer.from(ERROR, 'utf16le'),
    })
    fs.symlinkSync('missing', path.join(folder, 'gone.log'))
    fs.symlinkSync(scratch({ 'a.log': ERROR }), path.join(folder, 'linked'))
    fs.symlinkSync('.', path.join(folder, 'loop'))
    const { sources, warnings } = await read(folder)
    expect(sources.map(({ name, unreadable }) => [name, unreadable])).toEqual([
      ['binary.log', 'it is not text'],
      ['clean.log', null],
      ['gone.log', 'its link cannot be followed'],
      ['linked/', 'it links to a folder elsewhere'],
      ['logs_1.zip', 'it is packed, so unpack it first'],
      ['wide.txt', expect.stringContaining('UTF-16')],
    ])
    expect(warnings).toHaveLength(5)
  })

  test.concurrent.each([
    [0, { 'report.json': '{}' }],
    [1, { 'a/b/c/x.log': ERROR, 'b.log.xz': '' }],
    [2, { 'b.log.xz': '' }],
  ])('--check exits %i with %j', async (code, files) => {
    expect(await logwich([scratch({ 'clean.log': 'fine\n', ...files }), '--check'])).toMatchObject({ code })
  })
})
