// Peak memory and processor time of the built CLI on inputs at its limits. docs/benchmarks.md has the method.
// Usage: node bench/limits.js [PART_OF_A_CASE_NAME] [ANOTHER_BUILD_OF_THE_CLI]
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const [only = '', cli = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))] =
  process.argv.slice(2)
const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))'
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'logwich-bench-'))
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))

/** Writes `item(0)`, `item(1)` and so on, until the file has about this size. */
function write(megabytes, item, [open, between, close] = ['', '\n', '\n']) {
  const file = path.join(scratch, 'input')
  fs.writeFileSync(file, open + item(0))
  for (let count = 1; fs.statSync(file).size < megabytes * 1e6; count += 200) {
    fs.appendFileSync(file, Array.from({ length: 200 }, (_, index) => between + item(count + index)).join(''))
  }
  fs.appendFileSync(file, close)
  return file
}

const event = (n) =>
  JSON.stringify({
    id: n,
    level: n % 997 === 0 ? 'error' : 'info',
    time: new Date(1.7e12 + n * 1000).toISOString(),
    message: `GET /orders/${n} took ${n % 89} ms`,
    user: { id: n % 1000, roles: ['buyer', 'member'] },
  })
const ARRAY = ['[', ',', ']']
const JSON_SHAPES = {
  rows: [event, ['{"items":[', ',', ']}']],
  'JSON Lines': [event],
  'indented, not ASCII': [(n) => JSON.stringify({ ...JSON.parse(event(n)), city: '東京' }, null, 2), ARRAY],
  'one large map': [(n) => `"package-${n}":{"version":"1.${n}.0","os":["linux"]}`, ['{', ',', '}']],
  coordinates: [(n) => `[${(n / 7).toFixed(9)},${(n / 13).toFixed(9)}]`, ARRAY],
}

/** Git lists what its index holds, so the files need not exist. */
function checkoutOf(count, pathOf) {
  const git = (args, input) => execFileSync('git', args, { cwd: scratch, input, encoding: 'utf8' })
  fs.rmSync(path.join(scratch, '.git'), { recursive: true, force: true })
  git(['init', '-q'])
  const blob = git(['hash-object', '-w', '--stdin'], '').trim()
  const paths = Array.from({ length: count }, (_, n) => pathOf(n)).sort()
  git(['update-index', '--index-info'], paths.map((file) => `100644 ${blob}\t${file}\n`).join(''))
  return write(0.02, (n) => `/build/${pathOf(n * 100)}:1:1: error: unknown type name 'type${n}'`)
}

const million = () => write(50, (n) => `compiling module ${n} of the project, please wait`)
const stuck = () => write(0.001, () => 'word '.repeat(14))
const SLOW = '^(?<message>(\\w+\\s?)+): failed$'
const cases = {
  'an empty log': () => [write(0, () => '')],
  'checkout of 400,000 files': () => [
    checkoutOf(4e5, (n) => `third_party/part${n % 900}/src/main/module${n % 37}/source_file_${n}.c`),
  ],
  'checkout of 400,000 files of one name': () => [checkoutOf(4e5, (n) => `packages/package${n}/src/index.c`)],
  'regex: none, a million lines': () => [million()],
  'regex: --pattern, a million lines': () => [million(), '--pattern', '^LINT (?<file>\\S+) (?<message>.+)'],
  'regex: --grep, a million lines': () => ['show', million(), '--grep', 'ECONN\\w+'],
  'regex: --pattern that backtracks': () => [stuck(), '--pattern', SLOW],
  'regex: --grep that backtracks': () => ['show', stuck(), '--grep', SLOW],
}
for (const megabytes of [10, 33]) {
  const compact =
    (shape, ...flags) =>
    () => ['compact', write(megabytes, ...JSON_SHAPES[shape]), ...flags]
  for (const shape of Object.keys(JSON_SHAPES)) cases[`compact ${megabytes} MB: ${shape}`] = compact(shape)
  cases[`compact ${megabytes} MB: rows, --sort`] = compact(
    'rows',
    '--sort',
    'severity',
    '--max-tokens',
    '500',
  )
  cases[`compact ${megabytes} MB: rows, --select`] = compact('rows', '--select', '$.items[*].message')
}

const results = {}
for (const [name, prepare] of Object.entries(cases).filter(([name]) => name.includes(only))) {
  const options = { cwd: scratch, encoding: 'utf8', env: { PATH: process.env.PATH } }
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', PRINT_USAGE, cli, ...prepare()],
    options,
  )
  if (status !== 0) throw new Error(`${name}: ${stderr}`)
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trimEnd().split('\n').at(-1))
  results[name] = {
    cpuSeconds: Math.round((userCPUTime + systemCPUTime) / 1e5) / 10,
    peakMB: Math.round((maxRSS * 1024) / 1e6),
  }
}
console.table(results)
