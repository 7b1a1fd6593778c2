// Fails if the built library does worse on bench/steps than bench/gate.json says. docs/benchmarks.md has the method.
// With --update, it records today's counts instead.
import fs from 'node:fs'
import { digest } from '../dist/lib/index.js'
import { firstFailLine, isLocated, namesCause } from './causes.js'
import { labelledLogs, STEPS } from './corpus.js'

const RECORD = new URL('gate.json', import.meta.url)
/** For these, more is worse. */
const MISTAKES = ['falseAlarms', 'wrongReruns']

const counts = { named: 0, located: 0, kept: 0, falseAlarms: 0, wrongReruns: 0 }
const reportOn = (log, exitCode) => digest(log, { exitCode, cwd: '/', env: {} })
for (const { read, readPassing, says, at, rerun } of labelledLogs(STEPS)) {
  const report = await reportOn(read(), 1)
  const passing = readPassing()
  counts.named += namesCause(firstFailLine(report), says)
  counts.located += at.some((place) => isLocated(report, place))
  counts.kept += namesCause(report.digest, says, Infinity)
  counts.wrongReruns += rerun === 'no' && report.advice === 'rerun'
  // Without an exit code, a log is judged on its text.
  if (passing) counts.falseAlarms += (await reportOn(passing, undefined)).failures.length > 0
}

if (process.argv.includes('--update')) fs.writeFileSync(RECORD, `${JSON.stringify(counts, null, 2)}\n`)
const recorded = JSON.parse(fs.readFileSync(RECORD, 'utf8'))
console.table({ recorded, now: counts })
const worse = Object.keys(counts).filter((name) =>
  MISTAKES.includes(name) ? counts[name] > recorded[name] : counts[name] < recorded[name],
)
if (worse.length > 0) {
  console.error(
    `Worse than recorded: ${worse.join(', ')}. To see each case: npm run bench:quality -- --cases`,
  )
  process.exitCode = 1
}
