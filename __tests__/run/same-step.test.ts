// Each script runs plainly, with two pipes as on the runner, then through the built Action and `logwich run`.
// All must agree in exit code and in the lines printed. The runner ignores SIGPIPE; a terminal, and so the CLI, does not.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { logwich, scratch } from '../support/cli.js'
import { asOnMacOS, startLocalStep } from '../support/local-step.js'

const BASH = ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail']
const FILES = {
  'big.txt': Array.from({ length: 20_000 }, (_, i) => `line ${i} ${'x'.repeat(50)}\n`).join(''),
  'lint.js': `console.error('a warning'); process.stdout.write(require('fs').readFileSync('big.txt'))`,
  'server.js': `console.error('listening'); console.log('ready'); setTimeout(() => {}, 60_000)`,
  'report.py': `import sys
for i in range(5000):
    print('row', i, 'y' * 37)
    if i % 100 == 0: print('logged', i, file=sys.stderr)
sys.exit(4)`,
}

/**
 * `macOS`: also run on the path that the Action takes there. `slow`: the step's output is read late.
 * `inTerminal`: the exit code without the runner, if the script can tell the two apart.
 */
const SCRIPTS = [
  { name: 'Node piped to tee', run: 'node lint.js | tee lint.log', code: 0, macOS: true },
  { name: 'Node piped to grep, read slowly', run: 'node lint.js | grep -v 7', code: 0, slow: true },
  {
    name: 'a Node server in the background',
    run: `node server.js > server.log & until [ -s server.log ]; do sleep 0.02; done
          cat big.txt; kill $!`,
    code: 0,
    macOS: true,
  },
  {
    name: 'megabytes on both outputs at once, read slowly',
    run: 'cat big.txt big.txt big.txt >&2 & for i in 1 2 3; do tr x z < big.txt; done; wait',
    code: 0,
    slow: true,
    macOS: true,
  },
  { name: 'Python with a buffered output', needs: 'python3', run: 'python3 report.py', code: 4 },
  {
    name: 'Python in the background and in a pipeline',
    needs: 'python3',
    run: 'python3 report.py > rows.txt & python3 report.py 2> /dev/null | sort -r || wait $!',
    code: 4,
  },
  {
    name: 'a reader that stops early',
    run: 'cat big.txt | head -n 1',
    code: 1,
    inTerminal: 141,
    macOS: true,
  },
  {
    name: 'unfinished lines and progress frames',
    run: `printf 'testing... '; echo ::notice::whole >&2; printf '1%%\\r2%%\\r' >&2; echo ok; printf end; printf last >&2`,
    code: 0,
    macOS: true,
  },
  {
    name: 'output that comes after the end',
    run: 'exec > >(sleep 0.2; tee copy.log); cat big.txt; (sleep 0.3; echo late >&2) & exit 2',
    code: 2,
  },
  {
    name: 'outputs opened by name, and no input',
    run: 'echo a > /dev/stderr; cat; echo b | tee /dev/stdout; [ -p /dev/stdout ]; [ ! /dev/stdout -ef /dev/stderr ]',
    code: 0,
  },
  { name: 'outputs closed early', run: 'echo a; exec >&- 2>&-; sleep 0.1; exit 5', code: 5 },
  { name: 'SIGTERM', run: 'echo a; kill $$', code: 143, macOS: true },
  { name: 'a real-time signal', run: 'echo a; kill -34 $$', code: 162 },
  {
    name: 'trapped signals',
    run: 'trap "echo caught" INT HUP; kill -INT $$; kill -HUP $$; trap -p',
    code: 0,
    inTerminal: 0,
  },
  {
    name: 'SIGTERM to every process named node between the script and the test',
    run: `for ((pid = PPID; pid != TEST_PID && pid > 1; pid = $(ps -o ppid= -p $pid))); do
            if [ "$(ps -o comm= -p $pid)" = node ]; then kill $pid; fi
          done
          sleep 0.1; echo survived`,
    code: 0,
  },
  {
    name: 'a TMPDIR that is yet to be made',
    run: 'mkdir "$TMPDIR"; echo a > /dev/stderr; rmdir "$TMPDIR"',
    env: (folder) => ({ TMPDIR: path.join(folder, 'later') }),
    code: 0,
  },
  {
    name: 'its folders emptied',
    run: 'echo a; sleep 0.1; rm -rf "${TMPDIR:?}"/* "${HOME:?}"/.cache "$PWD"; echo b',
    env: () => ({ TMPDIR: scratch(), HOME: scratch() }),
    code: 0,
  },
  {
    name: 'odd variables',
    run: 'printenv my-name EMPTY NODE_OPTIONS NODE_EXTRA_CA_CERTS',
    env: () => ({
      'my-name': 'a "b" 世',
      EMPTY: '',
      NODE_OPTIONS: '--max-old-space-size=512',
      NODE_EXTRA_CA_CERTS: '/dev/null',
    }),
    code: 0,
  },
]

function prepare({ run, env }) {
  const cwd = scratch(FILES)
  const script = path.join(scratch({ 'script.sh': run }), 'script.sh')
  return { cwd, script, env: { PATH: process.env.PATH, TEST_PID: String(process.pid), ...env?.(cwd) } }
}

async function plainly(row, setUp) {
  const { cwd, script, env } = prepare(row)
  // Node's own pipes are sockets, so a shell makes real ones. Its own notices, such as "Terminated", are dropped.
  const twoPipes = `exec 3> >(exec cat) 4> >(exec cat >&2) 2> /dev/null; "$@" >&3 2>&4 3>&- 4>&-; exit $?`
  const child = spawn('bash', ['-c', setUp + twoPipes, '-', ...BASH, script], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const read = async (stream) => (await stream.setEncoding('utf8').toArray()).join('')
  const [[code], ...streams] = await Promise.all([
    once(child, 'close'),
    read(child.stdout),
    read(child.stderr),
  ])
  return { code, streams: streams.map(linesOf) }
}

async function inAction(row, extraEnv = {}) {
  const { cwd, env } = prepare(row)
  const inputs = { run: row.run, shell: 'bash', annotations: false }
  const { child, done } = startLocalStep(inputs, { workspace: cwd, env: { ...env, ...extraEnv } })
  if (row.slow)
    child.stdout.once('data', () => void sleep(300, child.stdout.pause()).then((out) => out.resume()))
  const { code, stdout, outputs } = await done
  const log = fs.readFileSync(outputs['log-file'], 'utf8')
  expect(stdout.startsWith(log)).toBe(true)
  return { code, lines: linesOf(log) }
}

async function inCli(row) {
  const { cwd, script, env } = prepare(row)
  const { code, stdout } = await logwich(['run', '--format', 'json', '--', ...BASH, script], { cwd, env })
  return { code, lines: linesOf(fs.readFileSync(JSON.parse(stdout).sources[0].file, 'utf8')) }
}

/** As the runner cuts them. */
function linesOf(text) {
  return text === '' ? [] : text.replace(/(\r\n|\r|\n)$/, '').split(/\r\n|\r|\n/)
}

/** The first line that is not the next of either stream, then the first that each stream has left over. */
function differences(lines, streams) {
  const next = [0, 0]
  const stray = lines.find((line) => {
    const stream = [0, 1].find((index) => streams[index][next[index]] === line)
    if (stream !== undefined) next[stream]++
    return stream === undefined
  })
  return [stray, streams[0][next[0]], streams[1][next[1]]].filter((line) => line !== undefined)
}

for (const row of SCRIPTS) {
  const canRun = process.platform === 'linux' && !(row.needs && spawnSync(row.needs, ['--version']).error)
  ;(canRun ? test.concurrent : test.skip)(row.name, async () => {
    const onRunner = await plainly(row, "trap '' PIPE; ")
    const inTerminal = 'inTerminal' in row ? await plainly(row, '') : onRunner
    expect([onRunner.code, inTerminal.code]).toEqual([row.code, row.inTerminal ?? row.code])
    expect(onRunner.streams.flat()).not.toEqual([])
    const ways = {
      action: inAction,
      cli: inCli,
      ...(row.macOS && { macOS: () => inAction(row, asOnMacOS()) }),
    }
    for (const [way, run] of Object.entries(ways)) {
      const plain = way === 'cli' ? inTerminal : onRunner
      const { code, lines } = await run(row)
      expect([way, code, differences(lines, plain.streams)]).toEqual([way, plain.code, []])
    }
  })
}
