/** What a log shows of all its tests, also those that did not fail. claims/fixed/test-watcher.ts reads it. */
import type { TestCounts } from './report.js'

export type { TestCounts }

/** A test's group is its file, its Go package or its Cargo binary, or `''` if its runner names none. */
export interface TestResults {
  /** How often each test was printed as passed, by its `testKey`. */
  passes: Map<string, number>
  /** The keys of tests that were printed as failed or skipped. */
  notPassed: Set<string>
  /** For the name of each test that was printed as failed, the groups in which it was. */
  failedIn: Map<string, string[]>
  /** The groups that ran, by their `keyOf`. Null where the runner has no counts for one group. */
  groups: Map<string, TestCounts | null>
  /** The sum of all totals. Null if there are none. */
  totals: TestCounts | null
  /** How many times a runner printed totals. `npm run unit && npm run e2e` may give two. */
  runs: number
  /** Whether the runners said that they got through all the tests that they had found. Null if one said nothing. */
  reachedEnd: boolean | null
  /** A linter counted problems, which may be only warnings. */
  hasProblems: boolean
  /** A linter or type checker counted errors. */
  hasErrors: boolean
}

/** The part of that which test reports give. */
export type ReportedResults = Pick<TestResults, 'passes' | 'notPassed' | 'failedIn' | 'totals'>

/** What a log's test reports can be asked. */
export interface ReportedTests {
  /** Undefined if they have no test of this title. `files` are those of a trace of it, which tell it from a namesake. */
  hasPassed: (title: string, files: readonly string[]) => boolean | undefined
  results: () => ReportedResults
  /** The redacted lines of each error that they have for the test. */
  errorsOf: (title: string) => string[][]
  /** They were given without a log. */
  isAlone: boolean
}
