import { info, warning } from '@actions/core'
import type { Redactor } from '../../../log/redactor.js'
import type { MarkdownOptions } from '../../../report/markdown/render.js'
import type { Report } from '../../../report/report.js'
import { joinPresent } from '../../../report/text.js'
import { type Octokit, withApi } from '../../client.js'
import { isSameAttempt, markAsShared } from '../../comment/marker.js'
import { explainError, statusOf } from '../../problems.js'
import { getWorkflowRun, type WorkflowRun } from '../../workflow-runs.js'
import type { ReportedJob } from '../comment/job-results.js'
import { ownComments } from '../comment/own-comments.js'
import type { RunnerContext } from '../context.js'
import { issueText, issueTitle, newsComment } from './issue-text.js'
import { findOverruled } from './later-runs.js'
import { failedJobsOf, type IssueOccasion, latestFirst, type NextIssue, nextIssue } from './next-issue.js'
import { listIssuesWithKey, type MarkedIssue, markedIssueOf } from './own-issues.js'
import { commitsSinceGreen } from './since-green.js'

export interface IssueSubject {
  /** The default branch. */
  branch: string
  commit: string
  results: readonly ReportedJob[]
  /** The runs that the results are of. A single step has not asked for its own. */
  runs?: readonly WorkflowRun[]
}

export interface IssueContent {
  report: Report
  page: MarkdownOptions & { title: string }
  redactor: Redactor
}

/** GitHub cannot make an edit depend on what was read, so each write is read back, and made again if it was lost. */
const MAX_ROUNDS = 3
const DISABLED_REMEDY = "Turn on Issues in the repository's settings, or set `issue: never`."

/** The one issue that a step keeps open while it fails on the default branch. */
export class StepIssue {
  private ownRun: Promise<WorkflowRun> | undefined
  private created: MarkedIssue | null = null
  /** The comment to post when the writing is done. It is noted before a write, whose reply may be lost. */
  private news: { issue: number; body: string } | undefined

  constructor(
    private readonly context: RunnerContext,
    private readonly subject: IssueSubject,
    private readonly content: IssueContent,
  ) {}

  /** Brings the issue up to date. On failure, warns once. */
  async publish(): Promise<void> {
    const { client } = this.context
    try {
      const occasion = await this.describe()
      if (!occasion) return
      let url: string | undefined
      for (let round = 0; round < MAX_ROUNDS; round++) {
        // A further try looks again, since a write may have arrived in spite of its reply.
        const written = await withApi(client, (api) => this.apply(api, occasion))
        if (!written) break
        url = written
      }
      if (this.news) await this.comment(this.news.issue, this.news.body)
      if (url) info(`The issue is ${url}`)
    } catch (error) {
      const problem =
        statusOf(error) === 410
          ? `Issues are disabled. ${DISABLED_REMEDY}`
          : explainError(error, 'issues: write', client.remedies)
      warning(`Could not keep the issue about the default branch: ${problem}`)
    }
  }

  /** Null if the report is neither red nor green. */
  private async describe(): Promise<IssueOccasion | null> {
    const { key, script, sharesKey: shared, repositoryUrl } = this.context
    const { branch, commit, results } = this.subject
    const { report, page, redactor } = this.content
    const failed = results.filter(({ state }) => state === 'failed')
    const passed = report.outcome === 'success'
    if (failed.length === 0 && !passed) return null
    // Of a commit's runs, the latest signs for all.
    const { runId, attempt, event } = [...results].sort(latestFirst)[0]!
    const marker = { key, script, shared, failed: !passed, passed, commit, runId, attempt, event }
    const runUrl =
      runId === this.context.runId ? this.context.runUrl : `${repositoryUrl}/actions/runs/${runId}`
    const occasion = { marker, results, repositoryUrl, runUrl, title: page.title, text: '' }
    if (passed) return occasion

    const since = await commitsSinceGreen(this.context, this.runOf(failed[0]!.runId), redactor)
    const events = failed.map(({ event }) => event)
    return { ...occasion, text: issueText(report, page, redactor.redact(branch), since, events) }
  }

  /** Returns the issue's URL if it wrote to it. */
  private async apply(api: Octokit, given: IssueOccasion): Promise<string | null> {
    const listed = await listIssuesWithKey(api, this.context)
    // The list can lag behind a new issue.
    if (this.created && !listed.some(({ id }) => id === this.created?.id)) listed.push(this.created)
    const { own: withScript, shared } = ownComments(listed, given.marker)
    const marker = { ...given.marker, shared }
    // Unless the step has a twin, an issue with another script is its own, from before an edit.
    const own = shared ? withScript : listed
    const [oldestOpen, ...duplicates] = own.filter(({ state }) => state === 'open')
    // One that is closed but still says "failed" was closed by a person.
    const issue = oldestOpen ?? own.slice(-1).find(({ marker }) => marker.failed)
    const others = own.filter((other) => other !== issue)
    // Otherwise this step would take its twin's issue for its own in a run where it ends first.
    for (const other of listed.filter((other) => !own.includes(other) && !other.marker.shared)) {
      if (marker.shared && isSameAttempt(other.marker, marker))
        await this.edit(api, other, { body: markAsShared(other.body) })
    }

    const decide = async (): Promise<NextIssue | null> => {
      const results = await this.standingResults(issue ? [issue, ...duplicates] : [])
      return nextIssue(issue, others, { ...given, marker, results })
    }
    const next = await decide()
    if (issue && next?.news)
      this.news = { issue: issue.id, body: newsComment(next.news, this.content.report, given) }
    const written = next && (issue ? await this.edit(api, issue, next) : await this.create(api, next.body))
    if (written && written.state !== 'open') this.news = undefined
    // What a duplicate remembers has been taken over, unless there was nothing to write.
    for (const duplicate of duplicates.filter(({ id }) => next || id === this.created?.id))
      await this.withdraw(api, duplicate, `Duplicate of #${issue?.id}`)

    // A later run may have ended meanwhile, too early to see this write.
    if (written && !issue && !(await decide()))
      await this.withdraw(api, written, 'A later run had already passed.')
    if (issue?.state === 'open' && next?.state === 'closed' && (await decide())?.state !== 'closed')
      await this.edit(api, issue, { body: issue.body, state: 'open' })
    return written?.url ?? null
  }

  /** The results that no later run overrules. If GitHub does not tell, they all stand. */
  private async standingResults(issues: readonly MarkedIssue[]): Promise<ReportedJob[]> {
    const { results } = this.subject
    const red = new Set(issues.flatMap(failedJobsOf).map(({ job }) => job))
    const atStake = results.filter(
      ({ job, state }) => state === 'failed' || (state === 'passed' && red.has(job)),
    )
    const overruled: ReportedJob[] = []
    for (const id of new Set(atStake.map(({ runId }) => runId))) {
      const ofRun = atStake.filter(({ runId }) => runId === id)
      overruled.push(
        ...(await this.runOf(id)
          .then((run) => findOverruled(this.context, run, ofRun))
          .catch(() => [])),
      )
    }
    return results.map((result) => (overruled.includes(result) ? { ...result, state: 'none' } : result))
  }

  private async runOf(runId: number): Promise<WorkflowRun> {
    const run = this.subject.runs?.find(({ id }) => id === runId)
    return run ?? (this.ownRun ??= getWorkflowRun(this.context.client, runId))
  }

  private async create(api: Octokit, body: string): Promise<MarkedIssue | null> {
    const { client, workflowName, job } = this.context
    const { page, redactor } = this.content
    const place = page.wholeRun ? undefined : redactor.redact(joinPresent(' / ', [workflowName, job]))
    const title = issueTitle(page.title, redactor.redact(this.subject.branch), place)
    this.created = markedIssueOf((await api.rest.issues.create({ ...client.repository, title, body })).data)
    return this.created
  }

  /** Null if nothing would change. */
  private async edit(
    api: Octokit,
    issue: MarkedIssue,
    { body, state }: NextIssue,
  ): Promise<MarkedIssue | null> {
    if (body.trimEnd() === issue.body && !state) return null
    const target = { ...this.context.client.repository, issue_number: issue.id }
    return markedIssueOf((await api.rest.issues.update({ ...target, body, state })).data)
  }

  /** Closes an issue that should not have been opened. Without its marker, it is no longer the step's. */
  private async withdraw(api: Octokit, { id }: MarkedIssue, body: string): Promise<void> {
    const closed = { body, state: 'closed', state_reason: 'not_planned' } as const
    await api.rest.issues.update({ ...this.context.client.repository, issue_number: id, ...closed })
    if (this.created?.id === id) this.created = null
  }

  private async comment(issue: number, body: string): Promise<void> {
    const target = { ...this.context.client.repository, issue_number: issue }
    let isRetry = false
    await withApi(this.context.client, async (api) => {
      const posted = isRetry
        ? await api.paginate(api.rest.issues.listComments, { ...target, per_page: 100 })
        : []
      isRetry = true
      if (!posted.some((comment) => comment.body === body))
        await api.rest.issues.createComment({ ...target, body })
    })
  }
}
