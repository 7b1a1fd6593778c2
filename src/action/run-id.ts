import path from 'node:path'
import { warning } from '@actions/core'
import { findCheckout, NO_CHECKOUT } from '../checkout/checkout.js'
import { describeError, explainError, isRefusal } from '../github/problems.js'
import { type ReportedJob, resultsOfRun } from '../github/runner/comment/job-results.js'
import { StepComment } from '../github/runner/comment/step-comment.js'
import { type RunnerContext, watching, watchingCommit } from '../github/runner/context.js'
import { findEventPullRequest } from '../github/runner/event-pull-request.js'
import { findIssueBranch } from '../github/runner/issue/default-branch.js'
import { getWorkflowRun } from '../github/workflow-runs.js'
import { Redactor } from '../log/redactor.js'
import { unreadableLog } from '../pipeline/conclude.js'
import { reportOnWorkflowRuns, type WorkflowRunOptions } from '../pipeline/workflow-run.js'
import { buildReport } from '../report/build.js'
import { haveChanged, runsOfCommit, stillRunning } from './commit-scope.js'
import type { Result } from './result.js'
import type { RunIdTask, Settings } from './settings.js'

/** The title for `scope: commit`. `CI` would blame the workflow of that name where only another one failed. */
const ALL_WORKFLOWS = 'Pipeline'

/** Merges the logs of the failed jobs of a workflow run, or of all runs of its commit, into one report. */
export async function reportOnRun(
  { runId, scope }: RunIdTask,
  settings: Settings,
  own: RunnerContext,
  folder: string,
): Promise<Result> {
  const { client } = own
  const redactor = new Redactor(settings.secrets)
  try {
    // The event describes the attempt that ended. The API would describe a re-run that has begun since.
    const run = own.watchedRun?.id === runId ? own.watchedRun : await getWorkflowRun(client, runId)
    const issueBranch = settings.issue === 'never' ? null : await findIssueBranch(own, run)
    const commitRuns = scope === 'commit' ? await runsOfCommit(own, run, issueBranch) : undefined
    const context = commitRuns ? watchingCommit(own, run, commitRuns) : watching(own, run)
    const title = redactor.redact(
      settings.name ?? (commitRuns ? ALL_WORKFLOWS : (run.name ?? `run ${runId}`)),
    )
    const result: Omit<Result, 'report'> = { title, context, redactor }
    if (commitRuns && (settings.comment !== 'never' || issueBranch))
      result.isOutdated = () => haveChanged(own, run, issueBranch, commitRuns)
    const notices = stillRunning(own, commitRuns ?? []).map((text) => redactor.redact(text))
    const report = await reportOnWorkflowRuns(client, commitRuns ?? [run], {
      ...optionsFor(runId, settings, context, folder, issueBranch),
      onRead: async (runs) => {
        const resultsAt = (head: string): ReportedJob[] =>
          runs.flatMap((read) => resultsOfRun(context, head, read))
        const commit = run.head_sha
        if (issueBranch)
          result.issue = {
            branch: issueBranch,
            commit,
            results: resultsAt(commit),
            runs: commitRuns ?? [run],
            notices,
          }
        const pull = settings.comment === 'never' ? null : await findEventPullRequest(context)
        if (!pull) return
        const results = resultsAt(pull.headSha)
        const { onExplain } = settings.digest
        result.comment = new StepComment(context, pull, { wholeRun: true, results, onExplain })
        await result.comment.markFlakyTests()
      },
    })
    report.notices.push(...notices)
    return { ...result, report }
  } catch (error) {
    const problem = explainError(error, 'actions: read', client.remedies)
    const check = isRefusal(error) ? ' Check the `run-id` input.' : ''
    warning(`Could not read run ${runId}: ${problem}${check}`)
    const title = redactor.redact(settings.name ?? `run ${runId}`)
    const reason = redactor.redact(describeError(error))
    const log = unreadableLog({ name: title, outcome: 'unknown', exitCode: null }, reason)
    const context = scope === 'commit' && own.watchedRun ? watchingCommit(own, own.watchedRun, []) : own
    return { report: buildReport([log], settings.digest.maxTokens), title, context }
  }
}

function optionsFor(
  runId: number,
  settings: Settings,
  context: RunnerContext,
  folder: string,
  issueBranch: string | null,
): WorkflowRunOptions {
  const checkout = findCheckout(settings.workingDirectory, process.env)
  const holdsTestedCode = runId === context.runId && checkout.commit() === context.sha
  // The pull request would only name the base, and a job that keeps an issue may have no permission to look for it.
  const needsPull = settings.comment !== 'never' || (settings.compareBase && !issueBranch)
  return {
    settings: settings.digest,
    secrets: settings.secrets,
    checkout: holdsTestedCode ? checkout : NO_CHECKOUT,
    logFile: ({ id }, name) =>
      path.join(folder, `${name.match(/\w+/g)?.join('-').slice(0, 60) ?? 'job'}-${id}.log`),
    ownRun: { id: context.runId, commit: context.sha },
    pullRequest: needsPull ? () => findEventPullRequest(context) : undefined,
    baseline: settings.baseline,
    compareBase: settings.compareBase,
    defaultBranch: issueBranch ?? context.event.repository?.default_branch,
    onWarning: warning,
  }
}
