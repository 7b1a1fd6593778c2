import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { digest, run } from '../../src/index.js'
import { secondsAfter } from '../../src/pipeline/retry-pause.js'
import { STRICT_LINE } from '../support/action.js'
import { logwich, scratch } from '../support/cli.js'
import { localStep, startLocalStep } from '../support/local-step.js'

const OUTAGE = 'echo "Failed to download https://mirror.acme.io/a.tgz: HTTP 503"; exit 22'
const POSTGRES_LOG = path.resolve('__tests__/claims/fixtures/own-faults/postgres-reset.log')
const BUG = 'echo "src/a.c:2:5: error: unknown type name"; exit 1'

/** A script that does each of these in turn, one an attempt. */
function attempts(...scripts) {
  const cases = scripts.map((script, index) => `${index + 1}) ${script};;`).join('\n')
  return `echo >> count; case $(($(wc -l < count))) in\n${cases}\nesac`
}

async function retried(script, options) {
  const result = await run(['bash', '-c', script], { cwd: scratch(), storeDir: scratch(), ...options })
  const [source] = result.report.sources
  return { ...result, source, log: fs.readFileSync(source.file, 'utf8') }
}

test.concurrent.each([
  ['nothing by default', {}, [OUTAGE, 'true'], 22, 1],
  ['an outage', { retries: 2 }, [OUTAGE, 'true'], 0, 2],
  ['only as often as allowed', { retries: 1 }, [OUTAGE, OUTAGE, 'true'], 22, 2],
  ['no bug', { retries: 2 }, [BUG, 'true'], 1, 1],
  ['no bug beside an outage', { retries: 2 }, [`(${BUG}); ${OUTAGE}`, 'true'], 22, 1],
  ['no bug that a database logs a reset for', { retries: 2 }, [`cat "${POSTGRES_LOG}"; false`, 'true'], 1, 1],
  ['no bare exit code', { retries: 2 }, ['exit 3', 'true'], 3, 1],
  ['a bug with `any`', { retries: 2, retryOn: 'any' }, [BUG, 'true'], 0, 2],
  ['a timeout with `any`', { retries: 1, retryOn: 'any', timeoutMs: 1000 }, ['sleep 60', 'true'], 0, 2],
])('retries %s', async (_, options, scripts, exitCode, count) => {
  const { source } = await retried(attempts(...scripts), options)
  expect([source.exitCode, source.attempts]).toEqual([exitCode, count])
})

test.concurrent(
  'the last attempt gives the causes, with lines of a log that holds every attempt',
  async () => {
    const script = attempts(
      `seq 3000; ${OUTAGE}`,
      `printf "$(${OUTAGE})"; exit 22`,
      `seq 300; (${BUG}); seq 300; false`,
    )
    const startedAt = performance.now()
    const { report, source, log } = await retried(script, { retries: 5 })
    expect(performance.now() - startedAt).toBeGreaterThan(5900)
    const lines = log.split('\n')
    expect(lines.slice(3000, 3006)).toEqual([
      expect.stringContaining('503'),
      'logwich: waiting 2 seconds before the next attempt',
      'logwich: attempt 2 of 6',
      expect.stringContaining('503'),
      'logwich: waiting 4 seconds before the next attempt',
      'logwich: attempt 3 of 6',
    ])
    expect(report.failures.map(({ logLine }) => lines[logLine - 1])).toEqual([
      expect.stringContaining('unknown type'),
    ])
    expect([report.advice, report.digest.includes('503'), source.omitted[0].from]).toEqual(['fix', false, 1])
  },
)

test.concurrent('a log with several attempts, read later, has the causes of the last', async () => {
  const { log } = await retried(attempts(BUG, BUG.replace('a.c', 'b.c')), { retries: 1, retryOn: 'any' })
  const inJob = `##[group]Run make\n##[endgroup]\n${log}##[error]Process completed with exit code 1.\n`
  for (const text of [log, inJob]) {
    const { failures } = await digest(text, { exitCode: 1 })
    expect(failures.map(({ file }) => file)).toEqual(['src/b.c'])
  }
})

test.concurrent('an attempt whose folder is gone says so', async () => {
  const { log } = await retried('rmdir "$PWD"; false', { retries: 1, retryOn: 'any' })
  expect(log).toMatch(/bash: the working directory .* does not exist/)
})

test.concurrent('a last attempt that prints nothing is not blamed on an earlier line', async () => {
  const { report } = await retried(attempts(BUG, 'exit 7'), { retries: 1, retryOn: 'any' })
  expect(report.failures.map(({ message }) => message)).toEqual([
    expect.not.stringMatching(/unknown|attempt/),
  ])
})

test.concurrent('a mask from any attempt covers them all', async () => {
  const script = attempts(
    'echo ::add-mask::swordfish; echo tuna-melt; false',
    'echo swordfish; echo ::add-mask::tuna-melt',
  )
  const { log } = await retried(script, { retries: 1, retryOn: 'any' })
  expect(log).toBe(
    '::add-mask::***\n***\nlogwich: waiting 2 seconds before the next attempt\nlogwich: attempt 2 of 2\n***\n::add-mask::***\n',
  )
})

test.concurrent('an explanation does not show what a later attempt masks', async () => {
  const refused = 'echo "src/a.c:2:5: error: swordfish was refused"; exit 1'
  const script = attempts(refused, `echo ::add-mask::swordfish; ${refused}`)
  const explanations = []
  await retried(script, { retries: 1, retryOn: 'any', onExplain: (text) => explanations.push(text) })
  expect(explanations).toEqual([expect.stringContaining('*** was refused')])
})

test.concurrent('the Action names a test that failed before an attempt passed', async () => {
  const workspace = scratch({
    'a.test.js': `const fs = require('fs')
      require('node:test')('sorts the basket', () => {
        if (fs.existsSync('warm')) return
        fs.writeFileSync('warm', '')
        throw new Error('too slow')
      })`,
  })
  const inputs = { run: 'rm -rf "${RUNNER_TEMP:?}"/logwich-*; node a.test.js', retries: 1, 'retry-on': 'any' }
  const { code, outputs, stdout, summary, errors } = await localStep(inputs, { workspace })
  const { failures, sources } = JSON.parse(fs.readFileSync(outputs['report-file'], 'utf8'))
  expect([code, failures, errors]).toEqual([0, [], []])
  expect(sources).toMatchObject([{ attempts: 2, flakyTests: ['sorts the basket'] }])
  expect(stdout).toBe(fs.readFileSync(outputs['log-file'], 'utf8') + STRICT_LINE)
  expect(summary).toContain('sorts the basket')
})

test.concurrent('a cancel ends all attempts', async () => {
  const { child, done } = startLocalStep({ run: 'echo started; sleep 60', retries: 3, 'retry-on': 'any' })
  child.stdout.once('data', () => child.kill('SIGINT'))
  expect(await done).toMatchObject({ code: 130, stdout: `started\n${STRICT_LINE}` })
})

test('each pause is longer than the last, up to a minute', () => {
  expect([1, 2, 3, 4, 5, 100].map(secondsAfter)).toEqual([2, 4, 8, 16, 32, 60])
})

test.concurrent('a cancel during the pause starts no further attempt', async () => {
  const { child, done } = startLocalStep({ run: 'echo started; false', retries: 3, 'retry-on': 'any' })
  child.stdout.on('data', (text) => text.includes('logwich: waiting') && child.kill('SIGINT'))
  const { code, stdout, outputs } = await done
  expect([code, outputs.outcome]).toEqual([130, 'cancelled'])
  expect(stdout).toBe(`started\nlogwich: waiting 2 seconds before the next attempt\n${STRICT_LINE}`)
})

test.concurrent('the CLI takes both flags', async () => {
  const args = ['run', '--retries', '1', '--retry-on', 'any', '--', 'bash', '-c', attempts(BUG, 'echo fine')]
  expect(await logwich(args)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('fine\n[exit code 0 on attempt 2]'),
  })
})
