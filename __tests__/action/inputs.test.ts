import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { INPUT_DEFAULTS } from '../../src/action/inputs.js'
import { scriptTitle, withLeg } from '../../src/action/title.js'
import { ROOT, scratch } from '../support/cli.js'
import { LOCAL, runAction } from '../support/action.js'
import { github, offlineStep } from '../support/step.js'

const metadata = parse(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'))

test.each([
  ['run', { run: '' }],
  ['log-file', { 'log-file': 'a.log' }],
  ['log-file', { run: '', 'log-file': 'missing.log' }],
  ['run-id', { run: '', 'run-id': 'latest' }],
  ['shell', { shell: 'zsh' }],
  ['shell', { shell: 'no-such-shell {0}' }],
  ['working-directory', { 'working-directory': 'missing' }],
  ['timeout-minutes', { 'timeout-minutes': '5m' }],
  ['retries', { retries: 'many' }],
  ['retries', { run: '', 'log-file': 'a.log', retries: 2 }],
  ['retry-on', { 'retry-on': 'always' }],
  ['exit-code', { 'exit-code': 1 }],
  ['exit-code', { run: '', 'log-file': 'a.log', 'exit-code': 'red' }],
  ['head-lines', { 'head-lines': -1 }],
  ['tail-lines', { 'tail-lines': 1e6 }],
  ['max-tokens', { 'max-tokens': 99 }],
  ['evidence', { evidence: 'yes' }],
  ['comment', { comment: true }],
  ['pr-number', { 'pr-number': '#7' }],
  ['patterns', { patterns: 'fine\n(unclosed' }],
])('a wrong %s is refused by name before anything runs: %j', async (name, inputs) => {
  const workspace = scratch()
  const { code, errors } = await offlineStep({ run: 'touch ran', ...inputs }, { workspace })
  expect([code, errors]).toEqual([1, [expect.stringContaining(`"${name}"`)]])
  expect(errors[0]).not.toContain('    at ')
  expect(fs.readdirSync(workspace)).toEqual([])
})

test('a UTF-16 log without its mark is refused with a remedy that the Action has', async () => {
  const workspace = scratch({ log: Buffer.from('error: broken', 'utf16le') })
  const { code, errors } = await runAction(github, { inputs: { 'log-file': 'log', ...LOCAL }, workspace })
  expect([code, errors]).toEqual([1, ['Input "log-file": The input is UTF-16: save it as UTF-8.']])
})

test('an input whose expression yields nothing takes its default', async () => {
  const { code, summary } = await offlineStep({
    run: 'true',
    'head-lines': '',
    summary: '',
    evidence: 'TRUE',
  })
  expect([code, summary]).toEqual([0, expect.stringContaining('passed')])
})

test('action.yml declares the inputs and defaults that the code has', () => {
  const constant = ({ default: value = '' }) => (value.startsWith('${{') ? '' : value)
  const declared = Object.entries(metadata.inputs).map(([name, input]) => [name, constant(input)])
  expect(Object.fromEntries(declared)).toEqual(INPUT_DEFAULTS)
})

test('action.yml declares the outputs that are set', async () => {
  const { outputs } = await offlineStep({ run: 'true' })
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(metadata.outputs).sort())
})

test.each([
  ['npm test -- --key abc', 'npm test'],
  ['npm run lint', 'npm run lint'],
  ['pnpm run test:types', 'pnpm run test:types'],
  ['npm run -s test:e2e -- swordfish', 'npm run test:e2e'],
  ['npm run deploy swordfish', 'npm run deploy'],
  ['npm run --token swordfish deploy', 'npm run'],
  ['npm run a93f0c71be52', 'npm run'],
  ['pnpm --filter X run test:lib', 'pnpm --filter X run test:lib'],
  ["pnpm -r --filter='@shop/*' test swordfish", "pnpm --filter='@shop/*' test"],
  ['pnpm -w run lint', 'pnpm run lint'],
  ['npm -w web run build', 'npm -w web run build'],
  ['yarn workspace @shop/web test', 'yarn workspace @shop/web test'],
  ['make -j4 -C docs html', 'make -C docs html'],
  ['mvn -B -Dpassword=swordfish -pl api verify', 'mvn -pl api verify'],
  ['cargo +nightly clippy', 'cargo clippy'],
  ['mvn "-Dkey=a swordfish" verify', 'mvn'],
  ['mvn -Dkey="a swordfish b" verify', 'mvn'],
  ['pnpm --filter a93f0c71be5208 test', 'pnpm'],
  ['login -w swordfish', 'login'],
  ['uv run --frozen pytest swordfish', 'uv run pytest'],
  ['npx playwright test login', 'npx playwright test'],
  ['python -m pytest tests', 'python -m pytest'],
  ['python swordfish', 'python'],
  ['cargo run swordfish', 'cargo run'],
  ['./gradlew build', 'gradlew build'],
  ['pytest tests/unit', 'pytest'],
  ['./deploy.sh swordfish', 'deploy.sh'],
  ['npm Xy12secret', 'npm'],
  ['make \\\n  all\n', 'make'],
  ['# Build\nset -euo pipefail\ncd web && CI=1 go test ./...', 'go test'],
  ['npm ci\nnpm test', 'npm ci …'],
  ['KEY="one\ntwo three" tool', 'script'],
  ['if true; then false; fi', 'script'],
])('the title of %j is %j', (script, title) => {
  expect(scriptTitle(script)).toBe(title)
})

test('a matrix leg adds its values to the title', () => {
  expect(withLeg('npm test', '{"os":"linux","node":{"major":20},"flag":""}')).toBe('npm test (linux, 20)')
  expect(withLeg('npm test', 'null')).toBe('npm test')
})
