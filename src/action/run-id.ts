import { info, warning } from '@actions/core'
import { unreadableLog } from '../analysis/conclude.js'
import { type Checkout, findCheckout, NO_CHECKOUT } from '../checkout/checkout.js'
import { compareWithBase } from '../github/base-comparison.js'
import { type GitHubContext, watching } from '../github/context.js'
import { type JobLog, JobReader } from '../github/job-reader.js'
import { causeOf, explain, isRefusal } from '../github/problems.js'
import { findPullRequest } from '../github/pull-request.js'
import { getRun, hasFailed, type Job, listJobs, markTimeouts, type Run } from '../github/runs.js'
import { Redactor } from '../log/redactor.js'
import { buildReport } from '../report/build.js'
import type { Outcome, Report } from '../report/report.js'
import type { Result } from './result.js'
import type { RunIdTask, Settings } from './settings.js'

const NEEDS_ACTIONS = 'Give the job `permissions: actions: read`.'

/** Merges the logs of a workflow run's failed jobs into one report. */
export async function reportOnRun(
  { runId }: RunIdTask,
  settings: Settings,
  own: GitHubContext,
  folder: string,
): Promise<Result> {
  const { digest, secrets } = settings
  const redactor = new Redactor(secrets)
  const withoutJobs = (name: string, outcome: Outcome, reason: string): Report =>
    buildReport([unreadableLog({ name, outcome, exitCode: null }, redactor.redact(reason))], digest.maxTokens)

  let run: Run, jobs: Job[]
  try {
    run = await getRun(own, runId)
    jobs = await listJobs(own, run)
  } catch (error) {
    warning(`Could not read run ${runId}: ${explain(error, `${NEEDS_ACTIONS} Check the \`run-id\` input.`)}`)
    const title = redactor.redact(settings.name ?? `run ${runId}`)
    return { report: withoutJobs(title, 'unknown', causeOf(error)), title }
  }
  const context = watching(own, run)
  const title = redactor.redact(settings.name ?? run.name ?? `run ${runId}`)
  await findTimeouts(context, jobs)

  if (!jobs.some(hasFailed)) {
    const outcome = outcomeWithoutFailedJobs(context, run, jobs)
    const report =
      outcome === 'success' || outcome === 'cancelled' || outcome === 'unknown'
        ? { ...buildReport([], digest.maxTokens), outcome }
        : withoutJobs(title, outcome, 'no job failed, so the cause is on the page of the run')
    return { report, title, context }
  }

  const reader = new JobReader(context, { digest, secrets, checkout: checkoutOf(context, run, settings) })
  const logs = await reader.read(run, jobs, folder)
  const report = buildReport(
    logs.map(({ log }) => log),
    digest.maxTokens,
  )
  if (settings.compareBase && report.failures.length > 0) {
    const branch = await markCauses(context, run, report, logs, reader)
    report.baseBranch = branch && redactor.redact(branch)
  }
  for (const message of reader.warnings) warning(message)
  if (reader.problem) warning(`Could not read every job's log: ${explain(reader.problem, NEEDS_ACTIONS)}`)
  return { report, title, context }
}

async function findTimeouts(context: GitHubContext, jobs: Job[]): Promise<void> {
  try {
    await markTimeouts(context, jobs)
  } catch (error) {
    // Beside a failed job, fail-fast is the likely reason, and not worth a warning on every red run.
    const say = isRefusal(error) && jobs.some(hasFailed) ? info : warning
    const remedy = 'Give the job `permissions: checks: read`.'
    say(`Could not tell whether the cancelled jobs timed out: ${explain(error, remedy)}`)
  }
}

function outcomeWithoutFailedJobs(context: GitHubContext, run: Run, jobs: readonly Job[]): Outcome {
  if (run.conclusion === 'failure' || run.conclusion === 'startup_failure') return 'failure'
  if (run.conclusion === 'timed_out') return 'timed-out'
  if (run.conclusion === 'cancelled' || jobs.some(({ state }) => state === 'cancelled')) return 'cancelled'
  if (run.id !== context.runId) return run.conclusion === 'success' ? 'success' : 'unknown'
  // In our own run, one unfinished job is this one.
  if (jobs.filter(({ state }) => state === 'unfinished').length > 1) {
    warning(
      "Other jobs are still running, so the run does not count as passed. Add them to this job's `needs`.",
    )
    return 'unknown'
  }
  return jobs.some(({ state }) => state === 'success') ? 'success' : 'unknown'
}

/** A checkout sharpens locations and adds source lines, but only if it holds the code that the jobs ran. */
function checkoutOf(context: GitHubContext, run: Run, settings: Settings): Checkout {
  if (run.id !== context.runId) return NO_CHECKOUT
  const checkout = findCheckout(settings.workingDirectory, process.env)
  return checkout.commit() === context.sha ? checkout : NO_CHECKOUT
}

/** Returns the branch that the causes were compared with. */
async function markCauses(
  context: GitHubContext,
  run: Run,
  { failures }: Report,
  logs: readonly JobLog[],
  reader: JobReader,
): Promise<string | null> {
  const branch = (await findPullRequest(context))?.baseBranch ?? context.event.repository?.default_branch
  try {
    return branch && (await compareWithBase(context, failures, { run, branch, logs, reader })) ? branch : null
  } catch (error) {
    warning(`Could not compare with the base branch: ${explain(error, NEEDS_ACTIONS)}`)
    return null
  }
}
