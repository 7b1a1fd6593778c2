// Test reports through the built CLI and the Action.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { newGitHub, rerun, step, visible } from '../github/scenario.js'
import { runAction } from '../support/action.js'
import { checkout, CLI, logwich, scratch } from '../support/cli.js'
import { failed, passed, suite } from './xml.js'

const RED = suite([failed('adds'), failed('taxes', 'no tax', 20), passed('ships', '', 'time="1.5"')])
const HALF = suite([passed('adds'), failed('taxes', 'no tax', 20), passed('ships')])
const GREEN = suite([passed('adds'), passed('taxes'), passed('ships', '', 'time="1.5"')])
const FILES = { 'red.txt': RED, 'half.txt': HALF, 'green.txt': GREEN, 'out.log': 'running\n' }
const testsOf = ({ failures }) => failures.flatMap(({ tests }) => tests)
const BOTH = ['CartTest.adds', 'CartTest.taxes']

async function json(args, options) {
  const { stdout, stderr } = await logwich(
    [...args.slice(0, 1), '--format', 'json', '-q', ...args.slice(1)],
    options,
  )
  return { ...JSON.parse(stdout), stderr }
}

describe('the CLI', () => {
  const cwd = scratch(FILES)

  test.concurrent.each([
    [['red.txt'], 1],
    [['--test-report=red.txt'], 1],
    [['out.log', '--test-report', 'red.txt'], 1],
    [['out.log', 'red.txt'], 1],
    [['red.txt', 'green.txt'], 1],
    [['out.log', 'out.log', '--test-report', 'red.txt'], 3],
  ])('%j', async (args, sources) => {
    const report = await json(args, { cwd })
    expect([testsOf(report), report.sources.length]).toEqual([BOTH, sources])
  })

  test.concurrent('a file that is named twice counts once', async () => {
    expect((await json(['red.txt', '--test-report', 'red.*'], { cwd })).sources).toMatchObject([
      { totals: '2 failed, 1 passed' },
    ])
  })

  test.concurrent('reads a piped log beside the report', async () => {
    const input = 'src/app.c:3:1: error: expected a semicolon\n'
    expect((await json(['--test-report=red.txt'], { cwd, input })).failures).toHaveLength(3)
  })

  test.concurrent('does not hang on a socket that nobody closes', async () => {
    const child = spawn(process.execPath, [CLI, '--test-report', 'red.txt', '--check'], { cwd })
    expect(await once(child, 'exit')).toEqual([1, null])
  })

  test.concurrent('a cut file in place of a log is an error', async () => {
    const result = await logwich(['a.xml'], { cwd: scratch({ 'a.xml': RED.slice(0, 150) }) })
    expect(result).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('a.xml is cut short'),
    })
  })

  test.concurrent('--store keeps the transcript, whose lines the failures cite', async () => {
    const store = ['--store-dir', scratch()]
    await logwich(['red.txt', '--store', ...store], { cwd })
    expect((await logwich(['show', 'last', '--failure', '2', ...store])).stdout).toMatch(
      /FAILED CartTest.taxes\n.*no tax/,
    )
  })

  test.concurrent('run ignores a report that the command did not write', async () => {
    const report = await json(['run', '--test-report', 'red.txt', '--', 'sh', '-c', 'exit 1'], { cwd })
    expect([testsOf(report), report.sources[0].testCounts]).toEqual([[], null])
    expect(report.stderr).toContain('Only files older than the command match red.txt')
  })

  test.concurrent('a test that passed is fixed, and one that was skipped is not', async () => {
    const skipped = suite([passed('adds'), passed('taxes', '<skipped/>')])
    const options = { cwd: scratch({ ...FILES, 'skipped.txt': skipped }) }
    const flags = ['run', '--store-dir', scratch(), '--test-report', 'junit.xml']
    await json([...flags, '--', 'sh', '-c', 'cp red.txt junit.xml; exit 1'], options)
    const { progress } = await json(
      [...flags, '--baseline', 'last', '--', 'cp', 'skipped.txt', 'junit.xml'],
      options,
    )
    expect(progress).toMatchObject({
      fixed: [{ test: 'CartTest.adds' }],
      unchecked: [{ test: 'CartTest.taxes' }],
    })
  })

  test.concurrent('a report can be the baseline', async () => {
    const { progress } = await json(['red.txt', '--baseline', 'half.txt'], { cwd })
    expect(progress).toMatchObject({
      new: [{ test: 'CartTest.adds' }],
      remaining: [{ test: 'CartTest.taxes' }],
    })
  })

  test.concurrent('a test that passes on a retry is flaky, though another still fails', async () => {
    const script = 'if [ -e junit.xml ]; then cp half.txt junit.xml; else cp red.txt junit.xml; fi; exit 1'
    const flags = ['--retries', '1', '--retry-on', 'any', '--test-report', 'junit.xml']
    const report = await json(['run', ...flags, '--', 'sh', '-c', script], { cwd: scratch(FILES) })
    expect([testsOf(report), report.sources[0].flakyTests]).toEqual([['CartTest.taxes'], ['CartTest.adds']])
  })
})

describe('with retries, a test is not flaky', () => {
  const pytest = (file, inside = '') =>
    suite(`<testcase classname="${file}" name="test_saves">${inside}</testcase>`, 'name="pytest" tests="1"')
  const error = 'E   assert 1 == 2\n\ntest_b.py:2: AssertionError\n'
  const files = {
    'a.txt': pytest('test_a'),
    'b.txt': pytest('test_b'),
    'b.log': `____ test_saves ____\n\n${error}`,
  }

  test.concurrent.each([
    ['if a later command has overwritten its report', 'cat b.log; cp b.txt junit.xml; exit 1'],
    ['if only its namesake passed', '[ -e junit.xml ] || cat b.log; cp a.txt junit.xml; exit 1'],
  ])('%s', async (_, script) => {
    const flags = ['--retries', '1', '--retry-on', 'any', '--test-report', 'junit.xml']
    const report = await json(['run', ...flags, '--', 'sh', '-c', script], { cwd: scratch(files) })
    expect(report.sources).toMatchObject([{ attempts: 2, flakyTests: [] }])
  })
})

describe('the Action', () => {
  const inputs = { 'test-report': 'old/*.xml\njunit.xml\n' }

  test.concurrent('comments on the tests of a quiet command, and leaves out older files', async () => {
    const github = await newGitHub()
    const workspace = checkout({
      ...FILES,
      'old/a.xml': suite(failed('stale')),
      'src/com/shop/CartTest.java': '',
    })
    const { code, warnings, outputs } = await step(github, 'echo hi; cp red.txt junit.xml; exit 1', {
      inputs,
      workspace,
    })
    expect([code, warnings]).toEqual([1, [expect.stringContaining('old/*.xml')]])
    expect(visible(github)[0]).toMatch(/2 failed, 1 passed[^]*src\/com\/shop\/CartTest.java:12[^]*no tax/)
    expect(visible(github)[0]).not.toContain('stale')
    expect(fs.readFileSync(outputs['log-file'], 'utf8')).toBe('hi\n')
  })

  test.concurrent('a green summary has totals and the slowest tests', async () => {
    const github = await newGitHub()
    const { summary } = await step(github, 'cp green.txt junit.xml', { inputs, workspace: scratch(FILES) })
    expect(summary).toMatch(/\*\*3 passed\*\*[^]*1\.5 s `CartTest.ships`/)
    expect(github.comments).toEqual([])
  })

  test.concurrent('a test that passes on a re-run is flaky, though another still fails', async () => {
    const github = await newGitHub()
    const workspace = scratch(FILES)
    const script = 'cp red.txt junit.xml; exit 1'
    await step(github, script, { inputs, workspace })
    fs.writeFileSync(path.join(workspace, 'red.txt'), HALF)
    await step(github, script, { inputs, workspace, ...rerun(2) })
    fs.writeFileSync(path.join(workspace, 'red.txt'), RED)
    const { outputs } = await step(github, script, { inputs, workspace, ...rerun(3) })
    const { failures } = JSON.parse(fs.readFileSync(outputs['report-file'], 'utf8'))
    expect(failures.map(({ flakedBefore }) => flakedBefore !== null)).toEqual([true, false])
  })

  test.concurrent.each([
    [{ 'test-report': 'red.txt' }, 'failure'],
    [{ 'test-report': 'red.txt', 'log-file': 'out.log', 'exit-code': 'failure' }, 'failure'],
    [{ 'log-file': 'red.txt' }, 'failure'],
    [{ 'test-report': 'green.txt' }, 'success'],
    [{ 'test-report': 'none.xml', 'exit-code': 'skipped' }, 'unknown'],
  ])('%j only reports', async (given, outcome) => {
    const github = await newGitHub()
    const { code, outputs } = await runAction(github, { inputs: given, workspace: scratch(FILES) })
    expect([code, outputs.outcome, github.comments.length]).toEqual([
      0,
      outcome,
      Number(outcome === 'failure'),
    ])
    expect(outputs['failure-count']).toBe(outcome === 'failure' ? '2' : '0')
  })

  test.concurrent.each([
    [{ 'test-report': 'none.xml' }, 'Input "test-report": No test report matches none.xml.'],
    [{ 'test-report': 'red.txt', 'run-id': '1' }, 'Input "test-report" does not apply with "run-id".'],
  ])('%j is an error', async (given, message) => {
    const { code, errors } = await runAction(await newGitHub(), { inputs: given, workspace: scratch(FILES) })
    expect([code, errors]).toEqual([1, [message]])
  })
})
