// Turns what a step or the jobs of workflow runs did into results that can be compared from one report to the next.
import type { JobResult } from '../../../claims/flaky.js'
import type { AnalysedLog } from '../../../report/analysed-log.js'
import type { Outcome } from '../../../report/report.js'
import { hasJobFailed, type ReadRun, type WorkflowJob } from '../../jobs.js'
import { type RunnerContext, shortHash } from '../context.js'

export interface ReportedJob extends JobResult {
  /** The name of its source, redacted. Only for people. */
  name: string
  event: string
  /** Identifies the workflow and event. It is also the `job` of the result for the run itself. A step has none. */
  workflow?: string | undefined
  /** Of a step, or of a job that failed. */
  log?: AnalysedLog | undefined
  /** Of a job that GitHub's API listed. */
  listed?: WorkflowJob
}

/** A log of unknown outcome that has FAIL lines counts as a failure. */
export function isFailure(outcome: Outcome, failures: readonly unknown[]): boolean {
  return outcome === 'unknown' ? failures.length > 0 : outcome === 'failure' || outcome === 'timed-out'
}

/** The comment's key already stands for the workflow, job, leg and step. */
export function resultOfStep(context: RunnerContext, head: string, log: AnalysedLog): ReportedJob {
  const { name, outcome, commit } = log.source
  const event = context.watchedRun?.event ?? context.eventName
  return {
    job: shortHash([event, context.runInputs]),
    runId: context.runId,
    attempt: context.runAttempt,
    state: isFailure(outcome, log.failures) ? 'failed' : outcome === 'success' ? 'passed' : 'none',
    code: codeOf(context, head, context.runId),
    checkout: shortHash([commit, context.script]),
    name,
    event,
    log,
  }
}

/**
 * A result for each job, and for the run itself, which can fail without a failed job. The API does not give the inputs
 * of a `workflow_dispatch`, so unlike in a step, a pass with other inputs resolves a failure.
 */
export function resultsOfRun(context: RunnerContext, head: string, read: ReadRun): ReportedJob[] {
  const { run, outcome, name } = read
  const { workflow_id: workflow, event } = run
  const [file, whole] = [shortHash([workflow]), shortHash([workflow, event])]
  const code = codeOf(context, head, run.id)
  const ofRun = { runId: run.id, attempt: run.run_attempt ?? 1, code, event, workflow: whole }
  // In a run that has passed, the only unfinished job is the one that reports.
  const jobs = read.jobs.filter(({ job }) => outcome !== 'success' || job.state !== 'unfinished')
  const ofJobs = jobs.map(({ job, name, log }): ReportedJob => ({
    ...ofRun,
    job: shortHash([workflow, event, job.name]),
    state: stateOf(job),
    steps: stepsToPass(job, log).map((step) => shortHash([step])),
    skippedSteps: job.skippedSteps.map((step) => shortHash([step])),
    hasTwin: jobs.some((other) => other.job !== job && other.job.name === job.name),
    checkout: log?.source.commit ?? undefined,
    name,
    log,
    listed: job,
  }))
  // An invalid workflow file fails as a `push` run with no jobs, also where the workflow has no such trigger.
  if (outcome === 'success')
    return [...ofJobs, ...[file, whole].map((job): ReportedJob => ({ ...ofRun, job, name, state: 'passed' }))]
  const hasFailedAlone = isFailure(outcome, []) && !jobs.some(({ job }) => hasJobFailed(job))
  const job = event === 'push' && jobs.length === 0 ? file : whole
  return [...ofJobs, { ...ofRun, job, name, state: hasFailedAlone ? 'failed' : 'none' }]
}

/**
 * A later step without a failed test may be one that runs only after a failure, such as an upload of logs. A download
 * that met a network fault may never run again, since another job has filled the cache.
 */
function stepsToPass({ failedSteps }: WorkflowJob, log: AnalysedLog | undefined): string[] {
  if (log?.failures.length && log.failures.every(({ transient, tests }) => transient && tests.length === 0))
    return []
  const hasFailedTest = (name: string): boolean =>
    log?.failures.some(({ step, tests }) => step === name && tests.length > 0) ?? false
  return failedSteps.map(({ name }) => name).filter((name, index) => index === 0 || hasFailedTest(name))
}

function stateOf(job: WorkflowJob): JobResult['state'] {
  if (hasJobFailed(job)) return job.run.conclusion === 'success' ? 'tolerated' : 'failed'
  return job.state === 'success' ? 'passed' : 'none'
}

/** Stored comments hold this hash, so it must stay as it is. */
function codeOf({ runId: ownRun, watchedRun, sha }: RunnerContext, head: string, runId: number): string {
  return shortHash([head, runId === ownRun ? (watchedRun?.id ?? sha) : runId])
}
