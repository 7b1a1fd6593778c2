// The logs in fixtures/jobs were written by the worker of GitHub's runner 2.336.0.
import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { digest } from '../../src/index.js'
import { find, linesOf, step, typeError } from '../failures/find.js'

const TOTAL = "[FAIL: src/cart.ts:1] TS2304: Cannot find name 'total'."
const REGION = '[FAIL] Input required and not supplied: region'
const UNKNOWN = { exitCode: null }

const jobLog = (name) => fs.readFileSync(new URL(`fixtures/jobs/${name}.log`, import.meta.url), 'utf8')

/** A step as the API gives it, in whole seconds: from the first line of the log that holds one text, to another's. */
function knownStep(name, log, first, last) {
  const secondOf = (text) => {
    const line = log.split('\n').find((it) => it.includes(text))
    return Date.parse(`${line.slice(0, 19)}Z`)
  }
  return { name, startedAt: secondOf(first), completedAt: secondOf(last) }
}

describe('a composite action', () => {
  test.each([
    ['composite', [TOTAL]],
    ['composite-nested', [REGION]],
    ['composite-tolerated', []],
  ])('is not blamed for a step that it tolerates: %s', async (name, lines) => {
    expect(await linesOf(jobLog(name), UNKNOWN)).toEqual(lines)
  })

  test('may tolerate more steps than a job can fail', async () => {
    const tolerated = [
      '##[start-action display=Probe;id=a.probe]',
      ...step(['probe'], [typeError('old.ts', 1)], 1),
      '##[end-action id=a.probe;outcome=failure;conclusion=success;duration_ms=1]',
    ]
    const log = [...Array(25).fill(tolerated), step(['tsc'], [typeError('src/cart.ts', 1)], 2)]
    expect(await linesOf(log)).toEqual([TOTAL])
  })

  test('does not excuse a step that failed before it', async () => {
    const before = step(['tsc'], [typeError('src/cart.ts', 1)], 2).join('\n')
    expect(await linesOf(`${before}\n${jobLog('composite-tolerated')}`)).toEqual([TOTAL])
  })
})

describe('a background step', () => {
  test.each([
    ['background', TOTAL, /^Run tsc --noEmit --lib es5 src\/cart.ts/],
    ['background-named', TOTAL, /^Check types$/],
    ['background-composite', TOTAL, /^Check$/],
    ['background-action', REGION, /^Deploy$/],
    ['background-guess', '[FAIL] the release token has expired', /^Release$/],
    ['background-silent', '[FAIL] Exit code 3, with no output', /^Run sleep 1; exit 3$/],
    [
      'background-timeout',
      "[FAIL] The background step 'Serve' has timed out after 1 minutes. Last output: listening",
      /^Serve$/,
    ],
  ])('gets its own failure and name: %s', async (name, line, stepName) => {
    const { lines, failures } = await find(jobLog(name), UNKNOWN)
    expect(lines).toEqual([line])
    expect(failures[0].step).toMatch(stepName)
  })

  test('keeps its report however much other steps print after it', async () => {
    const log = jobLog('background').replace(/^.*Z Error: no such user.*\n/m, `$&${'served\n'.repeat(6000)}`)
    expect(await linesOf(log)).toEqual([TOTAL])
  })

  test('is searched from where the API says that it started, and is not confused with the wait for it', async () => {
    const log = jobLog('background-named').replace(
      /^.*Z Error: no such user.*$/m,
      typeError('b.ts', 2, 'No.'),
    )
    const failedSteps = [
      knownStep('Check types', log, 'src/cart.ts', 'exit code 2'),
      knownStep('Wait', log, 'exit code 2', 'exit code 2'),
    ]
    expect((await find(log, { failedSteps })).failures).toMatchObject([
      { file: 'src/cart.ts', step: 'Check types' },
      { file: 'b.ts', step: 'Check types' },
    ])
  })

  test('with a name of its own is not blamed for what a step printed before it could have started', async () => {
    const { failures } = await digest(jobLog('background-after-noise'), { exitCode: 1, env: {} })
    expect(failures).toMatchObject([
      { message: expect.stringContaining('token has expired'), step: 'Deploy' },
    ])
  })

  test('that fails beside another is not named after one that passed', async () => {
    expect((await find(jobLog('background-parallel'))).failures).toMatchObject([
      { file: 'src/cart.ts', step: null },
      { file: 'test/price.test.mjs', step: null },
    ])
  })

  test('that is cancelled takes no blame', async () => {
    expect((await find(jobLog('background-cancelled'), UNKNOWN)).failures).toMatchObject([
      { file: 'src/cart.ts', step: 'Run tsc --noEmit --lib es5 src/cart.ts' },
    ])
  })
})

describe("a runner's tag", () => {
  test("does not hide a tool's line", async () => {
    expect(await linesOf(jobLog('matcher'))).toEqual([
      "[FAIL: src/cart.js:1] no-unused-vars: 'tax' is assigned a value but never used",
    ])
  })

  test("does not make a tool's report of a message that an action gave as a warning", async () => {
    const message = 'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"'
    const confidenceOf = async (line) => (await find([step(['./ci'], [line], 1)])).failures[0].confidence
    expect(await confidenceOf(message)).toBe('reported')
    expect(await confidenceOf(`##[warning]${message}`)).not.toBe('reported')
  })
})

test.each(['composite', 'composite-nested', 'background-action', 'background-silent'])(
  "the runner's bookkeeping spends no tokens: %s",
  async (name) => {
    const { digest: text } = await digest(jobLog(name), { exitCode: 1 })
    expect(text).toContain('##[error]')
    expect(text).not.toMatch(/(?:start|end)-action|Waiting for/)
  },
)
