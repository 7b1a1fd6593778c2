/**
 * What proves that a failed run got as far as a failure that the same command showed in another run. Its exit code
 * does not: `cargo test` stops at the first binary that fails, `make` at the first file, and `a && b` after `a`.
 */
import type { TestCounts } from '../report/test-results.js'
import { lacking, type Proof, proven } from './proof.js'
import { isWholeFile, type Item, type Question, type RunRecord } from './run-record.js'

/** These check every file that they can parse, whatever they find in the others. */
const CHECKERS = new Set(['tsc', 'eslint', 'stylelint', 'ruff', 'mypy'])
const SYNTAX_ERROR = /syntax|parsing error|^TS1\d{3}\b/i
/** Each is compiled by a process of its own, and a parallel build may stop before it starts the next. */
const COMPILED_ALONE = /\.(?:[ch](?:c|pp|xx)?|mm?|cu|f\d*)$/i

const ranIn = (counts: TestCounts | null): number => (counts ? counts.passed + counts.failed : 0)

/** Why the run's counts leave room for a test that was skipped or deleted. Undefined if they leave none. */
export function skippedOrLost(
  { claim }: Question,
  counts: TestCounts | null,
  whereItFailed: TestCounts | null,
): string | undefined {
  const [skipped, skippedThere] = [counts?.skipped ?? 0, whereItFailed?.skipped ?? 0]
  // A run that failed before its tests counts none, and then there is nothing to compare.
  if (whereItFailed && skipped > skippedThere)
    return `The run skipped more tests: ${skipped} against ${skippedThere}.`
  // A test that has been added since is new as well.
  if (claim === 'new' || ranIn(counts) >= ranIn(whereItFailed)) return undefined
  return `The run counts fewer tests: ${ranIn(counts)} against ${ranIn(whereItFailed)}.`
}

/** The proof from a test runner's totals, if they give one. */
export function ranEveryTest({ item, failedIn, run }: Question): Proof | undefined {
  const isOwnTest = (other: Item): boolean =>
    other.test !== null && other.tool === item.tool && !isWholeFile(other)
  const failed = run.totals?.failed ?? 0
  const isAllCounted = failed > 0 && failed === run.failures.length && run.failures.every(isOwnTest)
  if (!isAllCounted || run.runs < failedIn.runs) return undefined
  if (run.reachedEnd) return proven('The same command ran, and its runner got through all its tests.')
  // With one failure it may have stopped there, after as many tests as before only because some were added.
  const hasGoneOn = run.reachedEnd === null && failed > 1 && ranIn(run.totals) >= ranIn(failedIn.totals)
  return hasGoneOn ? proven('The same command went on after a failure, and ran as many tests.') : undefined
}

/** The proof from the failures that both runs have. */
export function checkedEverything({ item, failedIn, run }: Question): Proof {
  if (!item.isCertain) return lacking('No tool reported it, so only a run that passes can show its absence.')
  const shared = sharedFailures(run, failedIn)
  const isLike = ({ tool, file }: Item): boolean =>
    tool === item.tool && (file === item.file || item.test !== null || !COMPILED_ALONE.test(item.file ?? ''))
  if (!shared.some(isLike)) return lacking('Nothing shows that the run got as far as this failure.')
  if (shared.length === run.failures.length && run.exitCode === failedIn.exitCode && hasAllFailures(run))
    return proven('The same command ran, and has only failures that did not keep this one from showing.')
  const isUnparsed = run.failures.some(
    ({ file, type, message }) => file === item.file && SYNTAX_ERROR.test(`${type} ${message}`),
  )
  return CHECKERS.has(item.tool) && !isUnparsed
    ? proven(`The same command ran, and ${item.tool} went through its files.`)
    : lacking('The run has a failure of its own, which may have stopped it early.')
}

/** A failed test that the runner counts, but that was not read, could be the one in question. */
export function hasAllFailures({ totals, failures }: RunRecord): boolean {
  return (totals?.failed ?? 0) <= failures.filter((it) => it.test !== null && !isWholeFile(it)).length
}

/** Each pair of runs is asked about once for each of its failures. */
const knownShared = new WeakMap<RunRecord, WeakMap<RunRecord, Item[]>>()

/** The failures of `run` that `other` has too, in the same words: a Go test that now panics ends its package. */
function sharedFailures(run: RunRecord, other: RunRecord): Item[] {
  const known = knownShared.get(run) ?? new WeakMap<RunRecord, Item[]>()
  if (!known.has(other)) {
    const wordsOf = ({ key, fingerprint }: Item): string => key + fingerprint
    const theirs = new Set(other.failures.map(wordsOf))
    const shared = run.failures.filter((it) => it.isCertain && theirs.has(wordsOf(it)))
    knownShared.set(run, known.set(other, shared))
  }
  return known.get(other)!
}
