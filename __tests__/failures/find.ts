import fs from 'node:fs'
import { FailureFinder } from '../../src/failures/finder.js'
import { compilePatterns } from '../../src/failures/patterns.js'
import { readLog } from '../../src/log/read.js'
import { failLine } from '../../src/report/text.js'

const FIXTURES = new URL('fixtures/', import.meta.url)

export const WORKSPACE = '/home/runner/work/app/app'

/** Finds the failures in a log, given as text or as lines. `lines` are their FAIL lines, less the siren. */
export async function find(log, options = {}) {
  const { files = [], cwd = '', exitCode = 1, patterns = [], onBlock = () => {} } = options
  const { outcome = exitCode === null ? 'unknown' : 'failure' } = options
  const text = typeof log === 'string' ? log : `${log.flat().join('\n')}\n`
  const { watcher } = await readLog(
    text,
    () => new FailureFinder({ patterns: compilePatterns(patterns), onBlock }),
    {},
  )
  const root = files.length > 0 ? '/checkouts/shop' : undefined
  const findings = watcher.findings({ outcome, exitCode }, { root, cwd, files: () => files })
  return { ...findings, lines: findings.failures.map((failure) => failLine(failure).replace('🚨 ', '')) }
}

export const linesOf = async (log, options = {}) => (await find(log, options)).lines

/** `NAME.log` is a tool's output. `NAME.txt` has the facts of that run, and the FAIL lines expected of it. */
export function fixture(name) {
  const rows = fs.readFileSync(new URL(`${name}.txt`, FIXTURES), 'utf8').split('\n')
  const values = (key) => rows.filter((row) => row.startsWith(key)).map((row) => row.slice(key.length))
  const exitCode = Number(values('exit: ')[0])
  return {
    name,
    log: fs.readFileSync(new URL(`${name}.log`, FIXTURES), 'utf8'),
    // A passing run is judged on its text.
    run: { files: values('file: '), cwd: values('cwd: ')[0] ?? '', exitCode: exitCode || null },
    totals: values('totals: ')[0] ?? null,
    lines: values('🚨 '),
  }
}

export const fixtures = fs
  .readdirSync(FIXTURES)
  .filter((file) => file.endsWith('.log'))
  .map((file) => fixture(file.slice(0, -'.log'.length)))

export const typeError = (file, line, message = "Cannot find name 'total'.") =>
  `${file}(${line},1): error TS2304: ${message}`

export const jestFailure = (title, message, ...frames) => [
  `  ● ${title}`,
  '',
  `    ${message}`,
  '',
  ...frames.map((frame) => `      at run (${frame}:3)`),
  '',
]

/** A step as the runner logs it. */
export const step = (script, output, exitCode = 0) => [
  `##[group]Run ${script[0]}`,
  ...script,
  'shell: /usr/bin/bash -e {0}',
  '##[endgroup]',
  ...output.flat(),
  ...(exitCode === 0 ? [] : [`##[error]Process completed with exit code ${exitCode}.`]),
]
