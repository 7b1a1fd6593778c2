/** Sorts the failures of a run and of its baseline into remaining, new, not run and fixed. */
import type { Progress, ProgressItem } from '../../report/report.js'
import { isSameCommand } from './command-id.js'
import { indexOf } from './failure-index.js'
import { proveAbsent } from '../fixed.js'
import { type ExplainedProof, lacking, type Proof, subjectOf } from '../proof.js'
import { isInPackage, type Item, type RunRecord } from './run-record.js'
import type { Question } from './question.js'
import type { TestSources } from './test-sources.js'

/** A baseline, and the baselines before it. With it, a failure that one run leaves out is known to the next. */
export interface History {
  /** The failures that were not shown to be fixed. */
  open: Item[]
  /** From the oldest. */
  runs: RunRecord[]
}

export interface Comparison {
  progress: Progress
  proofs: Record<Question['claim'], ExplainedProof[]>
  /** For the run that takes this one as its baseline. */
  history: History
}

/** What makes two items the same, the strictest first. */
const IDENTITIES: ((item: Item) => unknown)[] = [
  ({ key, file, line }) => [key, file, line],
  ({ key, file }) => [key, file],
  ({ key }) => key,
  // A runner that is started in another folder gives the test's file another path.
  ({ test, fingerprint, file }) => [test ?? fingerprint, file],
]
const MAX_RUNS = 8
/** A history is stored with each log, so a run's longer list of tests is left out of it. */
const MAX_KEPT_NAMES = 5000
const NOT_KEPT = lacking('The run in which it failed is too many runs back.')

/** The failures of several logs, such as a matrix's, each once. */
export function historyOf(runs: RunRecord[]): History {
  const open = runs.reduce((all: Item[], { failures }) => [...all, ...unpaired(all, failures).added], [])
  return { open, runs }
}

/** `runs` has one entry for each log of the report. */
export function compare(earlier: History, runs: RunRecord[], sources: TestSources): Comparison {
  const current = historyOf(runs).open
  const { gone, added } = unpaired(earlier.open, current)

  const proveFixed = (item: Item): Proof =>
    bestOf(runs, (run) => {
      const failedIn = runToCompareWith(having(item, earlier.runs), run)
      return failedIn ? proveAbsent({ claim: 'fixed', item, failedIn, run, sources }) : NOT_KEPT
    })
  // Where no run gives a proof, it is most telling what the same command lacks.
  const isRepeated = ({ command }: RunRecord): number => Number(isSameCommand(command, runs[0]!.command))
  const earlierRuns = earlier.runs.toSorted((a, b) => isRepeated(a) - isRepeated(b))
  const proveNew = (item: Item): Proof =>
    bestOf(earlierRuns, (run) =>
      proveAbsent({ claim: 'new', item, failedIn: having(item, runs)[0]!, run, sources }),
    )
  const fixed = new Map([...gone].map((item) => [item, proveFixed(item)]))
  const isNew = new Map([...added].map((item) => [item, proveNew(item)]))

  const notRun = [...gone].filter((item) => !fixed.get(item)!.holds)
  // What a command that has now passed did not run has been deleted or skipped, and will not run next time either.
  // A failure that no tool reported, such as a bare exit code, gives way to the command's next one.
  const isObsolete = (item: Item): boolean =>
    runs.some(
      ({ command, outcome }) =>
        (outcome === 'success' || !item.isCertain) &&
        having(item, earlier.runs).some((run) => isSameCommand(run.command, command)),
    )
  const open = [...current, ...notRun.filter((item) => !isObsolete(item))]
  return {
    progress: {
      fixed: [...gone].filter((item) => fixed.get(item)!.holds).map(shown),
      remaining: current
        .filter((item) => !isNew.get(item)?.holds)
        .map((item) => ({ ...shown(item), ...(added.has(item) && { mayBeNew: true }) })),
      new: current.filter((item) => isNew.get(item)?.holds).map(shown),
      unchecked: notRun.map(shown),
    },
    proofs: { fixed: explained(fixed), new: explained(isNew) },
    history: { open, runs: runsToKeep([...earlier.runs, ...runs]) },
  }
}

function having(item: Item, runs: RunRecord[]): RunRecord[] {
  return runs.filter((run) =>
    indexOf(run)
      .keys.get(item.key)
      ?.some((other) => !areInTwoPackages(item, other)),
  )
}

/** The items of each list that the other lacks. */
function unpaired(before: Item[], after: Item[]): { gone: Set<Item>; added: Set<Item> } {
  const [gone, added] = [new Set(before), new Set(after)]
  for (const identityOf of IDENTITIES) {
    const keyOf = (item: Item): string => JSON.stringify(identityOf(item))
    const byKey = new Map<string, Item[]>()
    for (const old of gone) byKey.set(keyOf(old), [...(byKey.get(keyOf(old)) ?? []), old])
    for (const item of added) {
      const old = byKey.get(keyOf(item))?.find((old) => gone.has(old) && !areInTwoPackages(old, item))
      if (old && gone.delete(old)) added.delete(item)
    }
  }
  // A test report names the test of a failure that the log alone leaves unnamed.
  const placeOf = ({ fingerprint, file, line }: Item): string => JSON.stringify([fingerprint, file, line])
  for (const [unnamed, named] of [
    [gone, added],
    [added, gone],
  ] as const) {
    const byPlace = new Map(
      [...named].filter(({ test }) => test !== null).map((item) => [placeOf(item), item]),
    )
    for (const item of [...unnamed].filter(({ test }) => test === null))
      if (named.delete(byPlace.get(placeOf(item))!)) unnamed.delete(item)
  }
  return { gone, added }
}

function areInTwoPackages(a: Item, b: Item): boolean {
  return a.file !== b.file && isInPackage(a) && isInPackage(b)
}

/** A proof that holds, or else what the last run lacks. */
function bestOf(runs: RunRecord[], prove: (run: RunRecord) => Proof): Proof {
  const proofs = runs.map(prove)
  return proofs.findLast(({ holds }) => holds) ?? proofs.at(-1)!
}

/** Of the runs with a failure, the one to measure `run` by: the latest of its command, or else the one with most tests. */
function runToCompareWith(failedIn: RunRecord[], run: RunRecord): RunRecord | undefined {
  const sizeOf = ({ totals }: RunRecord): number => (totals ? totals.passed + totals.failed : 0)
  return (
    failedIn.findLast(({ command }) => isSameCommand(command, run.command)) ??
    failedIn.toSorted((a, b) => sizeOf(a) - sizeOf(b)).at(-1)
  )
}

/** The runs with the fewest failures go first, since a full run has many and a `reproduce` command at most one. */
export function runsToKeep(runs: RunRecord[]): RunRecord[] {
  const older = runs.slice(0, -1).toSorted((a, b) => a.failures.length - b.failures.length)
  const dropped = older.slice(0, Math.max(0, runs.length - MAX_RUNS))
  return runs
    .filter((run) => !dropped.includes(run))
    .map((run) => (Object.keys(run.passes).length > MAX_KEPT_NAMES ? { ...run, passes: {} } : run))
}

function shown({ file, line, type, message, test }: Item): ProgressItem {
  return { file, line, type, message, test }
}

function explained(proofs: Map<Item, Proof>): ExplainedProof[] {
  return [...proofs].map(([item, proof]) => ({
    subject: subjectOf({ ...item, tests: item.test === null ? [] : [item.test] }),
    proof,
  }))
}
