// Times the built CLI and Action against baselines in the same run. docs/benchmarks.md has the method.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { runAction } from '../__tests__/support/action.js'
import { startGitHub } from '../__tests__/support/github/index.js'
import { labelledLogs, median, rounded, subfoldersWith } from './corpus.js'

const corpus = process.argv[2]
if (!corpus) {
  console.error('Usage: npm run bench -- CORPUS_FOLDER')
  process.exit(2)
}
const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))
const GREP = `LC_ALL=C grep -aiE -B3 -A8 'error|fail|traceback|exception|assert|panic' "$0" | tail -n 200`
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-bench-'))
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))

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
  timed(process.execPath, ...nodeFlags, CLI, file, '-q', '--exit-code', '1')

/** Medians of alternating runs, so that a change in the machine's load hits both alike. */
async function compare(rounds, ours, baseline) {
  const pairs = []
  for (let round = 0; round < rounds; round++) pairs.push([(await ours()).seconds, baseline().seconds])
  const [seconds, base] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])))
  return { seconds: rounded(seconds), baseline: rounded(base), ratio: rounded(seconds / base, 1) }
}

function footprint(work, file) {
  const { seconds, stderr } = digestOf(file, '--import', PRINT_PEAK)
  const inputMB = Math.round(fs.statSync(file).size / 1e6)
  return { work, inputMB, seconds: rounded(seconds, 1), peakMB: Math.round((Number(stderr) * 1024) / 1e6) }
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

const logs = subfoldersWith(corpus, 'cases.jsonl').flatMap(labelledLogs)
const joined = logFile(
  'joined.log',
  repeated(logs.length, (index) => logs[index].read()),
)

/** The last 5,000 lines of one long enough log of each project. */
function mediumLogs() {
  const files = new Map()
  for (const { id, read } of logs) {
    const project = id.replace(/-\d+$/, '')
    const lines = files.has(project)
      ? []
      : read()
          .toString('latin1')
          .split(/(?<=\n)/)
    if (lines.length < 5000) continue
    files.set(project, logFile(`${project}.log`, [Buffer.from(lines.slice(-5000).join(''), 'latin1')]))
  }
  return [...files.values()]
}

const against =
  (file, ...args) =>
  () =>
    timed(file, ...args)
const large = await compare(11, () => digestOf(joined), against('bash', '-c', GREP, joined))
const medium = []
for (const file of mediumLogs()) {
  medium.push(await compare(5, () => digestOf(file), against(process.execPath, '-e', '0')))
}
medium.sort((a, b) => a.ratio - b.ratio)
const action = await compare(11, actionRun, against('bash', '-c', `(${SHORT_COMMAND}); true`))
console.table({
  'all logs joined, against grep': large,
  [`5,000 lines, against node -e 0: median of ${medium.length} logs`]: medium[medium.length >> 1],
  'the slowest of those': medium.at(-1),
  'the Action, against the bare command': { seconds: action.seconds, baseline: action.baseline },
})

// Letters as well as digits vary, so that no two errors fold or group.
const nameOf = (number) => [...String(number)].map((digit) => 'ghjkmnprst'[digit]).join('')
const error = (number) => `src/${nameOf(number % 997)}.c:${number}:1: error: unknown type ${nameOf(number)}\n`
const thousandErrors = (block) => [...repeated(1000, (index) => error(block * 1000 + index + 1))].join('')
const tenTimes = path.join(scratch, 'ten.log')
timed('bash', '-c', 'for _ in {1..10}; do cat "$0"; done > "$1"', joined, tenTimes)
const peaks = [footprint('all logs joined', joined), footprint('ten times that', tenTimes)]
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
