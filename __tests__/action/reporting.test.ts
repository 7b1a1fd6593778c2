import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, test } from '@jest/globals'
import { CLOSING_BLOCK_END, CLOSING_BLOCK_START } from '../../src/failures/closing-block.js'
import { LOCAL, runAction, startAction, STRICT_LINE } from '../support/action.js'
import { checkout, ROOT, scratch } from '../support/cli.js'
import { problem } from '../support/github/index.js'
import { until } from '../support/processes.js'
import { github, offlineStep, step } from '../support/step.js'

const ERROR = 'src/a.c:2:5: error: unknown type name'
const project = () => checkout({ 'app/src/a.c': 'int a;\nnumber b;\n' })

test('a failure reaches every destination', async () => {
  const run = `seq 3000; echo '${ERROR}'; seq 3000; exit 2`
  const options = {
    inputs: { run, 'working-directory': 'app' },
    workspace: project(),
    matrix: { os: 'linux' },
  }
  const { code, outputs, summary, stdout, warnings } = await runAction(github, options)
  const [artifact] = github.artifacts
  const [comment] = github.comments
  expect([code, warnings]).toEqual([2, []])

  expect(outputs).toMatchObject({ 'failure-count': '1', truncated: 'true', 'pr-number': '7' })
  expect(outputs.failures).toMatch(/^🚨 \[FAIL: app\/src\/a\.c:2\] .*unknown type name$/)
  expect(outputs['comment-url']).toContain(String(comment.id))
  expect(outputs['artifact-name']).toBe(artifact.name)

  const read = (output) => fs.readFileSync(outputs[output], 'utf8')
  expect(artifact.files).toEqual({
    'full.log': read('log-file'),
    'digest.txt': read('digest-file'),
    'report.json': read('report-file'),
  })
  expect(read('digest-file').trimEnd()).toBe(outputs.digest.trimEnd())
  expect(stdout.startsWith(read('log-file'))).toBe(true)
  expect(read('log-file').split('\n')[JSON.parse(read('report-file')).failures[0].logLine - 1]).toBe(ERROR)

  for (const markdown of [summary, comment.body]) {
    expect(markdown.match(/^### .*/gm)).toEqual([
      expect.stringContaining(`### ❌ \`seq … (linux)\` failed at [\`${github.pull.headSha.slice(0, 7)}`),
    ])
    expect(markdown).toMatch(/\/blob\/[0-9a-f]{40}\/app\/src\/a\.c#L2\)/)
    expect(markdown).toContain('> 2 | number b;')
    expect(markdown).toContain(`(${outputs['artifact-url']})`)
  }
  expect([summary.includes('<details open>'), comment.body.includes('<details>')]).toEqual([true, true])
  expect(stdout).toMatch(/^::error .*file=app\/src\/a\.c,line=2::.*unknown type name$/m)

  const [stop, ...block] = stdout.trimEnd().split('\n').slice(-5)
  const resume = `::${stop.replace('::stop-commands::', '')}::`
  expect(block).toEqual([CLOSING_BLOCK_START, outputs.failures, CLOSING_BLOCK_END, resume])
})

test('a pass has a short summary and no FAIL line, whatever it printed', async () => {
  const { summary, outputs, stdout } = await step({ run: `echo '${ERROR}'`, artifact: 'on-failure' })
  expect(summary).toMatch(/^### ✅ `echo` passed at .*\n[^]*<details>/)
  expect(outputs).toMatchObject({ failures: '', 'failure-count': '0', truncated: 'false' })
  expect([stdout, github.comments, github.artifacts]).toEqual([`${ERROR}\n${STRICT_LINE}`, [], []])
})

test('each destination can be turned off', async () => {
  const { code, summary, errors } = await offlineStep({ run: 'false', summary: false, annotations: false })
  expect([code, summary, errors, github.requests]).toEqual([1, '', [], []])
})

test('the digest inputs and patterns take effect', async () => {
  const inputs = { 'head-lines': 1, 'tail-lines': 1, evidence: false, patterns: '^NOPE (?<message>.+)\n' }
  const { outputs } = await offlineStep({ run: 'seq 4; echo NOPE too late; seq 9; false', ...inputs })
  expect(outputs.digest.trimEnd()).toBe('🚨 [FAIL] too late\n\n1\n[… 12 lines omitted (2-13) …]\n9')
})

describe('log-file', () => {
  test.each([
    ['', 'unknown', '', 1],
    ['0', 'success', '0', 0],
    ['3', 'failure', '3', 1],
    ['success', 'success', '0', 0],
    ['failure', 'failure', '', 1],
  ])('with exit-code %j only reports', async (verdict, outcome, exitCode, comments) => {
    const workspace = scratch({ 'build.log': `\ufeffbuilding\r\n${ERROR}\r\n` })
    const result = await step(
      { 'log-file': 'build.log', 'exit-code': verdict, artifact: 'never' },
      { workspace },
    )
    expect(result).toMatchObject({ code: 0, outputs: { outcome, 'exit-code': exitCode } })
    expect(result.summary).toContain('`build.log`')
    expect(github.comments).toHaveLength(comments)
  })

  test('a skipped step need not have left a log', async () => {
    const result = await offlineStep({ 'log-file': 'build.log', 'exit-code': 'skipped' })
    expect(result).toMatchObject({ code: 0, errors: [], outputs: { outcome: 'unknown' } })
  })
})

describe('size', () => {
  test('300 errors are one comment and ten annotations', async () => {
    const run = 'for i in $(seq 300); do echo "src/a.c:$i:1: error: unknown type name"; done; false'
    const { errors, outputs } = await step({ run, artifact: 'never' })
    expect([errors.length, github.comments.length, outputs['failure-count']]).toEqual([10, 1, '300'])
    expect(github.comments[0].body).toContain('and 296 more')
  })

  test('no annotation has an emoji across the place where the runner cuts it', async () => {
    const log = ['', 'x'].map((pad) => `src/a${pad}.c:1:1: error: ${pad}${'😀'.repeat(400)}\n`).join('')
    const { errors } = await offlineStep({ run: 'cat log; false' }, { workspace: scratch({ log }) })
    expect(errors.map((message) => message.length > 256 && message.slice(0, 256).isWellFormed())).toEqual([
      true,
      true,
    ])
  })

  test('a huge digest keeps to the limit of each destination, also on an update', async () => {
    await step({ run: 'false', artifact: 'never' }, { env: { GITHUB_RUN_ID: '999' } })
    const log = Array.from({ length: 2000 }, (_, i) => `${i} ${'😀'.repeat(200)}\n`).join('')
    const run = 'head -c 900000 /dev/zero | tr "\\0" x > "$GITHUB_STEP_SUMMARY"; cat log; false'
    const inputs = { run, 'max-tokens': 0, 'head-lines': 1000, 'tail-lines': 1000, evidence: false }
    const { summary, outputs } = await step(inputs, { workspace: scratch({ log }) })
    expect(fs.statSync(outputs['digest-file']).size).toBeGreaterThan(500_000)
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024)
    expect(github.comments).toHaveLength(1)
    expect(Buffer.byteLength(github.comments[0].body)).toBeLessThan(65_536)
    for (const markdown of [summary, github.comments[0].body]) {
      expect(markdown.slice(-3000)).toMatch(/1999 😀.*\n```\n\n<\/details>\n\n[^]*shortened to fit.*Full log/)
    }
    expect(Buffer.byteLength(outputs.digest)).toBeLessThan(32_767)
    expect([outputs.digest.includes('\ufffd'), outputs.truncated]).toEqual([false, 'true'])
  })

  test('a 20 MB line is saved whole and reported in brief', async () => {
    const run = 'yes "ab cd" 2> /dev/null | head -c 24000000 | tr -d "\\n"; false'
    const { outputs } = await runAction(github, { inputs: { run, ...LOCAL } })
    expect(fs.statSync(outputs['log-file']).size).toBe(20_000_000)
    expect(outputs.digest.length + outputs.failures.length).toBeLessThan(5000)
  })
})

describe('secrets', () => {
  test('none reaches a destination, the title included', async () => {
    const secrets = ['from-the-input', 'from-the-variable', 'from-a-late-mask', 'from-the-token']
    const runtimeToken = github.env.ACTIONS_RUNTIME_TOKEN
    github.tokens.set(secrets[3], { login: 'github-actions[bot]' })
    const run = `echo 'src/a.c:1:1: error: ${secrets.join(' ')}'; echo '${runtimeToken}'
                 printf %s "$DB_PASSWORD" | base64; echo ::add-mask::${secrets[2]}; false`
    const result = await step(
      {
        run,
        name: `deploy ${secrets.join(' ')}`,
        redact: `other-value\r\n ${secrets[0]}\n`,
        token: secrets[3],
      },
      { env: { DB_PASSWORD: secrets[1] }, workspace: checkout({ 'src/a.c': secrets.join(' ') }) },
    )
    const ours = result.stdout.slice(result.stdout.indexOf('::error'))
    const [{ name, files }] = github.artifacts
    const published = JSON.stringify([result.summary, result.outputs, github.comments, name, files, ours])
    for (const secret of [...secrets, runtimeToken, btoa(secrets[1])]) expect(published).not.toContain(secret)
    expect(github.comments[0].body).toContain('deploy *** *** *** ***')
    expect(result.stdout.startsWith(`::add-mask::other-value\n::add-mask::${secrets[0]}\n`)).toBe(true)
    const folder = path.dirname(result.outputs['log-file'])
    expect(fs.readdirSync(folder).sort()).toEqual(['digest.txt', 'full.log', 'report.json'])
  })

  test('commands in a log file are not run again', async () => {
    const workspace = scratch({ log: 'a.c:1:1: error: x ##[warning]y\n::warning::z\n' })
    const { stdout } = await offlineStep({ 'log-file': 'log', annotations: false }, { workspace })
    expect(stdout).toContain('[FAIL: a.c:1]')
    expect(stdout.replace(/^::stop-commands::(.+)\n[^]*^::\1::\n/m, '')).toBe(`${STRICT_LINE}::endgroup::\n`)
  })
})

describe('when reporting goes wrong', () => {
  test.each([0, 3])('refusals leave exit code %i, the summary and the outputs alone', async (code) => {
    github.fail(/twirp/, { status: 403, body: { msg: 'refused' } })
    github.fail(/repos/, problem(403, 'Resource not accessible by integration'))
    const result = await step({ run: `echo hello; exit ${code}`, comment: 'always' })
    expect(result).toMatchObject({ code, outputs: { 'artifact-url': '', 'comment-url': '' } })
    expect(result.warnings).toHaveLength(2)
    expect(result.summary).toContain('hello')
    expect(result.summary).not.toContain('Full log')
  })

  test('a cancel reaches the command; only summary and outputs are written', async () => {
    const run = `trap 'echo cleaning up; exit 1' INT; echo started; for i in $(seq 600); do sleep 0.1; done`
    const { child, done } = startAction(github, { inputs: { run } })
    child.stdout.once('data', () => child.kill('SIGINT'))
    const { code, outputs, summary, errors } = await done
    expect([code, outputs.outcome]).toEqual([130, 'cancelled'])
    expect(summary).toMatch(/was cancelled[^]*started\ncleaning up/)
    expect([github.requests, errors]).toEqual([[], []])
  })

  test('a cancel during a stalled upload ends the step, with summary and outputs written', async () => {
    github.fail(/twirp/, 'stall')
    const { child, done } = startAction(github, { inputs: { run: 'echo hello; false' } })
    await until(() => github.requests.length > 0)
    child.kill('SIGINT')
    const { summary, outputs, warnings } = await done
    expect([summary.includes('hello'), outputs.outcome, warnings]).toEqual([true, 'failure', []])
  })

  test('a summary that cannot be written is a warning', async () => {
    const env = { GITHUB_STEP_SUMMARY: scratch() }
    const { code, warnings, outputs } = await step({ run: 'true' }, { env })
    expect([code, outputs.outcome]).toEqual([0, 'success'])
    expect(warnings).toEqual([expect.stringContaining('job summary')])
  })

  test('a command that empties RUNNER_TEMP of our files keeps its verdict, summary and log', async () => {
    const { code, summary } = await step({ run: 'echo hello; rm -rf "$RUNNER_TEMP"/logwich-*' })
    expect([code, summary]).toEqual([0, expect.stringContaining('hello')])
    expect(github.artifacts[0].files['full.log']).toBe('hello\n')
  })

  test('a fault in reading the output costs neither the live log nor the verdict', async () => {
    const preload = `const { toString } = Buffer.prototype
      Buffer.prototype.toString = function (...args) {
        if (this.includes('poi' + 'son\\n')) throw new RangeError('planted')
        return toString.apply(this, args)
      }`
    const env = { NODE_OPTIONS: `--require ${path.join(scratch({ 'fault.cjs': preload }), 'fault.cjs')}` }
    const result = await runAction(github, {
      inputs: { run: 'echo poison; sleep 0.2; echo after', ...LOCAL },
      env,
    })
    expect(result).toMatchObject({ code: 0, warnings: [expect.stringContaining('planted')] })
    expect([result.stdout.startsWith('poison\nafter\n'), result.outputs.outcome]).toEqual([true, 'success'])
  })
})

test('the demo reports real jest failures', async () => {
  const results = scratch()
  const { stdout } = await promisify(execFile)(process.execPath, [
    path.join(ROOT, 'scripts/demo.js'),
    results,
  ])
  expect(stdout).toMatch(/Job summary[^]*Comment on pull request #7[^]*Artifact logwich-/)
  expect(stdout).toMatch(/🚨 \[FAIL: src\/price\.js:4\] TypeError: .*'currency'.* \[×12\]/)
  expect(stdout).toContain('🚨 [FAIL: test/cart.test.js:15]')
  expect(fs.readFileSync(path.join(results, 'artifact/full.log'), 'utf8')).toContain('13 failed, 251 passed')
})

test('the note stands under a failure as Markdown, redacted', async () => {
  const note = 'See **the guide**. Key: hunter2-hunter2, or hunter2-masked'
  const { summary } = await step({
    run: 'echo ::add-mask::hunter2-masked; exit 1',
    note,
    redact: 'hunter2-hunter2',
  })
  for (const markdown of [summary, github.comments[0].body]) {
    expect(markdown).toMatch(/\[FAIL[^]*\n> See \*\*the guide\*\*\. Key: /)
    expect(markdown).not.toContain('hunter2')
  }
})
