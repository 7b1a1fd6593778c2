// The real tool output in failures/fixtures, for the tests and for fitting the ranker.
import { createHash } from 'node:crypto'
import fs from 'node:fs'

const FIXTURES = new URL('../failures/fixtures/', import.meta.url)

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

/** Three passing logs to put before a fixture. They are chosen by its name, so a new fixture changes no other's. */
export function decoysFor({ name }) {
  const rank = (decoy) => createHash('md5').update(`${name} ${decoy.name}`).digest('hex')
  const ranked = fixtures.filter(({ run }) => run.exitCode === null).map((decoy) => [rank(decoy), decoy.log])
  return ranked
    .sort()
    .slice(0, 3)
    .map(([, log]) => log)
    .join('')
}

const RUNS = new URL('../claims/fixtures/runs/', import.meta.url)

/**
 * Real tools on one small project. `again` is a second run of `base`, in another folder and, where the tool can, in
 * another order. `pull` has a further passing test or line above the failures. `value` fails with another value, and
 * `assertion`, for test runners, at another assertion with the same words.
 */
export const runsOfTools = fs.readdirSync(RUNS).map((name) => {
  const read = (file) => [file.replace('.log', ''), fs.readFileSync(new URL(`${name}/${file}`, RUNS), 'utf8')]
  return { name, ...Object.fromEntries(fs.readdirSync(new URL(name, RUNS)).map(read)) }
})
