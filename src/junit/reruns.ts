/** Several test cases with one name are the tries of one test, unless the runner lets tests share a name. */
import type { Runner, Suite, TestCase } from './test-case.js'

/** These allow two tests one title, and write only the last try of each. */
const ALLOWS_NAMESAKES: (Runner | undefined)[] = ['jest', 'vitest', 'mocha', 'node:test', 'rspec']
/** Gradle leaves the method out of the names of its invocations: `[1] apple`, `repetition 1 of 3`. */
const INVOCATION = /^(?:\[\d+\]|repetition \d)/

/**
 * One entry for each test of one file. Its last try gives the result. Another file may be of another matrix leg, so
 * a pass there takes nothing back.
 */
export function withRerunsFolded(cases: readonly TestCase[]): TestCase[] {
  const listed = new Map<Suite, number>()
  for (const { suite } of cases) listed.set(suite, (listed.get(suite) ?? 0) + 1)
  const classes = new Map<string, Map<string, TestCase>>()
  return cases.filter((test) => {
    if (mayHaveNamesakes(test)) return true
    const { suite, className, name, file } = test
    const key = [...suite.names, suite.host, file, className].join('\n')
    const byName = classes.get(key) ?? classes.set(key, new Map()).get(key)!
    const earlier = byName.get(name)
    // pytest-rerunfailures writes a failed try as an empty test case, which its suite does not count.
    const hasUncountedTries = suite.runner === 'pytest' && listed.get(suite)! > suite.statedCount
    if (earlier && (earlier.result !== 'passed' || test.result !== 'passed' || hasUncountedTries)) {
      addTry(earlier, test)
      return false
    }
    byName.set(name, test)
    return true
  })
}

function mayHaveNamesakes({ name, className, suite }: TestCase): boolean {
  // jest-junit, whatever its suite is called, gives a test's title as its class too.
  return ALLOWS_NAMESAKES.includes(suite.runner) || name === '' || name === className || INVOCATION.test(name)
}

function addTry(test: TestCase, next: TestCase): void {
  if (next.result === 'skipped') return
  if (next.result === 'passed') test.result = test.result === 'skipped' ? 'passed' : 'flaky'
  // pytest writes an error in a test's teardown as a second test case.
  else if (test.result === 'failed' && next.result === 'failed') test.errors?.push(...(next.errors ?? []))
  else Object.assign(test, next)
}
