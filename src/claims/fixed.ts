/**
 * "Fixed" and "new" are one claim, made in two directions: a failure of one run is absent from another run, and
 * that run would have shown it. Any of these proves it:
 *
 * - The run printed the test as passed.
 * - It was the failure's own `reproduce` command, and passed a test.
 * - It ran all the tests of the test's file.
 * - It was the same command in the same folder, and passed or ran everything.
 */
import { isSameCommand, lineKey } from './fixed/command-id.js'
import { indexOf } from './fixed/failure-index.js'
import { lacking, type Proof, proven } from './proof.js'
import {
  checkedEverything,
  gapInCounts,
  hasAllFailures,
  ranEveryTest,
  skippedOrLost,
} from './fixed/ran-everything.js'
import { isWholeFile, type Question } from './fixed/run-record.js'

export function proveAbsent(question: Question): Proof {
  const { item, failedIn, run } = question
  if (!isInReach(question)) return lacking('The run was in another folder.')
  const byName = item.test === null ? undefined : sighting(question)
  if (byName) return byName
  if (run.outcome === 'timed-out' || run.outcome === 'cancelled') return lacking('The run was stopped.')
  if (!run.isReadWhole) return lacking("Not all of the run's failures were read.")
  if (hasFailedParent(question)) return lacking('The test that starts it failed in the run.')

  if (isOwnCommand(question)) {
    if (run.outcome === 'success' && hasRunSomething(question))
      return proven('The run was its `reproduce` command, which passed.')
    if (item.test === null) return checkedEverything(question)
  }
  const isSame = isSameCommand(run.command, failedIn.command)
  if (hasRunItsGroup(question, isSame))
    return proven('The run went through all the tests of its file or package.')
  if (!run.command || !failedIn.command)
    return lacking('It was not seen to pass, and the command of one of the logs is not known.')
  if (!isSame) return lacking('It was not seen to pass, and the command or its folder differs.')
  const gap = item.test === null ? undefined : gapInCounts(question)
  if (gap) return lacking(gap)
  if (run.outcome === 'success') return proven('The same command passed.')
  return (item.test !== null && ranEveryTest(question)) || checkedEverything(question)
}

/** Two packages of a repository may each have a `test/index.test.js` with the same names in it. */
function isInReach({ item, failedIn, run: { command } }: Question): boolean {
  if (!command || command.folder === failedIn.command?.folder || command.inCheckout === '') return true
  if (command.inCheckout === null) return !failedIn.command
  return item.file?.startsWith(`${command.inCheckout}/`) ?? false
}

/** What the run's list of tests says of this one. Undefined if it settles nothing. */
function sighting({ claim, item, failedIn, run }: Question): Proof | undefined {
  const passes = run.passes[item.key]
  if (passes === 0) return lacking('The run skipped it, or it did not pass there.')
  if ((passes ?? 0) > (failedIn.namesakes[item.key] ?? 0)) return proven('It was seen to pass.')
  const isMissed = claim === 'fixed' && item.isListed && run.listsPasses
  return isMissed ? lacking('The run lists the tests that passed, and it is not among them.') : undefined
}

/** Go's `TestCart/empty` and node:test's `cart › empty` run only if their parent gets that far. */
function hasFailedParent({ item: { test: own }, run }: Question): boolean {
  const ends = [...(own ?? '').matchAll(/\/| › /g)]
  return ends.some(({ index }) => indexOf(run).tests.has(own!.slice(0, index)))
}

/** A command that names no more than a test's file or class may pass without it. */
function isOwnCommand({ item: { reproduce, test }, run }: Question): boolean {
  if (reproduce === null || run.command?.line !== lineKey(reproduce)) return false
  return reproduce.includes(test?.match(/\w+/g)?.at(-1) ?? '')
}

/** A runner exits with 0 if its filter matches no test, and a linter if it has only warnings. */
function hasRunSomething({ item, run }: Question): boolean {
  if (item.test === null) return !run.hasProblems
  // Go has no totals. Its `ok` comes with a remark if no test matched.
  return item.tool === 'go test' ? `${item.group}` in run.groups : (run.totals?.passed ?? 0) > 0
}

function hasRunItsGroup({ claim, item, failedIn, run }: Question, isSame: boolean): boolean {
  const { group } = item
  if (group === null || !(group in run.groups) || indexOf(run).keys.has(group)) return false
  // jest counts only the whole run, and so does `pytest -v`.
  const isByGroup = run.groups[group] && (failedIn.groups[group] || isWholeFile(item))
  const [counts, before] = [run, failedIn].map(({ groups, totals }) => (isByGroup ? groups[group] : totals))
  if (item.tool === 'go test') {
    // Go counts nothing, so only its command shows that `-run` or `-failfast` left no test out.
    const hasPassed = !indexOf(run).groups.has(group)
    return (isSame && hasPassed) || (run.command?.isGoTest === true && run.command.isUnfiltered)
  }
  if (!counts) return false
  if (isWholeFile(item)) return counts.passed + counts.failed > 0
  // Without its command, a log shows that no filter picked the tests only by having several files and no skip.
  const isUnfiltered = run.command?.isUnfiltered ?? (counts.skipped === 0 && indexOf(run).hasSeveralGroups)
  return (
    (isSame || isUnfiltered) &&
    (run.outcome === 'success' || (run.reachedEnd === true && hasAllFailures(run))) &&
    !!before &&
    skippedOrLost(counts, before, isSame && claim === 'new') === undefined
  )
}
