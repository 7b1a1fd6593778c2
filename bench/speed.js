// Times the built CLI and Action against grep, bare Node or the bare command, in the same run.
// docs/benchmarks.md has the method.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { runAction } from '../__tests__/support/action.js'
import { startGitHub } from '../__tests__/support/github/index.js'
import { labelledLogs, median, rounded } from './corpus.js'

const [corpus, cli = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))] = process.argv.slice(2)
if (!corpus) {
  console.error('Usage: npm run bench -- CORPUS_FOLDER [ANOTHER_BUILD_OF_THE_CLI]')
  process.exit(2)
}
const GREP = `LC_ALL=C grep -aiE -B3 -A8 'error|fail|traceback|exception|assert|panic' "$0" | tail -n 200`
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-bench-'))
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))
// Loading extra certificates slows every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS

function logFile(name, chunks) {
  const file = path.join(scratch, name)
  for (const chunk of chunks) fs.appendFileSync(file, chunk)
  return file
}

function* repeated(count, make) {
  for (let index = 0; index < count; index++) yield make(index)
}

function timed(file, ...args) {
  const start = performance.now()
  const { status, stderr } = spawnSync(file, args, { cwd: scratch, encoding: 'utf8' })
  if (status !== 0) throw new Error(`${file} ${args.join(' ')} failed: ${stderr}`)
  return { seconds: (performance.now() - start) / 1000, stderr }
}

const digestOf = (file, ...nodeFlags) =>
  timed(process.execPath, ...nodeFlags, path.resolve(cli), file, '-q', '--exit-code', '1')

/** Medians of alternating runs, so that a change in the machine's load hits both alike. */
async function compare(rounds, ours, reference) {
  const pairs = []
  for (let round = 0; round < rounds; round++) pairs.push([(await ours()).seconds, reference().seconds])
  const [seconds, base] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])))
  return { seconds: rounded(seconds), reference: rounded(base), ratio: rounded(seconds / base, 1) }
}

function footprint(work, file) {
  const { seconds, stderr } = digestOf(file, '--import', PRINT_PEAK)
  const inputMB = Math.round(fs.statSync(file).size / 1e6)
  return {
    work,
    inputMB,
    seconds: rounded(seconds, 1),
    peakMB: Math.round((Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6),
  }
}

const SHORT_COMMAND = 'echo "src/a.c:1:1: error: broken"; exit 1'

async function actionRun() {
  const github = await startGitHub()
  const start = performance.now()
  const { outputs } = await runAction(github, { inputs: { run: SHORT_COMMAND } })
  const seconds = (performance.now() - start) / 1000
  await github.close()
  if (!outputs['comment-url'] || !outputs['artifact-url']) throw new Error('The Action did not report.')
  return { seconds }
}

const logs = ['logchunks', 'logdx'].flatMap((set) => labelledLogs(path.join(corpus, set)))
const joined = logFile(
  'joined.log',
  repeated(logs.length, (index) => logs[index].read()),
)

// Failures are looked for in only twenty failed steps. Without the runners' marks, all of this is one step.
const RUNNER_MARKS = /##\[|" (?:failed and )?exited with|No output has been|exceeded the maximum/g
const oneStep = logFile(
  'one-step.log',
  repeated(logs.length, (index) =>
    Buffer.from(logs[index].read().toString('latin1').replace(RUNNER_MARKS, ''), 'latin1'),
  ),
)

/** The real job logs nearest to the median size. */
function usualLogs(count) {
  const bySize = labelledLogs(path.join(corpus, 'jobs'))
    .map(({ id, read }) => ({ id, bytes: read() }))
    .sort((a, b) => a.bytes.length - b.bytes.length)
  const middle = bySize.slice((bySize.length - count) >> 1).slice(0, count)
  return middle.map(({ id, bytes }) => logFile(`${id}.log`, [bytes]))
}

const against =
  (file, ...args) =>
  () =>
    timed(file, ...args)
const large = await compare(11, () => digestOf(joined), against('bash', '-c', GREP, joined))
const largeStep = await compare(5, () => digestOf(oneStep), against('bash', '-c', GREP, oneStep))
const usual = usualLogs(11)

/** Of the usual logs, the one with the median ratio. */
async function compareUsual() {
  const results = []
  for (const file of usual) {
    results.push(await compare(7, () => digestOf(file), against(process.execPath, '-e', '0')))
  }
  return results.sort((a, b) => a.ratio - b.ratio)[results.length >> 1]
}

const usualLog = await compareUsual()
const action = await compare(11, actionRun, against('bash', '-c', `(${SHORT_COMMAND}); true`))
console.table({
  'all logs joined, against grep': large,
  'the same as one step': largeStep,
  'a usual job log, against node -e 0': usualLog,
  'the Action, against the bare command': { seconds: action.seconds, reference: action.reference },
})

// Letters as well as digits vary, so that no two errors fold or group.
const nameOf = (number) => [...String(number)].map((digit) => 'ghjkmnprst'[digit]).join('')
const error = (number) => `src/${nameOf(number % 997)}.c:${number}:1: error: unknown type ${nameOf(number)}\n`
const thousandErrors = (block) => [...repeated(1000, (index) => error(block * 1000 + index + 1))].join('')
const tenTimes = path.join(scratch, 'ten.log')
timed('bash', '-c', 'for _ in {1..10}; do cat "$0"; done > "$1"', oneStep, tenTimes)
const peaks = [
  footprint('all logs joined', joined),
  footprint('the same as one step', oneStep),
  footprint('ten times that', tenTimes),
]
fs.rmSync(tenTimes)
console.table([
  ...peaks,
  footprint(
    'one line',
    logFile(
      'line.log',
      repeated(200, () => 'some words '.repeat(90_910)),
    ),
  ),
  footprint('a million distinct errors', logFile('errors.log', repeated(1000, thousandErrors))),
])
