// Looks for super-linear time in cleaning, redacting, choosing and compacting: one long line of a repeated piece.
// Usage: node bench/fuzz-lines.js   Exits 1 if it finds any. Needs a built dist/.
import os from 'node:os'
import { compact, digest } from '../dist/lib/index.js'

const LENGTH = 50_000
const GROWTH = 4
// Linear work grows 4 times and quadratic work 16 times.
const SUSPICIOUS = 9
const NOTICEABLE_MS = 100
/** Keeps the input from being taken for binary. */
const PLAIN_START = 'Error: first\n'.repeat(700)

/** The starts of what some pattern looks for, so that it runs and never finds its end. */
const OPENERS = [
  ...['\x1b[', '\x1b]', '^[[', '\x1b[31m', '\r', '\t', '\0', '\ufeff', '2026-01-01T00:00:00.0000000Z '],
  ...['ghp_', 'eyJ', 'eyJaaaaaaaaa.', 'sk-', 'SG.', 'AKIA', 'xoxb-', '://', '://a:', '@', '?sig=', 'bearer '],
  ...['curl -u ', 'echo a', 'cookie:a=b","', 'A_KEY', 'PASSWORD=&;', '<token>', 'config set ', 'a:@tcp'],
  ...['mysql ', 'mysql "', "mysql -p'", 'docker login ', 'sshpass -p ', 'machine a login ', '?key='],
  ...[
    'token=',
    'password: "',
    'authorization: ',
    '::add-mask::',
    '-----BEGIN ',
    '-----BEGIN PRIVATE KEY-----',
  ],
  ...[
    'error',
    'Error: ',
    'at ',
    '0 failed ',
    'a.b:',
    '/home/runner/work/',
    '" exited with ',
    '$ ',
    '0x',
    '"',
    "'",
  ],
]
const FILLERS = ['', ' ', 'a', 'A', '1', '-', '.', '/', 'a1-', ':']

const options = { exitCode: 1, cwd: os.tmpdir(), env: {}, redact: ['aaaaaaab'] }
const WORK = {
  digest: (text) => digest(text, options),
  compact: (text) => compact(text, { env: {}, near: true }),
}

async function cpuMs(work, text) {
  const start = process.cpuUsage()
  await work(`${PLAIN_START}${text} error token=\n`)
  return process.cpuUsage(start).user / 1000
}

const lines = OPENERS.flatMap((opener) =>
  FILLERS.flatMap((filler) => [['', opener + filler], ...(filler ? [[opener, filler]] : [])]),
)
let slow = 0
for (const [start, piece] of lines) {
  for (const [name, work] of Object.entries(WORK)) {
    const timed = (length) => cpuMs(work, start + piece.repeat(length / piece.length))
    const long = await timed(LENGTH * GROWTH)
    if (long < NOTICEABLE_MS) continue
    const [short, again] = [await timed(LENGTH), await timed(LENGTH * GROWTH)]
    if (Math.min(long, again) < Math.max(NOTICEABLE_MS, short * SUSPICIOUS)) continue
    slow++
    console.log(
      `${name}: ${short.toFixed(0)} ms, then ${again.toFixed(0)} ms: ${JSON.stringify({ start, piece })}`,
    )
  }
}
console.log(`${lines.length} lines, ${slow} super-linear`)
process.exitCode = slow > 0 ? 1 : 0
