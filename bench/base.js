// How often "already on the base" is said wrongly, and how often it is said where it should be.
// docs/benchmarks.md has the method. With --cases, it lists each miss.
import { failingOtherwise, plainLog, sameFailureAgain } from '../__tests__/support/changed-logs.js'
import { comparingLogs } from '../__tests__/support/compare-logs.js'
import { fixtures, runsOfTools } from '../__tests__/support/fixtures.js'
import { labelledLogs, rounded, STEPS } from './corpus.js'

const { analyse, compare } = await comparingLogs('../../build/js')
const rows = {}

async function count(row, name, base, log, isSameFailure) {
  const { isExcused, reason } = await compare(base, await analyse(log))
  const { logs = 0, excused = 0 } = rows[row] ?? {}
  rows[row] = {
    logs: logs + 1,
    excused: excused + isExcused,
    share: rounded((excused + isExcused) / (logs + 1)),
  }
  if (isExcused !== isSameFailure && process.argv.includes('--cases')) console.log(row, name, reason)
}

const logs = [
  ...fixtures.filter(({ run }) => run.exitCode !== null),
  ...labelledLogs(STEPS).map(({ id, read, isHeldBack }) => ({ name: id, log: String(read()), isHeldBack })),
]
for (const { name, log: saved, isHeldBack } of logs) {
  const log = plainLog(saved)
  const base = await analyse(log)
  const { failures } = base
  if (!failures.every(({ confidence }) => confidence === 'reported')) {
    await count('no report by a tool', name, base, log, false)
    continue
  }
  for (const [kind, others] of Object.entries(failingOtherwise(log, failures[0])))
    for (const other of others) await count(`another ${kind}`, name, base, other, false)
  for (const [kind, again] of Object.entries(sameFailureAgain(log, failures))) {
    const row = kind === 'all' ? `all that varies${isHeldBack ? ', held back' : ''}` : `other ${kind}`
    await count(row, name, base, again, true)
  }
}
for (const { name, base, again, pull, value } of runsOfTools) {
  const analysed = await analyse(base)
  await count('a real tool, run again', name, analysed, again, true)
  await count('a real tool, after a harmless change', name, analysed, pull, true)
  await count('a real tool, with another value', name, analysed, value, false)
}
console.table(Object.fromEntries(Object.entries(rows).sort()))
