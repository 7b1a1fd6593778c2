import { info, warning } from '@actions/core'
import { type ExplainedProof, explainProofs } from '../../../claims/proof.js'
import type { Report } from '../../../report/report.js'
import { isGitea, type Octokit, withApi } from '../../client.js'
import { explainError, isRefusal } from '../../problems.js'
import type { RunnerContext } from '../context.js'
import type { EventPullRequest } from '../event-pull-request.js'
import { failuresOfTests, markFlakyTests, proveFlakySince } from './flaky-tests.js'
import { isFailure, type ReportedJob } from './job-results.js'
import { isSameAttempt, markAsShared, type Marker } from '../../comment/marker.js'
import { type FailedJob, type Memory, readMemory } from '../../comment/memory.js'
import { type CommentContent, nextBody, type Occasion } from './next-body.js'
import { listEarlierAttempts, readCheckouts } from './other-attempts.js'
import { listCommentsWithKey, type MarkedComment, ownComments } from './own-comments.js'
import { recoverFailedJobs } from './recovered-jobs.js'

const FORK_REMEDY =
  'The token of a pull request from a fork cannot comment: set `comment: never` here and report with ' +
  '`run-id` from a `workflow_run` workflow.'

/** A fork's pull request gets a read-only token whatever `permissions` says, except under `pull_request_target`. */
function hasForksToken({ client, event, eventName }: RunnerContext): boolean {
  if (!event.pull_request || eventName === 'pull_request_target' || isGitea(client)) return false
  return event.pull_request.head.repo?.url !== event.pull_request.base.repo?.url
}

export function showsFailure({ outcome, failures }: Report): boolean {
  return isFailure(outcome, failures)
}

export interface CommentSubject {
  /** The step reports on the run that it watches, if any, and not on a command of its own. */
  wholeRun: boolean
  results: readonly ReportedJob[]
  onExplain: ((explanation: string) => void) | undefined
}

/**
 * The one comment that a step keeps on a pull request. No other step marks it as outdated when this one is skipped or
 * removed, since that edit could overwrite a fresh result.
 */
export class StepComment {
  /** Its marker has no verdict yet. */
  private readonly occasion: Occasion
  private listing: Promise<MarkedComment[]> | undefined

  constructor(
    private readonly context: RunnerContext,
    private readonly pull: EventPullRequest,
    private readonly subject: CommentSubject,
  ) {
    const { wholeRun, results } = subject
    const { key, script, sharesKey: shared, watchedRun, commitRuns, repositoryUrl } = context
    // No single run of a commit stands for the others, so the reporting run signs for them.
    const watched = commitRuns ? null : watchedRun
    const run =
      wholeRun && watched
        ? { runId: watched.id, attempt: watched.run_attempt ?? 1 }
        : { runId: context.runId, attempt: context.runAttempt }
    const event = watched?.event ?? context.eventName
    const marker = { key, script, shared, failed: false, passed: false, commit: pull.headSha, event, ...run }
    this.occasion = {
      marker,
      scope: commitRuns ? 'commit' : wholeRun ? 'run' : 'step',
      results,
      repositoryUrl,
      runUrl: run.runId === context.runId ? context.runUrl : `${repositoryUrl}/actions/runs/${run.runId}`,
      changesUrl: isGitea(context.client)
        ? `${repositoryUrl}/pulls/${pull.number}/commits`
        : `${repositoryUrl}/pull/${pull.number}/files/${pull.headSha}..HEAD`,
    }
  }

  /** Marks the failures of tests that are flaky, or were before. A problem is left for `publish` to tell. */
  async markFlakyTests(): Promise<void> {
    const { context, pull } = this
    const failed = this.subject.results.filter((result) => failuresOfTests(result).length > 0)
    if (failed.length === 0) return
    const memory = await this.recall().catch(() => readMemory(''))
    const earlier = await listEarlierAttempts(context, pull.headSha, failed)
    await readCheckouts(context, failed, earlier)
    for (const result of failed)
      this.explain(
        result.name,
        markFlakyTests(result, [...earlier, ...memory.passes], memory, context.repositoryUrl),
      )
  }

  /** Brings the comment up to date. Returns its URL if it wrote one; on failure, warns once. */
  async publish(content: CommentContent): Promise<string | null> {
    const { client } = this.context
    try {
      const { results } = this.subject
      const { failed } = await this.recall()
      await readCheckouts(this.context, failed, results)
      const proofs = failed.map((test) => ({ subject: test.test, proof: proveFlakySince(test, results) }))
      this.explain(`earlier failures of ${content.title}`, proofs)
      this.occasion.recoveredJobs = await this.recover()
      let listed: MarkedComment[] | null = await this.list()
      return await withApi(client, async (api) => {
        const comments = listed ?? (await listCommentsWithKey(api, this.context, this.pull.number))
        // A further try looks again, since a write may have arrived in spite of its reply.
        listed = null
        return this.apply(api, comments, content)
      })
    } catch (error) {
      const remedies = hasForksToken(this.context)
        ? { ...client.remedies, refused: () => FORK_REMEDY }
        : client.remedies
      const problem = explainError(error, 'pull-requests: write', remedies)
      warning(`Could not comment on pull request #${this.pull.number}: ${problem}`)
      return null
    }
  }

  /** What the comment remembers. It also tells whether a step has a twin, as GitHub's list does for a job. */
  private async recall(): Promise<Memory> {
    const { marker: now, scope, results } = this.occasion
    const { own, shared } = ownComments(await this.list(), now)
    const comment = principal(own)
    const memory = readMemory(comment?.body ?? '')
    // A step runs once in an attempt, so a comment from this very attempt is another step's.
    const hasTwin = shared || memory.hasTwin || (comment !== undefined && isSameAttempt(comment.marker, now))
    if (scope === 'step') for (const result of results) result.hasTwin = hasTwin
    return memory
  }

  private async recover(): Promise<FailedJob[]> {
    const { marker, scope, results } = this.occasion
    const comment = principal(ownComments(await this.list(), marker).own)
    if (scope === 'step' || !comment?.marker.failed || readMemory(comment.body).failedJobs.length > 0)
      return []
    return recoverFailedJobs(this.context, comment, results).catch(() => [])
  }

  private explain(name: string, proofs: readonly ExplainedProof[]): void {
    if (proofs.length > 0) this.subject.onExplain?.(explainProofs('Flaky?', name, proofs))
  }

  private list(): Promise<MarkedComment[]> {
    const { context, pull } = this
    return (this.listing ??= withApi(context.client, (api) => listCommentsWithKey(api, context, pull.number)))
  }

  private async apply(
    api: Octokit,
    comments: MarkedComment[],
    content: CommentContent,
  ): Promise<string | null> {
    const { report } = content
    const { own, shared } = ownComments(comments, this.occasion.marker)
    const now: Marker = {
      ...this.occasion.marker,
      shared,
      failed: showsFailure(report),
      passed: report.outcome === 'success',
    }
    const comment = principal(own)
    // Otherwise this step would take another's comment for its own in a run where it ends first.
    for (const other of comments.filter((other) => !own.includes(other) && !other.marker.shared)) {
      if (shared && isSameAttempt(other.marker, now)) await this.edit(api, other, markAsShared(other.body))
    }

    if (comment && isSameAttempt(comment.marker, now) && this.occasion.scope !== 'commit') {
      info(
        'Another step of this run has the same identity, and so the same comment. Give each its own `name`.',
      )
    }
    const duplicates = own.filter((other) => other !== comment)
    const next = nextBody(comment, duplicates, content, { ...this.occasion, marker: now })
    if (next === 'leave') return null
    if (await this.isStale(api, now, comment?.marker)) {
      info('The pull request has a newer commit or run, so its comment is left alone.')
      return null
    }
    // An edit notifies nobody, so a failure after a pass is posted anew.
    const edited = next === 'delete' || (now.failed && !comment?.marker.failed) ? undefined : comment
    let url: string | null = null
    if (next !== 'delete')
      url = await (edited ? this.edit(api, edited, next.body) : this.post(api, next.body))
    // This also removes the duplicate of two runs that ended together.
    await this.remove(
      api,
      own.filter((other) => other !== edited),
    )
    return url && !edited && this.context.commitRuns ? this.keepOldest(api, url) : url
  }

  /** The reporters of two workflows may post at the same moment. Both then agree on the comment that stays. */
  private async keepOldest(api: Octokit, postedUrl: string): Promise<string> {
    const comments = await listCommentsWithKey(api, this.context, this.pull.number)
    const { own } = ownComments(comments, this.occasion.marker)
    const kept = principal(own)
    await this.remove(
      api,
      own.filter((other) => other !== kept),
    )
    return kept?.url ?? postedUrl
  }

  private async remove(api: Octokit, comments: readonly MarkedComment[]): Promise<void> {
    for (const { id } of comments) {
      await api.rest.issues
        .deleteComment({ ...this.context.client.repository, comment_id: id })
        .catch(ignoreDeleted)
    }
  }

  private async isStale(api: Octokit, now: Marker, earlier: Marker | undefined): Promise<boolean> {
    const { pull, context } = this
    // Run ids rise, and a re-run keeps its id.
    if (earlier && earlier.runId > now.runId && (earlier.commit !== now.commit || pull.headIsAssumed))
      return true
    if (earlier?.runId === now.runId && earlier.attempt > now.attempt) return true
    // A newer commit that passed has left no marker, so ask for the head too.
    try {
      const { data } = await api.rest.pulls.get({ ...context.client.repository, pull_number: pull.number })
      return data.head.sha !== now.commit
    } catch (error) {
      if (isRefusal(error)) return false
      throw error
    }
  }

  private async post(api: Octokit, body: string): Promise<string> {
    const target = { ...this.context.client.repository, issue_number: this.pull.number }
    return (await api.rest.issues.createComment({ ...target, body })).data.html_url
  }

  private async edit(api: Octokit, { id }: MarkedComment, body: string): Promise<string> {
    const target = { ...this.context.client.repository, comment_id: id }
    return (await api.rest.issues.updateComment({ ...target, body })).data.html_url
  }
}

/** Of duplicates, the one that counts: a failure is never dropped for a pass. */
function principal(own: readonly MarkedComment[]): MarkedComment | undefined {
  return own.find(({ marker }) => marker.failed) ?? own[0]
}

function ignoreDeleted(error: { status?: number }): void {
  if (error.status !== 404) throw error as Error
}
