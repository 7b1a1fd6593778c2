/**
 * "Fixed" and "new" are one claim, made in two directions: a failure of one run is absent from another run, and
 * that run would have shown it. Any of these proves it:
 *
 * - The run printed the test as passed.
 * - It was the failure's own `reproduce` command, and passed a test.
 * - It ran all the tests of the test's file.
 * - It was the same command in the same folder, and passed or ran everything.
 *
 * The last three do not name the test, so for "fixed" its file must still have it, and not skip it.
 *
 * These cannot be seen, and count as fixed too:
 *
 * - A test that fails only on another system, such as CI's.
 * - A test that a helper skips, or any skipped outside a checkout, under Go without `-v` or a runner with no counts.
 * - One test or parameter replaced by another, if the counts stay the same and the file keeps the name or is unknown.
 * - The errors of a checker's call `c` in a script such as `a; b && c`, where `a` still fails and `b` now does too.
 */
import { type CommandId, fileKey, isSameCommand, lineKey } from './fixed/command-id.js'
import { indexOf } from './fixed/failure-index.js'
import { lacking, type Proof, proven } from './proof.js'
import {
  checkedEverything,
  gapInCounts,
  hasAllFailures,
  mayHaveBeenAdded,
  ranEveryTest,
  ranIn,
  skippedOrLost,
} from './fixed/ran-everything.js'
import { isWholeFile, type Item, type RunRecord } from './fixed/run-record.js'
import type { Question } from './fixed/question.js'

export function proveAbsent(question: Question): Proof {
  const { claim, item, failedIn, run, sources } = question
  const isTest = item.test !== null && !isWholeFile(item)
  const [isSame, isOwn] = [isSameCommand(run.command, failedIn.command), isOwnCommand(item, run)]
  if (!isInReach(question)) return lacking('The run was in another folder.')
  if (item.test !== null && !isSame && !isOwn && mayHaveRunNamesake(question))
    return lacking('The run may have had a test of the same name in another file.')
  const byName = item.test === null ? undefined : proofFromTestList(question)
  if (byName) return byName
  if (run.outcome === 'timed-out' || run.outcome === 'cancelled') return lacking('The run was stopped.')
  if (!run.isReadWhole) return lacking("Not all of the run's failures were read.")
  if (hasFailedParent(question)) return lacking('The test that starts it failed in the run.')
  const doubt = claim === 'fixed' && isTest && sources.doubtAbout(item, run.totals?.skipped !== 0)
  if (doubt) return lacking(doubt)

  if (isOwn) {
    if (run.outcome === 'success' && hasRunSomething(question))
      return proven('The run was its `reproduce` command, which passed.')
    if (item.test === null) return checkedEverything(question)
  }
  if (hasRunItsGroup(question)) return proven('The run went through all the tests of its file or package.')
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

/** `npm test -w a` and `npm test -w b` print the same paths, and mocha and node:test print none. */
function mayHaveRunNamesake({ item, run: { command, passes }, sources }: Question): boolean {
  const named = command?.files ?? []
  if (item.group === null && named.length > 0 && !named.includes(fileKey(item.file ?? ''))) return true
  // `isInReach` has seen to a command that ran inside one package.
  return !command?.inCheckout && sources.countFilesWith(item) > Math.max(1, passes[item.key] ?? 0)
}

/** What the run's list of tests says of this one. Undefined if it settles nothing. */
function proofFromTestList({ claim, item, failedIn, run }: Question): Proof | undefined {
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
function isOwnCommand({ reproduce, test }: Item, run: RunRecord): boolean {
  if (reproduce === null || run.command?.line !== lineKey(reproduce)) return false
  return reproduce.includes(test?.match(/\w+/g)?.at(-1) ?? '')
}

/** A runner exits with 0 if its filter matches no test, and a linter if it has only warnings. */
function hasRunSomething({ item, run }: Question): boolean {
  if (item.test === null) return !run.hasProblems
  // Go has no totals. Its `ok` comes with a remark if no test matched.
  return item.tool === 'go test' ? `${item.group}` in run.groups : (run.totals?.passed ?? 0) > 0
}

/** Whether the run went through the test's file, Go package or Cargo binary, and left none of its tests out. */
function hasRunItsGroup(question: Question): boolean {
  const { item, failedIn, run } = question
  const { group } = item
  if (group === null || !(group in run.groups) || indexOf(run).keys.has(group)) return false
  if (item.tool === 'go test') return hasRunGoPackage(question)
  // jest counts only the whole run, and so does `pytest -v`.
  const isByGroup = run.groups[group] && (failedIn.groups[group] || isWholeFile(item))
  const [counts, before] = [run, failedIn].map(({ groups, totals }) => (isByGroup ? groups[group] : totals))
  if (!counts) return false
  if (isWholeFile(item)) return ranIn(counts) > 0
  const hasEnded = run.outcome === 'success' || (run.reachedEnd === true && hasAllFailures(run))
  if (!before || !hasEnded || skippedOrLost(counts, before, mayHaveBeenAdded(question))) return false
  // Only the totals count the tests that pytest deselected.
  const [skipped = 0, skippedBefore = 0] = [run, failedIn].map(({ totals }) => totals?.skipped)
  if (isSameCommand(run.command, failedIn.command)) return skipped <= skippedBefore
  // Without its command, a log shows that no filter picked the tests only by having several files and no skip.
  if (!run.command) return counts.skipped === 0 && indexOf(run).hasSeveralGroups
  if (!failedIn.command) return run.command.isUnfiltered && skipped <= skippedBefore
  // Two scripts may each pick another test, and so have the same counts.
  const isWider = failedIn.command.isUnfiltered || ranIn(counts) > ranIn(before)
  return run.command.isUnfiltered && skipped === 0 && isWider
}

/** Go counts nothing, so only the commands show that `-run`, `-failfast` or a missing `-tags` left no test out. */
function hasRunGoPackage(question: Question): boolean {
  const { item, failedIn, run } = question
  const isPlain = (command: CommandId | null): boolean => !!command?.isGoTest && command.isUnfiltered
  if (isSameCommand(run.command, failedIn.command))
    return !indexOf(run).groups.has(item.group) || isPlain(run.command)
  const wasPlain = !failedIn.command || isPlain(failedIn.command) || isOwnCommand(item, failedIn)
  return wasPlain && isPlain(run.command)
}
