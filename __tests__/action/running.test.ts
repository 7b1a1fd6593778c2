import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { STRICT_LINE } from '../support/action.js'
import { scratch } from '../support/cli.js'
import { asOnMacOS, localStep, preloading, startLocalStep } from '../support/local-step.js'
import { isRunning, until } from '../support/processes.js'

const fullLog = ({ outputs }) => fs.readFileSync(outputs['log-file'], 'utf8')

describe('as a run step', () => {
  test.concurrent('the command writes outputs, a summary and groups of its own', async () => {
    const temp = scratch()
    const result = await localStep(
      {
        run: `echo '# Mine' >> "$GITHUB_STEP_SUMMARY"; printf mine=1 >> "$GITHUB_OUTPUT"
            printf '::group::Build\\n\\033[31mred\\033[0m\\n::endgroup::\\nno line end'`,
      },
      { temp },
    )
    const printed = '::group::Build\n\x1b[31mred\x1b[0m\n::endgroup::\nno line end'
    expect(result.stdout).toBe(`${printed}\n${STRICT_LINE}`)
    expect(fullLog(result)).toBe(printed)
    expect(result.outputs).toMatchObject({ mine: '1', outcome: 'success' })
    expect(fs.readFileSync(path.join(temp, 'output'), 'utf8')).not.toMatch(/^\n|ghadelimiter_\S+\n\n(?!ghad)/)
    expect(result.summary).toMatch(/^# Mine\n+### ✅/)
  })

  test.concurrent('a SIGTERM from the script, to the Action and its relay, is no cancel', async () => {
    const run = 'kill -TERM $PPID $(ps -o ppid= -p $PPID); sleep 0.1; echo still here; exit 3'
    const result = await localStep({ run })
    expect([result.code, result.outputs.outcome, fullLog(result)]).toEqual([3, 'failure', 'still here\n'])
  })

  test.concurrent(
    'a script that empties RUNNER_TEMP keeps its log, outputs and summary, and a late mask',
    async () => {
      const run =
        'echo before hunter2hunter2; sleep 0.2; rm -rf "${RUNNER_TEMP:?}"/*; echo ::add-mask::hunter2hunter2'
      const result = await localStep({ run })
      expect([result.code, result.warnings, fullLog(result)]).toEqual([
        0,
        [],
        'before ***\n::add-mask::***\n',
      ])
      expect(result.summary).toContain('passed')
    },
  )

  test.concurrent('a script folder that cannot be removed, as on Windows, costs nothing', async () => {
    const env = preloading(`require('fs').promises.rm = async () => { throw new Error('EBUSY') }`)
    expect(await localStep({ run: 'exit 3' }, { env })).toMatchObject({
      code: 3,
      outputs: { 'exit-code': '3' },
    })
  })

  test.concurrent('debug lines do not run on from an unfinished line', async () => {
    const { stdout } = await localStep({ run: 'printf broken; false' }, { env: { RUNNER_DEBUG: '1' } })
    expect(stdout).toMatch(/^broken\n::debug::/m)
  })

  test.concurrent('a character written byte by byte stays whole', async () => {
    const run = `for byte in 344 270 226; do printf "\\\\$byte"; sleep 0.05; done`
    expect((await localStep({ run })).outputs.digest.trim()).toBe('世')
  })

  test.concurrent('fail-on-error: false reports the failure and passes', async () => {
    const { code, outputs } = await localStep({ run: 'exit 5', 'fail-on-error': false })
    expect([code, outputs.outcome, outputs['exit-code']]).toEqual([0, 'failure', '5'])
  })

  test.concurrent('a closed standard output costs neither the verdict nor the summary', async () => {
    const { child, done } = startLocalStep({ run: 'seq 50000; exit 3' })
    child.stdout.destroy()
    expect(await done).toMatchObject({ code: 3, summary: expect.stringContaining('50000') })
  })
})

describe.each([
  ['Linux', {}],
  ['macOS', asOnMacOS()],
])('as on %s', (_, env) => {
  test.concurrent('with `exec 2>&1`, output is whole and in its exact order', async () => {
    const run =
      'exec 2>&1; for i in $(seq 1 2 999); do echo $i; echo $((i + 1)) >&2; done; seq 1001 99999; kill -9 $$'
    const result = await localStep({ run }, { env })
    expect(result.code).toBe(137)
    expect(fullLog(result) === Array.from({ length: 99_999 }, (_, i) => `${i + 1}\n`).join('')).toBe(true)
  })

  test.concurrent('a background process neither blocks the step nor dies when it next writes', async () => {
    const workspace = scratch()
    const run = `(for i in $(seq 600); do [ -e go ] && break; sleep 0.05; done; seq 99999; touch survived) &
                 exit 1`
    expect((await localStep({ run }, { workspace, env })).code).toBe(1)
    expect(fs.readdirSync(workspace)).toEqual([])
    fs.writeFileSync(path.join(workspace, 'go'), '')
    await until(() => fs.existsSync(path.join(workspace, 'survived')))
  })

  test.concurrent('a timeout stops the tree and reports what was printed', async () => {
    const inputs = { run: 'sleep 300 & echo "pid $!"; wait', 'timeout-minutes': 0.015 }
    const { code, outputs, summary } = await localStep(inputs, { env })
    expect([code, outputs.outcome, outputs['exit-code']]).toEqual([124, 'timed-out', '124'])
    expect(summary).toContain('timed out')
    const [, pid] = /pid (\d+)/.exec(summary)
    expect(isRunning(pid)).toBe(false)
  })
})

test.concurrent('a timeout reports even if the command may not be signalled, as under sudo', async () => {
  const preload = `const kill = process.kill
    process.kill = (pid, signal) => {
      if (pid < 0) throw Object.assign(new Error('kill EPERM'), { code: 'EPERM' })
      return kill(pid, signal)
    }`
  const env = preloading(preload)
  const result = await localStep({ run: 'echo $$; exec sleep 60', 'timeout-minutes': 0.015 }, { env })
  process.kill(parseInt(fullLog(result)), 'SIGKILL')
  expect([result.code, result.outputs.outcome]).toEqual([124, 'timed-out'])
})
