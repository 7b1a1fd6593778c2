// Applies the proof of "flaky" to the tests of a report, and to those that its comment remembers.
import { type JobResult, proveFlaky, provePassed } from '../../../claims/flaky.js'
import { isWhole, MAX_NAME, wayOf } from '../../../claims/known-flake/way.js'
import { type ExplainedProof, lacking, type Proof } from '../../../claims/proof.js'
import type { RecoveredFailure } from '../../../report/analysed-log.js'
import type { Failure } from '../../../report/report.js'
import type { ReportedJob } from './job-results.js'
import { attemptUrl, distinct, type Memory, type RememberedTest } from '../../comment/memory.js'

const MAX_TESTS = 20

/**
 * Sets `flaky`, which is an excuse, on the failed tests of a job that passed in another attempt. Sets
 * `flakedBefore`, which is none, on those that are remembered as flaky.
 */
export function markFlakyTests(
  result: ReportedJob,
  otherAttempts: readonly JobResult[],
  { flaky }: Memory,
  repositoryUrl: string,
): ExplainedProof[] {
  const proof = proveFlaky(result, otherAttempts)
  const failures = failuresOfTests(result)
  for (const failure of failures) {
    failure.flaky = proof.holds
    const earlier = stillFlaky(flaky, [result]).find((flake) => isTestOf(flake, failure, result))
    if (earlier) failure.flakedBefore = attemptUrl(repositoryUrl, earlier)
  }
  return failures.flatMap(({ tests }) => tests.map((subject) => ({ subject, proof })))
}

export function failuresOfTests({ state, log }: ReportedJob): Failure[] {
  return log && state === 'failed' ? log.failures.filter(({ tests }) => tests.length > 0) : []
}

/** Whether a test that failed in an earlier report is shown by these results to be flaky. */
export function proveFlakySince(test: RememberedTest, results: readonly ReportedJob[]): Proof {
  if (test.job !== undefined)
    return proveFlaky(
      { ...test, job: test.job },
      results.map((result) => resultOfTest(test, result)),
    )
  // An earlier release kept only the job's name. That is enough if one job of the run has it.
  const [named, ...others] = results.filter(
    (result) => (result.listed ?? result.log) && result.runId === test.runId && isJobOf(test, result),
  )
  return named && others.length === 0
    ? proveFlaky({ ...test, job: named.job, checkout: '' }, [{ ...named, checkout: '' }])
    : lacking('It was remembered by an earlier release, which did not say what job it failed in.')
}

/** A test report speaks for one test, whatever its job did. Given alone, it is no proof for a test that it lacks. */
function resultOfTest({ test, file, outerFile }: RememberedTest, result: ReportedJob): ReportedJob {
  const { testReports, source } = result.log ?? {}
  const hasPassed =
    testReports?.hasPassed(
      test,
      [file, outerFile].filter((it) => it !== undefined),
    ) ?? (testReports && source?.exitCode === null ? false : undefined)
  return hasPassed === undefined ? result : { ...result, state: hasPassed ? 'passed' : 'none' }
}

/** The tests to remember after these results. One that failed in attempt 1 becomes flaky when attempt 2 passes. */
export function rememberTests(
  memory: Memory,
  results: readonly ReportedJob[],
): Pick<Memory, 'failed' | 'flaky'> {
  const failedIn = (result: ReportedJob, failures = failuresOfTests(result)): RememberedTest[] =>
    failures.flatMap((failure) => failure.tests.map((test) => remembered(test, result, failure)))
  // Only another attempt of its run can show it to be flaky.
  const mayYetPass = (test: RememberedTest): boolean =>
    !results.some(
      (result) =>
        isJobOf(test, result) &&
        result.state !== 'none' &&
        (result.runId > test.runId || provePassed({ ...test, job: result.job }, [result]).holds),
    )
  const failed = [
    ...results.filter(({ hasTwin }) => !hasTwin).flatMap((result) => failedIn(result)),
    ...memory.failed.filter(mayYetPass),
  ]
  const flaky = [
    ...memory.failed.filter((test) => proveFlakySince(test, results).holds),
    ...results.flatMap((result) => [
      ...passedOnRetry(result),
      ...failedIn(
        result,
        failuresOfTests(result).filter(({ flaky }) => flaky),
      ),
    ]),
    ...stillFlaky(memory.flaky, results),
  ]
  return {
    failed: distinct(failed, ({ test, file, job, way }) => [test, file, job, way]).slice(0, MAX_TESTS),
    flaky: distinct(flaky, ({ test, file, way }) => [test, file, way]).slice(0, MAX_TESTS),
  }
}

/**
 * The tests that failed and passed within one step, with how they failed where that is known. A whole run reads only
 * the logs of failed jobs, so it misses a retry inside a job that passed.
 */
function passedOnRetry(result: ReportedJob): RememberedTest[] {
  const { source, recovered = [] } = result.log ?? {}
  return (source?.flakyTests ?? []).slice(0, MAX_TESTS).flatMap((test) => {
    const failures = recovered.filter(({ tests }) => tests.includes(test))
    return failures.length > 0
      ? failures.map((failure) => remembered(test, result, failure))
      : remembered(test, result)
  })
}

/** A step may turn out to have a twin only after the twin's pass was taken for its own. */
function stillFlaky(flaky: readonly RememberedTest[], results: readonly ReportedJob[]): RememberedTest[] {
  const twins = results.filter(({ hasTwin }) => hasTwin)
  return flaky.filter((test) => !twins.some((twin) => twin.runId === test.runId && isJobOf(test, twin)))
}

function remembered(test: string, result: ReportedJob, failure?: RecoveredFailure): RememberedTest {
  const { name, job, steps, code, checkout, runId, attempt, log } = result
  const cut = (text: string): string => text.slice(0, MAX_NAME)
  const names = { test: cut(test), source: cut(name), file: failure?.file?.slice(0, MAX_NAME) }
  // The trace is that of the failure's first test.
  const outerFile = failure?.tests[0] === test ? failure.trace.at(-1)?.file.slice(0, MAX_NAME) : undefined
  const way = failure && log && wayOf(failure, test, log)
  return { ...names, outerFile, way, job, steps, code, checkout, runId, attempt }
}

/** Two files may each have a test called `works`. Where no file is known, the job must be the same. */
function isTestOf(flake: RememberedTest, { tests, file }: Failure, result: ReportedJob): boolean {
  const isSamePlace = flake.file === undefined ? isJobOf(flake, result) : flake.file === file
  return isSamePlace && isWhole(flake.test) && tests.includes(flake.test)
}

function isJobOf({ job, source }: RememberedTest, result: ReportedJob): boolean {
  return job === undefined ? source === result.name && isWhole(source) : job === result.job
}
