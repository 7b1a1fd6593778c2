// `scope: commit`: which runs the one comment of a pull request is about.
import { latestRuns, listRunsOfCommit } from '../github/commit-runs.js'
import type { RunnerContext } from '../github/runner/context.js'
import { countsForIssue } from '../github/runner/issue/default-branch.js'
import type { WorkflowRun } from '../github/workflow-runs.js'
import { listSome } from '../report/text.js'

const LISTED_WORKFLOWS = 5

const attemptOf = (run: WorkflowRun): number => run.run_attempt ?? 1

/**
 * The latest run of every workflow for the commit of `named`, without those of the reporting workflow. For an issue
 * about `issueBranch`, only its own runs count: a fork's `main` may be at the same commit.
 */
export async function runsOfCommit(
  own: RunnerContext,
  named: WorkflowRun,
  issueBranch: string | null,
): Promise<WorkflowRun[]> {
  const listed = await listRunsOfCommit(own.client, named.head_sha)
  const ownWorkflow = listed.find(({ id }) => id === own.runId)?.workflow_id
  // The list can lag behind the event, or be ahead of it by a re-run.
  const again = listed.find(({ id }) => id === named.id)
  const isAhead = again && (attemptOf(again) > attemptOf(named) || named.conclusion === null)
  const others = listed
    .filter((run) => run !== again && run.workflow_id !== ownWorkflow)
    .filter((run) => !issueBranch || countsForIssue(own.client, run, issueBranch))
  const runs = latestRuns([...others, isAhead ? again : named], named.head_branch)
  // If every run was skipped, nothing has passed.
  return runs.length > 0 ? runs : [named]
}

/** False if that cannot be found out. */
export async function haveChanged(
  own: RunnerContext,
  named: WorkflowRun,
  issueBranch: string | null,
  reported: readonly WorkflowRun[],
): Promise<boolean> {
  const stateOf = (runs: readonly WorkflowRun[]): string =>
    JSON.stringify(runs.map((run) => [run.id, attemptOf(run), run.conclusion]))
  return stateOf(await runsOfCommit(own, named, issueBranch).catch(() => reported)) !== stateOf(reported)
}

/** A notice, if the report lacks the result of some workflows. */
export function stillRunning(own: RunnerContext, runs: readonly WorkflowRun[]): string[] {
  const running = runs.filter(({ id, conclusion }) => conclusion === null && id !== own.runId)
  const names = listSome(running, LISTED_WORKFLOWS, ({ id, name }) => name ?? `run ${id}`)
  return running.length > 0 ? [`Still running: ${names}.`] : []
}
