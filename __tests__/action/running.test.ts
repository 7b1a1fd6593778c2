import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { startAction } from '../support/action.js'
import { scratch } from '../support/cli.js'
import { isRunning, until } from '../support/processes.js'
import { github, localStep, step } from '../support/step.js'

const fullLog = ({ outputs }) => fs.readFileSync(outputs['log-file'], 'utf8')

/** A PATH that holds only these programs. */
function pathWith(...programs) {
  const folder = scratch()
  for (const program of programs) {
    const file = execFileSync('bash', ['-c', `type -P ${program}`], { encoding: 'utf8' }).trim()
    fs.symlinkSync(file, path.join(folder, program))
  }
  return folder
}

describe('shells', () => {
  test.each([
    ['', 'false\necho ok', 1],
    ['', 'false | true', 0],
    ['bash', 'false | true', 1],
    ['sh', 'exit 2', 2],
    ['', 'kill -9 $$', 137],
    ['node {0}', 'process.exitCode = 3', 3],
    ['bash -c ". \\"{0}\\"; exit 4"', 'true', 4],
  ])('shell %j runs %j to exit code %i', async (shell, run, code) => {
    const result = await localStep({ run, shell }, { temp: fs.mkdtempSync(path.join(scratch(), 'a b $& ')) })
    expect([result.code, result.outputs['exit-code']]).toEqual([code, String(code)])
    expect(result.outputs.outcome).toBe(code === 0 ? 'success' : 'failure')
    expect(result.outputs.failures.includes('[FAIL')).toBe(code !== 0)
  })

  const withPwsh = spawnSync('pwsh', ['-version']).status === 0 ? test : test.skip
  withPwsh('pwsh runs every line, and fails on an error or a failed last program', async () => {
    const lines = await localStep({ shell: 'pwsh', run: 'echo 世\necho two\nnode -e "process.exit(3)"' })
    expect([lines.code, lines.outputs.digest]).toEqual([1, expect.stringContaining('世\ntwo')])
    const error = await localStep({ shell: 'pwsh', run: 'Get-Item missing\necho after' })
    expect([error.code, fullLog(error)]).toEqual([1, expect.not.stringMatching(/^after/m)])
  })

  test('without bash, sh is the default', async () => {
    const env = { PATH: pathWith('sh', 'mkfifo') }
    const result = await localStep({ run: 'echo a > /dev/stderr\necho b\nfalse\necho c' }, { env })
    expect([result.code, fullLog(result)]).toEqual([1, 'a\nb\n'])
  })
})

describe('as a run step', () => {
  test('the command writes outputs, a summary and groups of its own', async () => {
    const temp = scratch()
    const result = await localStep(
      {
        run: `echo '# Mine' >> "$GITHUB_STEP_SUMMARY"; printf mine=1 >> "$GITHUB_OUTPUT"
            printf '::group::Build\\n\\033[31mred\\033[0m\\n::endgroup::\\nno line end'`,
      },
      { temp },
    )
    const printed = '::group::Build\n\x1b[31mred\x1b[0m\n::endgroup::\nno line end'
    expect(result.stdout).toBe(`${printed}\n`)
    expect(fullLog(result)).toBe(printed)
    expect(result.outputs).toMatchObject({ mine: '1', outcome: 'success' })
    expect(fs.readFileSync(path.join(temp, 'output'), 'utf8')).not.toMatch(/^\n|ghadelimiter_\S+\n\n(?!ghad)/)
    expect(result.summary).toMatch(/^# Mine\n+### ✅/)
  })

  test('the command sees its own variables and folder, and none of ours', async () => {
    const workspace = scratch({ 'web/a': '' })
    const env = { INPUT_VERSION: '7', ACTIONS_ID_TOKEN_REQUEST_URL: 'oidc' }
    const { stdout } = await localStep({ run: 'pwd; env', 'working-directory': 'web' }, { env, workspace })
    expect(stdout.split('\n')[0]).toBe(path.join(workspace, 'web'))
    expect(stdout.match(/^(INPUT|ACTIONS)_.*/gm).sort()).toEqual([
      'ACTIONS_ID_TOKEN_REQUEST_URL=oidc',
      'INPUT_VERSION=7',
    ])
  })

  test('a character written byte by byte stays whole', async () => {
    const run = `for byte in 344 270 226; do printf "\\\\$byte"; sleep 0.05; done`
    expect((await localStep({ run })).outputs.digest.trim()).toBe('世')
  })

  test('fail-on-error: false reports the failure and passes', async () => {
    const { code, outputs } = await localStep({ run: 'exit 5', 'fail-on-error': false })
    expect([code, outputs.outcome, outputs['exit-code']]).toEqual([0, 'failure', '5'])
  })

  test('a closed standard output costs neither the verdict nor the summary', async () => {
    const { child, done } = startAction(github, { inputs: { run: 'seq 50000; exit 3', artifact: 'never' } })
    child.stdout.destroy()
    expect(await done).toMatchObject({ code: 3, summary: expect.stringContaining('50000') })
  })
})

describe.each([
  ['a FIFO', () => process.env.PATH],
  ['a plain pipe, as on Windows', () => pathWith('bash', 'sleep', 'seq', 'touch')],
])('through %s', (_, PATH) => {
  test('output is whole and in order', async () => {
    const run = 'for i in $(seq 1 2 999); do echo $i; echo $((i + 1)) >&2; done; seq 1001 99999; kill -9 $$'
    const result = await localStep({ run }, { env: { PATH: PATH() } })
    expect(result.code).toBe(137)
    expect(fullLog(result) === Array.from({ length: 99_999 }, (_, i) => `${i + 1}\n`).join('')).toBe(true)
  })

  test('a background process neither blocks the step nor dies when it next writes', async () => {
    const workspace = scratch()
    const run = `(for i in $(seq 600); do [ -e go ] && break; sleep 0.05; done; seq 99999; touch survived) &
                 exit 1`
    expect((await localStep({ run }, { workspace, env: { PATH: PATH() } })).code).toBe(1)
    expect(fs.readdirSync(workspace)).toEqual([])
    fs.writeFileSync(path.join(workspace, 'go'), '')
    await until(() => fs.existsSync(path.join(workspace, 'survived')))
  })

  test('a timeout stops the tree and reports what was printed', async () => {
    const inputs = { run: 'sleep 300 & echo "pid $!"; wait', 'timeout-minutes': 0.015 }
    const { code, outputs, summary } = await step(inputs, { env: { PATH: PATH() } })
    expect([code, outputs.outcome, outputs['exit-code']]).toEqual([124, 'timed-out', '124'])
    expect(summary).toContain('timed out')
    const [, pid] = /pid (\d+)/.exec(github.comments[0].body)
    expect(isRunning(pid)).toBe(false)
  })
})

test('a timeout reports even if the command may not be signalled, as under sudo', async () => {
  const preload = `const kill = process.kill
    process.kill = (pid, signal) => {
      if (pid < 0) throw Object.assign(new Error('kill EPERM'), { code: 'EPERM' })
      return kill(pid, signal)
    }`
  const env = { NODE_OPTIONS: `--require ${path.join(scratch({ 'deny.cjs': preload }), 'deny.cjs')}` }
  const result = await localStep({ run: 'echo $$; exec sleep 60', 'timeout-minutes': 0.015 }, { env })
  process.kill(parseInt(fullLog(result)), 'SIGKILL')
  expect([result.code, result.outputs.outcome]).toEqual([124, 'timed-out'])
})

test.each(['SIGINT', 'SIGTERM'])(
  '%s reaches the command; only summary and outputs are written',
  async (signal) => {
    const run = `trap 'echo cleaning up; exit 1' INT; echo started; for i in $(seq 600); do sleep 0.1; done`
    const { child, done } = startAction(github, { inputs: { run } })
    child.stdout.once('data', () => child.kill(signal))
    const { code, outputs, summary, errors } = await done
    expect([code, outputs.outcome]).toEqual([130, 'cancelled'])
    expect(summary).toMatch(/was cancelled[^]*started\ncleaning up/)
    expect([github.requests, errors]).toEqual([[], []])
  },
)
