/** What test reports show of all their tests, by the keys under which `TestWatcher` notes what a log shows. */
import type { TestReports } from '../../junit/test-reports.js'
import { idOf } from '../../junit/titles.js'
import type { ReportedResults, TestResults } from '../../report/test-results.js'
import { splitTitle, testKey } from './test-key.js'

export function resultsInReports({ tests, counts }: TestReports): ReportedResults {
  const results: ReportedResults = {
    passes: new Map(),
    notPassed: new Set(),
    failedIn: new Map(),
    totals: counts,
  }
  for (const test of tests) {
    const { file, name } = splitTitle(idOf(test).title)
    const group = test.suite.runner === 'go test' ? test.className : (file ?? '')
    const key = testKey(group, name)
    if (test.result === 'passed' || test.result === 'flaky')
      results.passes.set(key, (results.passes.get(key) ?? 0) + 1)
    else results.notPassed.add(key)
    if (test.result === 'failed' && test.errors && group !== '' && !results.failedIn.get(name)?.push(group))
      results.failedIn.set(name, [group])
  }
  return results
}

/** A test that both the log and a report list is one test. The log's totals stay, as the other run may have only those. */
export function withReported(inLog: TestResults, reported: ReportedResults): TestResults {
  const passes = new Map(inLog.passes)
  for (const [key, count] of reported.passes) passes.set(key, Math.max(count, passes.get(key) ?? 0))
  return {
    ...inLog,
    passes,
    notPassed: new Set([...inLog.notPassed, ...reported.notPassed]),
    failedIn: new Map([...reported.failedIn, ...inLog.failedIn]),
    totals: inLog.totals ?? reported.totals,
  }
}
