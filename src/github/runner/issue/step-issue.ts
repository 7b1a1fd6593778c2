import { info, warning } from '@actions/core'
import type { Redactor } from '../../../log/redactor.js'
import type { MarkdownOptions } from '../../../report/markdown/render.js'
import type { Report } from '../../../report/report.js'
import { joinPresent } from '../../../report/text.js'
import { type Octokit, withApi } from '../../client.js'
import { findTokenOwner } from '../../comment/author.js'
import { isSameAttempt, markAsShared } from '../../comment/marker.js'
import { explainError, statusOf } from '../../problems.js'
import { getWorkflowRun, type WorkflowRun } from '../../workflow-runs.js'
import type { ReportedJob } from '../comment/job-results.js'
import type { RunnerContext } from '../context.js'
import { type IssueState, issueStateOf } from './issue-state.js'
import { issueText, issueTitle, newsComment } from './issue-text.js'
import { standingResults } from './later-runs.js'
import { type IssueOccasion, nextIssue } from './next-issue.js'
import { type MarkedIssue, OwnIssues } from './own-issues.js'
import { firstRedRun, hasOtherCauses, latestFirst, redJobsOf } from './red-jobs.js'
import { commitsSinceGreen } from './since-green.js'

export interface IssueSubject {
  /** The default branch. */
  branch: string
  commit: string
  results: readonly ReportedJob[]
  /** The runs that the results are of. A single step has not asked for its own. */
  runs?: readonly WorkflowRun[]
  /** Shown in place of the report's, which are about such things as the comparison with the base. */
  notices?: string[]
}

export interface IssueContent {
  report: Report
  page: MarkdownOptions & { title: string }
  redactor: Redactor
}

/** GitHub cannot make an edit depend on what was read, so each write is read back, and made again if it was lost. */
const MAX_WRITES = 3
const DISABLED = "Issues are disabled. Turn on Issues in the repository's settings, or set `issue: never`."

/** Brings up to date the one issue that a step keeps open while it fails on the default branch. On failure, warns once. */
export async function publishIssue(
  context: RunnerContext,
  subject: IssueSubject,
  content: IssueContent,
): Promise<void> {
  const { client } = context
  const isGreen = content.report.outcome === 'success'
  if (!isGreen && !subject.results.some(({ state }) => state === 'failed')) return
  try {
    const owner = await withApi(client, (api) => findTokenOwner(api, client, { anyBotInOutage: true }))
    const step = new StepIssue(context, subject, content, new OwnIssues(context, owner))
    const issue = await (isGreen ? step.update('') : step.reportFailure())
    if (issue) info(`The issue is ${issue.url}`)
  } catch (error) {
    const problem = statusOf(error) === 410 ? DISABLED : explainError(error, 'issues: write', client.remedies)
    warning(`Could not keep the issue about the default branch: ${problem}`)
  }
}

class StepIssue {
  private readonly occasion: Omit<IssueOccasion, 'text'>
  private ownRun: Promise<WorkflowRun> | undefined

  constructor(
    private readonly context: RunnerContext,
    private readonly subject: IssueSubject,
    private readonly content: IssueContent,
    private readonly issues: OwnIssues,
  ) {
    const { key, script, sharesKey: shared, repositoryUrl } = context
    const { commit, results } = subject
    const passed = content.report.outcome === 'success'
    // Of a commit's runs, the latest signs for all.
    const { runId, attempt, event } = [...results].sort(latestFirst)[0]!
    const marker = { key, script, shared, failed: !passed, passed, commit, runId, attempt, event }
    const runUrl = runId === context.runId ? context.runUrl : `${repositoryUrl}/actions/runs/${runId}`
    this.occasion = { marker, results, repositoryUrl, runUrl, title: content.page.title }
  }

  async reportFailure(): Promise<MarkedIssue | undefined> {
    const { report, page, redactor } = this.content
    const { results, notices = [] } = this.subject
    const failed = results.filter(({ state }) => state === 'failed')
    const before = await withApi(this.context.client, (api) => this.read(api))
    const redSince = firstRedRun(failed[0]!, before.redJobs)
    const since = await commitsSinceGreen(this.context, this.runOf(failed[0]!.runId), redSince, redactor)
    const events = failed.map(({ event }) => event)
    const issue = await this.update(issueText({ ...report, notices }, page, since, events))
    if (before.issue && issue?.state === 'open') await this.notify(before, issue)
    return issue
  }

  /** Writes until the issue needs no change, and returns it. `text` is the report of a failure. */
  async update(text: string): Promise<MarkedIssue | undefined> {
    for (let writes = 1; ; writes++) {
      // A further try reads again, since a write may have arrived in spite of its reply.
      const [found, written] = await withApi(this.context.client, async (api) => {
        const state = await this.read(api)
        return [state.issue, await this.write(api, state, text)]
      })
      if (!written || writes === MAX_WRITES) return written ?? found
    }
  }

  private async read(api: Octokit): Promise<IssueState> {
    return issueStateOf(await this.issues.list(api), this.occasion.marker)
  }

  /** Returns the issue if it wrote to it. */
  private async write(api: Octokit, state: IssueState, text: string): Promise<MarkedIssue | undefined> {
    const { issues } = this
    const { issue, duplicates, shared, ofTwins } = state
    // Otherwise this step would take its twin's issue for its own in a run where it ends first.
    for (const other of ofTwins) await issues.edit(api, other, { body: markAsShared(other.body) })
    const marker = { ...this.occasion.marker, shared }
    const results = await this.standingResults(state)
    const next = nextIssue(state, { ...this.occasion, marker, results, text })
    const written =
      next && (await (issue ? issues.edit(api, issue, next) : issues.create(api, this.title(), next.body)))
    // Another run's duplicate stays until a write has taken over what it remembers.
    for (const duplicate of duplicates.filter((other) => next || isSameAttempt(other.marker, marker)))
      await issues.withdraw(api, duplicate, `Duplicate of #${issue?.id}`)
    if (written && !issue) await this.undoLateOpening(api, state, written)
    if (issue?.state === 'open' && next?.state === 'closed') await this.undoLateClosing(api, state, issue)
    return written ?? undefined
  }

  /** A later run may have passed meanwhile, too early to see the new issue. */
  private async undoLateOpening(api: Octokit, state: IssueState, opened: MarkedIssue): Promise<void> {
    if (!(await this.standingResults(state)).some((result) => result.state === 'failed'))
      await this.issues.withdraw(api, opened, 'A later run had already passed.')
  }

  /** A later run may have failed meanwhile, and have found the issue still open. */
  private async undoLateClosing(api: Octokit, state: IssueState, closed: MarkedIssue): Promise<void> {
    if ((await this.standingResults(state)).some((result) => !this.subject.results.includes(result)))
      await this.issues.edit(api, closed, { body: closed.body, state: 'open' })
  }

  /**
   * An edit notifies nobody, so a reopening and other causes get a comment. If that fails, as on a locked issue, no
   * later run sends it, since the body already has the new causes.
   */
  private async notify(before: IssueState, issue: MarkedIssue): Promise<void> {
    const { marker, results, runUrl } = this.occasion
    const ownJobs = redJobsOf(issue).filter(({ job }) => results.some((result) => result.job === job))
    const wasClosed = before.issue?.state === 'closed'
    const lead = wasClosed ? 'This still fails' : 'The causes have changed'
    if (wasClosed || hasOtherCauses(ownJobs, before.redJobs))
      await this.issues.comment(issue, newsComment(lead, this.content.report, marker, runUrl))
  }

  private standingResults(state: IssueState): Promise<ReportedJob[]> {
    return standingResults(this.context, this.subject.results, state, (id) => this.runOf(id))
  }

  private async runOf(runId: number): Promise<WorkflowRun> {
    const run = this.subject.runs?.find(({ id }) => id === runId)
    return run ?? (this.ownRun ??= getWorkflowRun(this.context.client, runId))
  }

  /** Only for a new issue, so that people may change it. */
  private title(): string {
    const { workflowName, job } = this.context
    const { page, redactor } = this.content
    const place = page.wholeRun ? undefined : redactor.redact(joinPresent(' / ', [workflowName, job]))
    return issueTitle(page.title, redactor.redact(this.subject.branch), place)
  }
}
