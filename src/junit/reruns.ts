/** Several test cases with one name are the tries of one test, unless the runner lets tests share a name. */
import type { Runner, Suite, TestCase } from './test-case.js'

/** These allow two tests one title, and write only the last try of each. */
const ALLOWS_NAMESAKES: (Runner | undefined)[] = ['jest', 'vitest', 'mocha', 'node:test', 'rspec']
/** The same runners, whatever their suite is called: a JavaScript or Ruby file, as a class or in a trace. */
const SCRIPT = /\.(?:[cm]?[jt]sx?|rb)(?::\d|$)/
/** Gradle leaves the method out of the names of its invocations: `[1] apple`, `repetition 1 of 3`. */
const INVOCATION = /^(?:\[\d+\]|repetition \d)/

/**
 * One entry for each test. Its last try gives the result. Another suite may be of another matrix leg, even under the
 * same name, so a pass there takes nothing back.
 */
export function withRerunsFolded(cases: readonly TestCase[]): TestCase[] {
  const suites = new Map<Suite, TestCase[]>()
  for (const test of cases) if (!suites.get(test.suite)?.push(test)) suites.set(test.suite, [test])
  return [...suites].flatMap(([suite, own]) => {
    // pytest-rerunfailures writes a failed try as an empty test case, which its suite does not count.
    const hasUncountedTries = suite.runner === 'pytest' && own.length > suite.statedCount
    const classes = new Map<string, Map<string, TestCase>>()
    return own.filter((test) => {
      const key = `${test.file}\n${test.className}`
      const byName = classes.get(key) ?? classes.set(key, new Map()).get(key)!
      const earlier = byName.get(test.name)
      const isRepeat = earlier && !mayHaveNamesakes(earlier) && !mayHaveNamesakes(test)
      if (isRepeat && (earlier.result !== 'passed' || test.result !== 'passed' || hasUncountedTries)) {
        addTry(earlier, test)
        return false
      }
      byName.set(test.name, test)
      return true
    })
  })
}

function mayHaveNamesakes({ name, className, suite, result, errors }: TestCase): boolean {
  if (name === '') return true
  if (suite.runner) return ALLOWS_NAMESAKES.includes(suite.runner)
  // jest-junit gives a test's title as its class too.
  if (name === className || INVOCATION.test(name) || SCRIPT.test(className)) return true
  return result === 'failed' && (errors?.some(({ text }) => SCRIPT.test(text)) ?? true)
}

function addTry(test: TestCase, next: TestCase): void {
  if (next.result === 'skipped') return
  if (next.result === 'passed') test.result = test.result === 'skipped' ? 'passed' : 'flaky'
  // pytest writes an error in a test's teardown as a second test case.
  else if (test.result === 'failed' && next.result === 'failed') test.errors?.push(...(next.errors ?? []))
  else Object.assign(test, next)
}
