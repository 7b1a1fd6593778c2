/** What a JUnit XML file says, as `xml.ts` reads it. None of it is redacted. */

/** The runners whose reports need a rule of their own. Each has the name that its log's format gives it. */
export type Runner = 'pytest' | 'jest' | 'vitest' | 'mocha' | 'node:test' | 'rspec' | 'go test' | 'maven'

/** A `<testsuite>`. */
export interface Suite {
  /** Those of the suites around it, then its own. */
  names: string[]
  /** Playwright puts the project's name here. */
  host: string
  file: string
  runner: Runner | undefined
  /** How many tests it says that it has. */
  statedCount: number
}

/** A `<failure>` or `<error>`, or Surefire's `<flakyFailure>` or `<flakyError>`. */
export interface CaseError {
  type: string
  message: string
  text: string
  /** It is a `<failure>`: a check of the test's own, and not an error around it, as in a teardown. */
  isFailure: boolean
  file: string
  line: string
}

/** A `<testcase>`. */
export interface TestCase {
  name: string
  className: string
  file: string
  line: string
  seconds: number
  suite: Suite
  /** A `flaky` test failed, and passed when it was run again. */
  result: 'passed' | 'failed' | 'flaky' | 'skipped'
  /** Absent if it did not fail, or there was no room to keep them. */
  errors?: CaseError[] | undefined
  /** It is no test, but an error outside any, and has no name. */
  isOfSuite?: true
  /** What a failed test printed. */
  output?: string | undefined
}
