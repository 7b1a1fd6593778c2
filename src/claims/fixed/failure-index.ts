/** Look-ups into a run's failures. A run may have thousands, and is asked about each of another run's. */
import { isWholeFile, type Item, type RunRecord } from './run-record.js'

class FailureIndex {
  readonly keys = new Map<string, Item[]>()
  readonly tests: Set<string | null>
  readonly groups: Set<string | null>
  readonly tools: Set<string>
  /** How many are single tests, as a runner's totals count them. */
  readonly failedTests: number
  readonly hasSeveralGroups: boolean
  private readonly shared = new Map<RunRecord, Item[]>()

  constructor(private readonly run: RunRecord) {
    const { failures } = run
    for (const item of failures) this.keys.set(item.key, [...(this.keys.get(item.key) ?? []), item])
    this.tests = new Set(failures.map(({ test }) => test))
    this.groups = new Set(failures.map(({ group }) => group))
    this.tools = new Set(failures.map(({ tool }) => tool))
    this.failedTests = failures.filter((item) => item.test !== null && !isWholeFile(item)).length
    this.hasSeveralGroups = Object.keys(run.groups).length > 1
  }

  /** The failures that `other` has too, in the same words: a Go test that now panics ends its package. */
  sharedWith(other: RunRecord): Item[] {
    if (!this.shared.has(other)) {
      const wordsOf = ({ key, fingerprint }: Item): string => key + fingerprint
      const theirs = new Set(other.failures.map(wordsOf))
      const shared = this.run.failures.filter((item) => item.isCertain && theirs.has(wordsOf(item)))
      this.shared.set(other, shared)
    }
    return this.shared.get(other)!
  }
}

const indexes = new WeakMap<RunRecord, FailureIndex>()

export function indexOf(run: RunRecord): FailureIndex {
  if (!indexes.has(run)) indexes.set(run, new FailureIndex(run))
  return indexes.get(run)!
}
