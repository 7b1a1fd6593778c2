// The proof of "already on the base", as far as it rests on GitHub: steps, wrapped jobs, the commits' diff, the comment.
import { execSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import { DEFAULT_SETTINGS } from '../../src/pipeline/settings.js'
import { newRunner } from '../masking/step.js'
import { checkout } from '../support/cli.js'
import { runsOfTools } from '../support/fixtures.js'
import { pullRequestEvent } from '../support/github/events.js'
import { sha } from '../support/github/index.js'
import { reportAsLastJob, step } from './in-process.js'
import { addBaseRun, failed, fixture, jobLog, reportOf } from './runs.js'
import { newGitHub, step as builtStep } from './scenario.js'
import { readJobs } from './without-runner.js'

const runs = Object.fromEntries(runsOfTools.map((tool) => [tool.name, tool]))
const marks = ({ report }) => report.failures.map(({ onBase }) => onBase)

/** Runs a step that prints `output` and fails, in a job called `test`. */
async function asStep(github, output, { steps, ...options } = {}) {
  const run = github.addRun({ jobs: [{ name: 'test', conclusion: null, steps }] })
  const env = { GITHUB_RUN_ID: String(run.id) }
  const result = await step(github, 'cat output; exit 1', {
    env,
    workspace: checkout({ output }),
    ...options,
  })
  return { ...result, report: reportOf(result) }
}

const asWholeRun = (github, output) => reportAsLastJob(github, [failed('test', output)])

async function withBase(...jobs) {
  const github = await newGitHub()
  addBaseRun(github, jobs)
  return github
}

describe.each([
  ['a step', asStep],
  ['a whole run', asWholeRun],
])('%s', (_, fail) => {
  test.each(['vitest-verbose', 'go', 'pytest'])(
    'says that nothing new fails in a second run of %s',
    async (name) => {
      const github = await withBase(failed('test', asRunnerLogs(runs[name].base)))
      const { report } = await fail(
        github,
        fail === asStep ? runs[name].again : asRunnerLogs(runs[name].again),
      )
      expect([report.advice, report.notices]).toEqual(['unrelated', []])
      expect(github.comments[0].body).toContain('Nothing new fails here')
    },
  )

  test.each([
    ['vitest-snapshot', '+   "secret",', []],
    ['go', 'waits 0.5s (took 0.5s)', ['waits 1.5s (took 1.5s)']],
  ])('shows where %s fails differently', async (name, here, base) => {
    const logs = runs[name] ?? { base: snapshot('base'), value: snapshot('pull') }
    const github = await withBase(failed('test', logs.base))
    const { report } = await fail(github, logs.value)
    expect(report.advice).toBe('fix')
    expect(report.failures[0]).toMatchObject({ onBase: 'new', differsFromBase: true })
    expect(report.failures[0].baseDifference.here).toContain(here)
    expect(report.failures[0].baseDifference.base).toEqual(expect.arrayContaining(base))
    expect(report.digest).toContain('also fails on main, but differently')
    const [{ body }] = github.comments
    expect(body).toContain('Also fails on `main`, but differently')
    expect(body.split('Here:')[1]).toContain(here)
    expect(body).not.toContain('Nothing new')
  })

  test('does not excuse a further target of `make -k` that fails without a word', async () => {
    const make = (size) => {
      const Makefile = `test:\n\t@cat output; exit 1\nsize:\n\t@test ${size} -lt 100\n`
      const cwd = checkout({ Makefile, output: runs.jest.base })
      return execSync('make -k test size 2>&1; true', {
        cwd,
        encoding: 'utf8',
        env: { PATH: process.env.PATH },
      })
    }
    const github = await withBase(failed('test', make(90)))
    const { report } = await fail(github, make(120))
    expect([report.advice, report.notices]).toEqual(['fix', [expect.stringContaining('size] Error 1')]])
    expect(github.comments[0].body).toContain('Cannot tell whether')
    expect((await fail(github, make(80))).report.advice).toBe('unrelated')
  })

  test.each(['jest', 'python-script'])(
    'reads a base job in which an earlier release wrapped %s',
    async (name) => {
      const github = await withBase({
        name: 'test',
        conclusion: 'failure',
        log: fixture(`wrapped-earlier.${name}.log`),
      })
      expect((await fail(github, runs[name].again)).report.advice).toBe('unrelated')
      expect((await fail(github, runs[name].value)).report.advice).toBe('fix')
    },
  )
})

const snapshot = (side) => fixture(`snapshot.${side}.log`)

/** The runner logs a command such as `::error::a%0Ab` as its text. */
function asRunnerLogs(output) {
  const runner = newRunner()
  runner.read(output)
  return runner.log
}

test.each(['jest', 'python-script'])(
  'two jobs in which this release wrapped %s are compared',
  async (name) => {
    const wrapped = async (output) => {
      const runner = newRunner()
      await asStep(await newGitHub(), output, { runner, inputs: { artifact: 'always' } })
      return { name: 'test', conclusion: 'failure', log: `${runner.log}Post job cleanup.\n` }
    }
    const github = await withBase(await wrapped(runs[name].base))
    expect((await readJobs(github, [await wrapped(runs[name].pull)])).report.advice).toBe('unrelated')
    expect((await readJobs(github, [await wrapped(runs[name].value)])).report.advice).toBe('fix')
  },
)

describe('steps', () => {
  const error = 'src/a.c:1:1: error: unused variable'
  const failingSteps = (...outputs) => ({
    name: 'test',
    conclusion: 'failure',
    log: outputs
      .map((output) => jobLog(output, { checkouts: [] }).replace(/.*Post job cleanup[^]*/, ''))
      .join(''),
  })

  test('a failure in one more step than on the base is not excused', async () => {
    const github = await withBase(failingSteps(error))
    expect((await readJobs(github, [failingSteps(error, error)])).report.advice).toBe('fix')
    expect((await readJobs(github, [failingSteps(error)])).report.advice).toBe('unrelated')
  })

  test('a 21st failed step, which is not read, leaves no excuse, and the comment says why', async () => {
    const twenty = Array.from({ length: 20 }, (_, index) => error.replace('a.c', `a${index}.c`))
    const github = await withBase(failingSteps(...twenty))
    const { report } = await reportAsLastJob(github, [failingSteps(...twenty, error)])
    expect([report.advice, new Set(marks({ report }))]).toEqual(['fix', new Set([null])])
    expect(github.comments[0].body).toContain('too many failures or failed steps')
  })

  const apiSteps = (...conclusions) =>
    conclusions.map((conclusion, index) => ({
      name: 'Run acme/logwich@v1',
      conclusion,
      // In this process, the step began when the process did.
      started_at: index === 1 ? new Date(performance.timeOrigin).toISOString() : '2026-01-01T00:00:00Z',
    }))

  test.each([
    [['success', 'failure'], 'also-fails'],
    [['failure', 'success'], 'new'],
    [['failure', 'skipped'], null],
  ])('the second of two steps, where those of the base ended in %j', async (conclusions, mark) => {
    const github = await withBase({ ...failed('test', error), steps: apiSteps(...conclusions) })
    expect(marks(await asStep(github, error, { steps: apiSteps('success', null) }))).toEqual([mark])
  })

  test('of two jobs with one name, one may have passed on the base', async () => {
    const github = await withBase(failed('test', error), { name: 'test', conclusion: 'success' })
    expect(marks(await readJobs(github, [failed('test', error), failed('test', error)]))).toEqual([null])
  })
})

describe("a report without source lines is followed through the commits' diff", () => {
  const { base, pull, assertion } = runs.go
  const inTests = (patch) => [{ filename: 'shop_test.go', patch }]
  const newTest = inTests('@@ -7,0 +8,2 @@\n+func TestTax(t *testing.T) {}\n+')
  const onlySource = [{ filename: 'cart/shop.go', patch: '@@ -4,1 +4,1 @@\n-a\n+b' }]
  const rewritten = inTests('@@ -20,2 +20,2 @@\n \tif n != 2 {\n-\t\tt.Fatalf(a)\n+\t\tt.Fatalf(b)')
  const removed = inTests('@@ -16,4 +16,1 @@\n func TestCounts() {\n-a\n-b\n-c')

  test.each([
    ['a new test moved it', pull, newTest, undefined, 'unrelated'],
    ['removed lines moved it', assertion, removed, undefined, 'unrelated'],
    [
      'the base has since lost lines above it',
      pull,
      onlySource,
      inTests('@@ -8,2 +7,0 @@\n-a\n-b'),
      'unrelated',
    ],
    [
      'a file of the same name changed elsewhere',
      base,
      [{ ...newTest[0], filename: 'tax/shop_test.go' }],
      undefined,
      'unrelated',
    ],
    ['nothing moved it', assertion, onlySource, undefined, 'fix'],
    ['it moved by other lines than were added', assertion, newTest, undefined, 'fix'],
    ['its line was rewritten', base, rewritten, undefined, 'fix'],
  ])('where %s', async (_, here, files, filesOfBase, advice) => {
    const github = await withBase(failed('test', base))
    github.comparisons.set(`${sha('main')}...${sha('merge')}`, { files, behind: filesOfBase ? 1 : 0 })
    github.comparisons.set(`${sha('merge')}...${sha('main')}`, { files: filesOfBase })
    expect((await readJobs(github, [failed('test', here)])).report.advice).toBe(advice)
    expect(github.requested(/compare/)).toHaveLength(filesOfBase ? 2 : 1)
  })
})

test('`--explain` gives the proof of each failure, or the part that is lacking', async () => {
  const github = await withBase(failed('test', runs.go.base))
  const explained = []
  const settings = { ...DEFAULT_SETTINGS, onExplain: (text) => explained.push(text) }
  await readJobs(github, [failed('test', runs.go.value)], { settings })
  expect(explained.filter((text) => text.startsWith('Already on'))).toEqual([
    expect.stringMatching(
      /^Already on main\? \(test\)\n {2}no .*TestUsage\n.* differs\.\n {2}yes .*TestCounts\n.*same report/,
    ),
  ])
  expect(explained.filter((text) => text.startsWith('Why these'))).toHaveLength(1)
})

test("the built Action shows another assertion by the log's path, since the checkout's may hold a secret", async () => {
  const github = await withBase(failed('test', runs.go.base))
  const event = pullRequestEvent(github)
  github.comparisons.set(`${sha('main')}...${event.sha}`, { files: [] })
  const run = github.addRun({ jobs: [{ name: 'test', conclusion: null }] })
  const result = await builtStep(github, 'cat output; exit 1', {
    event,
    env: { GITHUB_RUN_ID: String(run.id) },
    inputs: { redact: 'tuna-melt' },
    workspace: checkout({ output: runs.go.assertion, 'tuna-melt/shop_test.go': '' }),
  })
  const report = reportOf(result)
  expect(report.failures[0]).toMatchObject({
    file: '***/shop_test.go',
    baseDifference: { base: ['at shop_test.go:21'], here: ['at shop_test.go:18'] },
  })
  expect(github.comments[0].body).toContain('but differently')
  expect(JSON.stringify([report, github.comments[0].body, result.summary])).not.toContain('tuna-melt')
})
