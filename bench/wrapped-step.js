// Times a step with 100 MB of output, plain and wrapped, on the tests' stand-in for the runner:
// node bench/wrapped-step.js CORPUS_FOLDER
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { runAction } from '../__tests__/support/action.js'
import { startGitHub } from '../__tests__/support/github/index.js'
import { Runner } from '../__tests__/support/runner.js'
import { labelledLogs, median, rounded } from './corpus.js'

const [corpus] = process.argv.slice(2)
if (!corpus) {
  console.error('Usage: node bench/wrapped-step.js CORPUS_FOLDER')
  process.exit(2)
}
const BYTES = 100e6
const ROUNDS = 3
const SECRET = 'mango otter'

const github = await startGitHub()
const workspace = github.temporaryFolder()
const logs = labelledLogs(path.join(corpus, 'logchunks')).map(({ read }) => read())
fs.writeFileSync(path.join(workspace, 'output'), Buffer.concat([...logs, ...logs], BYTES))
// A value that only the runner knows, in the last line, forces a second reading.
fs.writeFileSync(path.join(workspace, 'last'), `\nError: ${SECRET}\n`)
// Not `maxRSS`, which starts from that of the parent process.
const printPeak = path.join(workspace, 'peak.cjs')
fs.writeFileSync(
  printPeak,
  `process.on('exit', () => console.error(/VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status'))[1]))`,
)
const run = 'cat output last; exit 1'

async function plain(runner) {
  const child = spawn('bash', ['-c', run], { cwd: workspace })
  child.stdout.on('data', (chunk) => runner.read(chunk))
  await once(child, 'close')
}

async function wrapped(runner, env) {
  const step = await runAction(github, {
    runner,
    workspace,
    inputs: { run },
    env: { ...env, NODE_OPTIONS: `--require ${printPeak}` },
  })
  const way = /^logwich: masking (follows|is strict)/m.exec(step.stdout)?.[1]
  return { way, peakMB: Math.round((Number(step.stderr) * 1024) / 1e6) }
}

const STEPS = {
  plain: [plain, true],
  'the secret is in a variable': [(runner) => wrapped(runner, { TARGET: SECRET }), true],
  'it turns up in the last line': [wrapped, true],
  'no copy': [wrapped, false],
}
const results = Object.fromEntries(Object.keys(STEPS).map((name) => [name, []]))
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, [step, hasCopy]] of Object.entries(STEPS)) {
    const runner = new Runner(github.temporaryFolder(), { secrets: [SECRET], hasCopy })
    const start = performance.now()
    const result = await step(runner)
    results[name].push({ ...result, seconds: (performance.now() - start) / 1000 })
  }
}
await github.close()

const secondsOf = (name) => median(results[name].map(({ seconds }) => seconds))
console.table(
  Object.entries(results).map(([name, [first]]) => ({
    name,
    ...first,
    seconds: rounded(secondsOf(name), 1),
    ratio: rounded(secondsOf(name) / secondsOf('plain'), 1),
  })),
)
