// What a comment remembers of tests, on its hidden second line: those that failed in the code tested last,
// and those that were flaky. A test that failed in attempt 1 becomes flaky when attempt 2 passes.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { AnalysedLog } from '../../../report/analysed-log.js'
import type { Report } from '../../../report/report.js'

/** A test's failure in one job or step, in one attempt of a run. */
export interface RememberedTest {
  test: string
  /** The name of its source. */
  source: string
  /** Identifies the code that was tested. */
  code: string
  runId: number
  attempt: number
}

export interface TestHistory {
  failed: RememberedTest[]
  /** The latest first. */
  flaky: RememberedTest[]
}

export type TestedAttempt = Pick<RememberedTest, 'code' | 'runId' | 'attempt'>

const MAX_TESTS = 20
const MAX_NAME = 200
const MAX_JSON_BYTES = 200_000
const HISTORY_LINE = /^[^\n]*\n<!-- logwich-tests ([\w-]+) -->/

/** Packed, because bots read comments too, and in base64, because no test name may end the HTML comment. */
export function writeTestHistory(history: TestHistory): string {
  if (history.failed.length + history.flaky.length === 0) return ''
  return `<!-- logwich-tests ${deflateRawSync(JSON.stringify(history)).toString('base64url')} -->\n`
}

/** Empty if the comment has none, or somebody has edited it. */
export function readTestHistory(body: string): TestHistory {
  try {
    const packed = Buffer.from(HISTORY_LINE.exec(body)?.[1] ?? '', 'base64url')
    const json = inflateRawSync(packed, { maxOutputLength: MAX_JSON_BYTES }).toString()
    const { failed, flaky } = JSON.parse(json) as TestHistory
    return { failed: failed.filter(isWellFormed), flaky: flaky.filter(isWellFormed) }
  } catch {
    return { failed: [], flaky: [] }
  }
}

function isWellFormed({ test, runId, attempt }: RememberedTest): boolean {
  return typeof test === 'string' && Number.isInteger(runId) && Number.isInteger(attempt)
}

/** The history after `report`. `passedJobs` names the jobs that passed in a run that failed. */
export function updateTestHistory(
  history: TestHistory,
  report: Report,
  now: TestedAttempt,
  passedJobs: readonly string[],
): TestHistory {
  const record = (test: string, source: string): RememberedTest => ({
    test: shortened(test),
    source: shortened(source),
    ...now,
  })
  const ofSameCode = history.failed.filter(({ code }) => code === now.code)
  const hasPassed = ({ source }: RememberedTest): boolean =>
    report.outcome === 'success' || passedJobs.some((name) => shortened(name) === source)
  const failedIn = (failures: Report['failures']): RememberedTest[] =>
    failures.flatMap(({ tests, sources }) => tests.map((test) => record(test, sources[0] ?? '')))
  return {
    failed: firstOfEachTest([...ofSameCode.filter((test) => !hasPassed(test)), ...failedIn(report.failures)]),
    flaky: firstOfEachTest([
      ...ofSameCode.filter(hasPassed),
      ...report.sources.flatMap(({ flakyTests, name }) => flakyTests.map((test) => record(test, name))),
      ...failedIn(report.failures.filter(({ flaky }) => flaky)),
      ...history.flaky,
    ]),
  }
}

/**
 * Sets `flakedBefore` on the failures of tests that were flaky. Sets `flaky`, which is an excuse, only if
 * all of a failure's tests passed in the same job with the same code. `passedBefore` says that every job did.
 */
export function markFlakyTests(
  logs: readonly AnalysedLog[],
  { flaky }: TestHistory,
  now: { code: string; passedBefore: boolean; repositoryUrl: string },
): void {
  for (const { source, failures } of logs) {
    for (const failure of failures.filter(({ tests }) => tests.length > 0)) {
      const flakes = failure.tests.map((name) => flaky.find(({ test }) => test === shortened(name)))
      const earlier = flakes.find((flake) => flake !== undefined)
      if (earlier) failure.flakedBefore = attemptUrl(now.repositoryUrl, earlier)
      failure.flaky ||=
        now.passedBefore ||
        flakes.every((flake) => flake?.code === now.code && flake.source === shortened(source.name))
    }
  }
}

export function attemptUrl(repositoryUrl: string, { runId, attempt }: TestedAttempt): string {
  return `${repositoryUrl}/actions/runs/${runId}/attempts/${attempt}`
}

function shortened(name: string): string {
  return name.slice(0, MAX_NAME)
}

function firstOfEachTest(tests: readonly RememberedTest[]): RememberedTest[] {
  const byName = new Map<string, RememberedTest>()
  for (const test of tests) if (byName.size < MAX_TESTS && !byName.has(test.test)) byName.set(test.test, test)
  return [...byName.values()]
}
