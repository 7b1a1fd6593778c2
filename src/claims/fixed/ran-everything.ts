/**
 * What proves that a failed run got as far as a failure that the same command showed in another run. Its exit code
 * does not: `cargo test` stops at the first binary that fails, `make` at the first file, and `a && b` after `a`.
 */
import type { TestCounts } from '../../report/test-results.js'
import { isSameCommand } from './command-id.js'
import { indexOf } from './failure-index.js'
import { lacking, type Proof, proven } from '../proof.js'
import { type Item, type RunRecord } from './run-record.js'
import type { Question } from './question.js'

/** These check every file that they can parse, whatever they find in the others. */
const CHECKERS = new Set(['tsc', 'eslint', 'stylelint', 'ruff', 'mypy'])
const SYNTAX_ERROR = /syntax|parsing error|^TS1\d{3}\b/i
/** Each is compiled by a process of its own, and a parallel build may stop before it starts the next. */
const COMPILED_ALONE = /\.(?:[ch](?:c|pp|xx)?|mm?|cu|f\d*)$/i

export const ranIn = (counts: TestCounts | null): number => (counts ? counts.passed + counts.failed : 0)

/**
 * Why a run's counts leave room for a test that was skipped, deleted or left out. Undefined if they leave none.
 * `mayBeAdded` allows fewer tests.
 */
export function skippedOrLost(
  counts: TestCounts | null,
  whereItFailed: TestCounts | null,
  mayBeAdded: boolean,
): string | undefined {
  const [skipped, skippedThere] = [counts?.skipped ?? 0, whereItFailed?.skipped ?? 0]
  // A run that failed before its tests counts none, and then there is nothing to compare.
  if (whereItFailed && skipped > skippedThere)
    return `The run skipped more tests: ${skipped} against ${skippedThere}.`
  if (mayBeAdded || ranIn(counts) >= ranIn(whereItFailed)) return undefined
  return `The run counts fewer tests: ${ranIn(counts)} against ${ranIn(whereItFailed)}.`
}

/** A test that a command did not have yet is new. But with `--lf` or `--onlyChanged`, it may just have been left out. */
export function mayHaveBeenAdded({ claim, failedIn, run: { command } }: Question): boolean {
  return claim === 'new' && isSameCommand(command, failedIn.command) && command!.isUnfiltered
}

/** `skippedOrLost` for two runs of one command: first for the test's own file or package, then for the whole run. */
export function gapInCounts(question: Question): string | undefined {
  const {
    item: { group },
    failedIn,
    run,
  } = question
  // A script may show its runner's output only if that fails.
  if (run.outcome === 'success' && run.totals === null && Object.keys(run.groups).length === 0)
    return undefined
  const mayBeAdded = mayHaveBeenAdded(question)
  const [own, ownThere] = [run, failedIn].map(({ groups }) => (group === null ? undefined : groups[group]))
  if (!mayBeAdded && own === undefined && ownThere !== undefined) return 'No test of its file or package ran.'
  return (
    (own && skippedOrLost(own, ownThere ?? null, mayBeAdded)) ??
    skippedOrLost(run.totals, failedIn.totals, mayBeAdded)
  )
}

/** The proof from a test runner's totals, if they give one. */
export function ranEveryTest({ item, failedIn, run }: Question): Proof | undefined {
  const failed = run.totals?.failed ?? 0
  const { failedTests, tools } = indexOf(run)
  // Any other failure, such as a file that cannot load, may stand for tests that did not run.
  const isAllCounted = failed === failedTests && failed === run.failures.length
  if (!isAllCounted || tools.size !== 1 || !tools.has(item.tool) || run.runs < failedIn.runs) return undefined
  // Cargo's totals are each of one binary, and say nothing of those after it.
  if (item.tool === 'cargo test') return undefined
  // Equal counts would not do: mocha counts a failed hook in place of the test that it kept from running.
  return run.reachedEnd
    ? proven('The same command ran, and its runner got through all its tests.')
    : undefined
}

/** The proof from the failures that both runs have. */
export function checkedEverything({ item, failedIn, run }: Question): Proof {
  if (!item.isCertain) return lacking('No tool reported it, so only a run that passes can show its absence.')
  const shared = indexOf(run).sharedWith(failedIn)
  const isLike = ({ tool, file }: Item): boolean =>
    tool === item.tool && (file === item.file || item.test !== null || !COMPILED_ALONE.test(item.file ?? ''))
  if (!shared.some(isLike)) return lacking('Nothing shows that the run got as far as this failure.')
  // mypy exits with 2 in place of 1 where an error prevents further checking.
  if (run.exitCode !== failedIn.exitCode)
    return lacking('The run has another exit code, so it may have stopped early.')
  if (shared.length === run.failures.length && hasAllFailures(run))
    return proven('The same command ran, and has only failures that did not keep this one from showing.')
  const isSyntaxError = ({ type, message }: Item): boolean => SYNTAX_ERROR.test(`${type} ${message}`)
  return CHECKERS.has(item.tool) && !run.failures.some(isSyntaxError)
    ? proven(`The same command ran, and ${item.tool} went through its files.`)
    : lacking('The run has a failure of its own, which may have stopped it early.')
}

/** A failed test that the runner counts, but that was not read, could be the one in question. */
export function hasAllFailures(run: RunRecord): boolean {
  return (run.totals?.failed ?? 0) <= indexOf(run).failedTests
}
