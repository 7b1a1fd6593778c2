/**
 * "Fixed" and "new" are one claim, made in two directions: a failure of one run is absent from another run, and
 * that run would have shown it. Any of these proves it:
 *
 * - The run printed the test as passed.
 * - It was the failure's own `reproduce` command, and passed a test.
 * - It ran all the tests of the test's file.
 * - It was the same command in the same folder, and passed or ran everything.
 */
import type { TestCounts } from '../report/test-results.js'
import { isSameCommand, lineKey } from './command-id.js'
import { lacking, type Proof, proven } from './proof.js'
import { checkedEverything, hasAllFailures, ranEveryTest, skippedOrLost } from './ran-everything.js'
import { isWholeFile, type Question, type RunRecord } from './run-record.js'

export function proveAbsent(question: Question): Proof {
  const { item, failedIn, run } = question
  if (!isInReach(question)) return lacking('The run was in another folder.')
  const byName = item.test === null ? undefined : sighting(question)
  if (byName) return byName
  if (run.outcome === 'timed-out' || run.outcome === 'cancelled') return lacking('The run was stopped.')
  if (!run.isReadWhole) return lacking("Not all of the run's failures were read.")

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
  const gap = item.test === null ? undefined : skippedOrLost(question, run.totals, failedIn.totals)
  if (gap) return lacking(gap)
  if (run.outcome === 'success') {
    const isPackageGone = item.tool === 'go test' && item.group !== null && !(item.group in run.groups)
    return isPackageGone ? lacking('No test of its package ran.') : proven('The same command passed.')
  }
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

/** A command that names no more than a test's file or class may pass without it. */
function isOwnCommand({ item: { reproduce, test }, run }: Question): boolean {
  if (reproduce === null || run.command?.line !== lineKey(reproduce)) return false
  return reproduce.includes(test?.match(/\w+/g)?.at(-1) ?? '')
}

/** A runner exits with 0 if its filter matches no test, and a linter if it has only warnings. */
function hasRunSomething({ item, run }: Question): boolean {
  if (item.test === null) return !run.hasProblems
  return run.totals ? run.totals.passed > 0 : item.group !== null && item.group in run.groups
}

function hasRunItsGroup(question: Question, isSame: boolean): boolean {
  const { item, failedIn, run } = question
  const { group } = item
  if (group === null || !(group in run.groups) || run.failures.some(({ key }) => key === group)) return false
  const countsIn = ({ groups, totals }: RunRecord): TestCounts | null =>
    (run.groups[group] ? groups[group] : totals) ?? null
  const counts = countsIn(run)
  if (isWholeFile(item)) return counts !== null && counts.passed + counts.failed > 0
  // Go counts nothing, but says `ok` only of a package that has run to its end.
  if (counts === null) return isSame || (run.command?.isGoTest === true && run.command.isUnfiltered)
  // Without its command, a log shows that no filter picked the tests only by having several files and no skip.
  const isUnfiltered =
    run.command?.isUnfiltered ?? (counts.skipped === 0 && Object.keys(run.groups).length > 1)
  const before = countsIn(failedIn) ?? (question.claim === 'new' ? { ...counts, skipped: 0 } : null)
  return (
    (isSame || isUnfiltered) &&
    (run.outcome === 'success' || (run.reachedEnd === true && hasAllFailures(run))) &&
    before !== null &&
    skippedOrLost(question, counts, before) === undefined
  )
}
