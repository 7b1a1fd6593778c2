import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { checkout, CLI, logwich, ROOT, scratch } from '../support/cli.js'
import { chatter, logOf } from '../support/logs.js'

const readJson = (file) => JSON.parse(fs.readFileSync(path.join(ROOT, file), 'utf8'))
const input = logOf(chatter(200), 'src/a.c:2:1: error: unknown type name', chatter(200, 200))

test.concurrent('the digest goes to stdout and the sizes to stderr', async () => {
  const { stdout, stderr, code } = await logwich([], { input })
  expect(stdout).toMatch(/^🚨 \[FAIL: src\/a\.c:2\] .*unknown type name\n\nvisiting /)
  expect(stderr).toMatch(/^logwich: 401 lines, ~[\d,]+ tokens → \d+ lines, ~[\d,]+ tokens\n$/)
  expect(code).toBe(0)
  expect(await logwich(['a.log', '--quiet'], { cwd: scratch({ 'a.log': input }) })).toEqual({
    stdout,
    stderr: '',
    code,
  })
})

test.concurrent('the exit status alone decides the verdict', async () => {
  const failures = async (input, ...args) =>
    (await logwich(['--format', 'failures', ...args], { input })).stdout
  expect(await failures(input, '--exit-code', '0')).toBe('')
  expect(await failures('all quiet\n')).toBe('')
  expect(await failures('all quiet\n', '--exit-code', '7')).toMatch(/^🚨 \[FAIL\] .*7.*all quiet\n$/)
})

test.concurrent('--check exits 1 if there is a FAIL line', async () => {
  expect((await logwich(['--check'], { input })).code).toBe(1)
  expect((await logwich(['--check'], { input: 'fine\n' })).code).toBe(0)
})

test.concurrent('the JSON report has exactly the fields of the shipped schema', async () => {
  const cwd = checkout({ 'src/a.c': 'one\ntwo\n' })
  const report = JSON.parse((await logwich(['--format', 'json', '--exit-code', '1'], { input, cwd })).stdout)
  const schema = readJson('report.schema.json')
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema)
  expect([validate(report), validate.errors]).toEqual([true, null])
  const fields = (object) => Object.keys(object).sort()
  expect(fields({ ...report, progress: 'only with a failing baseline' })).toEqual(fields(schema.properties))
  expect(fields(report.failures[0])).toEqual(fields(schema.definitions.failure.properties))
  expect(fields(report.sources[0])).toEqual(fields(schema.definitions.source.properties))
})

test.concurrent('secret-named variables and --redact-env are redacted', async () => {
  const env = { MY_TOKEN: 'first-value', PLAIN: 'second-value' }
  const { stdout } = await logwich(['--redact-env', 'PLAIN'], { input: 'first-value second-value\n', env })
  expect(stdout).toBe('*** ***\n')
})

test.concurrent('under a runner, workflow commands in the log stay text', async () => {
  const options = {
    input: '\x85::error::x\n  ::warning::one\nsay ##[warning]two\n',
    env: { GITHUB_ACTIONS: 'true' },
  }
  const text = (await logwich([], options)).stdout
  const json = (await logwich(['--format', 'json'], options)).stdout
  expect(text + json).not.toMatch(/^[\s\x85]*::|##\[/m)
  expect(text.replaceAll('\u200b', '')).toBe(options.input)
  expect(JSON.parse(json).digest).toBe(options.input)
})

test.concurrent.each([
  [['--head', 'x'], '--head'],
  [['--tail', '5000'], '--tail'],
  [['--max-tokens', '99'], '--max-tokens'],
  [['--format', 'xml'], '--format'],
  [['--exit-code', 'bad'], '--exit-code'],
  [['--encoding', 'morse'], 'morse'],
  [['--pattern', '('], 'pattern'],
  [['--redact-env', 'UNSET'], '--redact-env'],
  [['--nope'], '--nope'],
  [['missing.log'], 'missing.log: there is no such file'],
  [['.'], '. is a folder with no .log or .txt file'],
])('%j is refused by name', async (args, name) => {
  const { stdout, stderr, code } = await logwich(args, { input })
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 })
  expect(stderr).toContain(name)
  expect(stderr.trim()).not.toContain('\n')
})

test.concurrent('a closed output pipe is no error', () => {
  const cwd = scratch({ 'a.log': logOf(chatter(2000).map((line) => line.repeat(10))) })
  const script = 'set -o pipefail; node "$0" a.log -q --max-tokens 0 --head 1000 --tail 1000 | head -c 8'
  const { stdout, stderr, status } = spawnSync('bash', ['-c', script, CLI], { cwd, encoding: 'utf8' })
  expect({ stdout, stderr, status }).toEqual({ stdout: 'visiting', stderr: '', status: 0 })
})

test.concurrent('--help and --version', async () => {
  expect((await logwich(['--help'])).stdout).toContain('--max-tokens')
  expect((await logwich(['--version'])).stdout).toBe(`${readJson('package.json').version}\n`)
})

test.concurrent('a value may begin with a dash, unless it is another flag', async () => {
  const input = '--- broke: disk\n'
  const args = ['--pattern', '--- broke: (?<message>.+)', '--exit-code', '-9', '--format', 'json']
  expect(JSON.parse((await logwich(args, { input })).stdout)).toMatchObject({
    exitCode: -9,
    outcome: 'failure',
    failures: [{ message: 'disk' }],
  })
  expect(await logwich(['--pattern', '--check'], { input })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--pattern needs a value'),
  })
})

test.concurrent.each([[['comapct', 'a.log']], [['-q', 'run', '--', 'make']]])(
  '%j is told where a command goes',
  async (args) => {
    expect(await logwich(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('comes first') })
  },
)
