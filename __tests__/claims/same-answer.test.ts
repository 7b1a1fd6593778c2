// Each fixture is a real tool's output against a server on this machine that misbehaved as the file's name says.
// It is judged as a wrapped step, as the job log of that step, and as the job log of a plain step.
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { run } from '../../src/index.js'
import { reportOn } from '../marks/report.js'
import { LOCAL } from '../support/action.js'
import { scratch } from '../support/cli.js'
import { startGitHub } from '../support/github/index.js'
import { runInProcess } from '../support/in-process.js'
import { Runner } from '../support/runner.js'

const FIXTURES = '__tests__/claims/fixtures'
const HOST = 'https://mirror.acme.io'
/** By the start of a fixture's name. For the others, that is the command. */
const COMMANDS = {
  curl: `curl -fsSL -o tool ${HOST}/tool`,
  curltar: 'curl -fsS "$TOOL_URL"',
  pipurl: 'pip install a',
}

const github = await startGitHub()
afterAll(() => github.close())

const fixture = (name) => fs.readFileSync(path.join(FIXTURES, name), 'utf8')

/** A PATH on which this program prints the output and fails. */
function pathWith(program, output, exitCode = 1) {
  const folder = scratch({ output, [program]: `#!/bin/sh\ncat "\${0%/*}/output"\nexit ${exitCode}\n` })
  fs.chmodSync(path.join(folder, program), 0o755)
  return `${folder}${path.delimiter}${process.env.PATH}`
}

/** The advice from each of the three logs, for a script in which `program` prints `output`. */
async function adviceThreeWays(script, program, output, { secrets = [], exitCode = 1 } = {}) {
  const runner = new Runner(scratch(), { secrets })
  const options = {
    inputs: { ...LOCAL, run: script },
    env: { PATH: pathWith(program, output, exitCode) },
    runner,
  }
  const { outputs } = await runInProcess(github, options)
  const echo = runner.mask(`##[group]Run ${script.split('\n')[0]}\n${script}\nshell: /usr/bin/bash -e {0}`)
  const plainJob = [
    echo,
    '##[endgroup]',
    output.trimEnd(),
    `##[error]Process completed with exit code ${exitCode}.`,
  ]
  const wrappedJob = runner.log.replace('Run ./', 'Run acme/logwich@v1')
  return [outputs.advice, (await reportOn(wrappedJob)).advice, (await reportOn(plainJob)).advice]
}

const thrice = (advice) => [advice, advice, advice]

test.each(fs.readdirSync(`${FIXTURES}/faults`))('%s', async (name) => {
  const [tool] = name.split('-')
  const command = COMMANDS[tool] ?? tool
  const output = fixture(`faults/${name}`).replaceAll('127.0.0.1', 'mirror.acme.io')
  expect(await adviceThreeWays(`cd .\n${command}`, command.split(' ')[0], output)).toEqual(
    thrice(/40[14]/.test(name) ? 'fix' : 'rerun'),
  )
})

const CURL_SCRIPTS = [
  ['curl -fsS http://localhost:8080/health', 'fix'],
  ['cd .\ncurl -fsS \\\n  http://127.0.0.1:8080/users', 'fix'],
  ['URL=http://web:8080/users\ncurl -fsS "$URL"', 'fix'],
  [`curl -fsS ${HOST}/healthz`, 'fix'],
  ['curl -fsS "$URL"', 'fix'],
  [`curl -fsS ${HOST}/news || true\nfalse`, 'fix'],
  [`cd .\ncurl -fsS \\\n  ${HOST}/news`, 'rerun'],
]
test.each(
  ['502', '503', 'empty'].flatMap((answer) =>
    CURL_SCRIPTS.map(([script, advice]) => [answer, script, advice]),
  ),
)("curl's %s names no host, in the script %j: %s", async (answer, script, advice) => {
  const output = fixture(`own-faults/curl-${answer}.log`)
  expect(await adviceThreeWays(script, 'curl', output)).toEqual(thrice(advice))
})

test.each(['loop-all-503', 'loop-gives-up'])('%s depends on the address too', async (name) => {
  const output = fs.readFileSync(`__tests__/marks/fixtures/scripts/${name}.log`, 'utf8')
  const adviceFor = (url) => adviceThreeWays(`for i in 1; do\n  curl -fsS ${url}\ndone`, 'curl', output)
  expect(await adviceFor(`${HOST}/news`)).toEqual(thrice('rerun'))
  expect(await adviceFor('http://localhost:8080')).toEqual(thrice('fix'))
})

// With `--retry`, curl prints the same line whether or not its next attempt works.
test.each([
  ['--retry 2', '', 22, 'rerun'],
  ['--retry 2', '', 1, 'fix'],
  ['', 'main.go\n', 22, 'rerun'],
  ['', 'main.go\n', 1, 'fix'],
  ['', 'Downloading the tool\n', 1, 'rerun'],
  ['|| exit 1', 'main.go\n', 1, 'rerun'],
])('curl %j, below %j, in a step that ends with code %i: %s', async (rest, above, exitCode, advice) => {
  const [script, output] = [`curl -fsS ${HOST}/tool ${rest}`, above + fixture('own-faults/curl-503.log')]
  expect(await adviceThreeWays(script, 'curl', output, { exitCode })).toEqual(thrice(advice))
})

test('a workflow command counts as what the runner makes of it', async () => {
  const output = `${fixture('faults/helm-502.log')}::debug::leaving\n::error::See the status page of the mirror\n`
  expect(await adviceThreeWays('helm repo add stable || exit 1', 'helm', output)).toEqual(thrice('rerun'))
})

test('an address that the runner masks proves nothing in either log', async () => {
  const [url, output] = [`${HOST}/hook/81d2`, fixture('own-faults/curl-503.log')]
  expect(await adviceThreeWays(`curl -fsS ${url}`, 'curl', output, { secrets: [url] })).toEqual(thrice('fix'))
})

test.each([
  ['postgres-reset', `migrate --from ${HOST}/migrations`],
  ['rate-limit', 'python seed.py'],
  ['pip-optional', 'check'],
])("%s is the author's", async (name, script) => {
  const output = fixture(`own-faults/${name}.log`)
  expect(await adviceThreeWays(script, script.split(' ')[0], output)).toEqual(thrice('fix'))
})

test('a fault of pip that the script puts up with, before a check that fails in silence', async () => {
  const output = fixture('own-faults/pip-optional.log').replace(/bundle\.js.*\n/, '')
  expect(await adviceThreeWays('pip install speedups', 'pip', output)).toEqual(thrice('rerun'))
  expect(await adviceThreeWays('pip install speedups || true\nfalse', 'pip', output)).toEqual(thrice('fix'))
})

test.each([
  ['http://localhost:8080/users', 'fix'],
  [`${HOST}/users`, 'rerun'],
])('`logwich run` knows the address %s, and shows it nowhere', async (url, advice) => {
  const explanations = []
  const { report } = await run(['curl', '-fsS', url], {
    cwd: scratch(),
    storeDir: scratch(),
    env: { PATH: pathWith('curl', fixture('own-faults/curl-503.log')) },
    onExplain: (text) => explanations.push(text),
  })
  expect(report.advice).toBe(advice)
  expect(JSON.stringify([report, explanations])).not.toContain(new URL(url).host)
})
