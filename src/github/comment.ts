import { info, warning } from '@actions/core'
import { code, link } from '../report/markdown/syntax.js'
import type { Outcome } from '../report/report.js'
import { type Api, withApi } from './api.js'
import type { GitHubContext } from './context.js'
import { type Marker, writeMarker } from './marker.js'
import { findOwnComments } from './own-comments.js'
import { explain, isRefusal } from './problems.js'
import type { PullRequest } from './pull-request.js'

export interface CommentOptions {
  outcome: Outcome
  /** A log of unknown outcome that has FAIL lines is commented on like a failure. */
  hasFailLines?: boolean
  /** Untrusted text, already redacted. */
  title: string
  mode: 'on-failure' | 'always' | 'never'
  onFixed: 'update' | 'delete'
  /** The report as Markdown, in at most this many UTF-8 bytes. */
  render: (maxBytes: number) => string
}

/** GitHub's limit is 65,536 characters, and no character is less than a byte. */
const MAX_BYTES = 65_000

/** Brings this step's comment up to date. Returns its URL if it wrote one; on failure, warns once. */
export async function publishComment(
  context: GitHubContext,
  pullRequest: PullRequest | null,
  options: CommentOptions,
): Promise<string | null> {
  const { outcome, mode } = options
  const failed = outcome === 'unknown' ? options.hasFailLines === true : outcome !== 'success'
  if (!pullRequest || mode === 'never' || outcome === 'cancelled') return null
  if (outcome === 'unknown' && !failed && mode !== 'always') return null

  const marker: Marker = {
    key: context.key,
    failed,
    commit: pullRequest.headSha,
    runId: context.watchedRun?.id ?? context.runId,
    event: context.watchedRun?.event ?? context.eventName,
  }
  try {
    return await withApi(context, (api) => publish(api, context, pullRequest, marker, options))
  } catch (error) {
    const remedy =
      'Give the job `permissions: pull-requests: write`. The token of a pull request from a fork cannot ' +
      'comment: set `comment: never` here and report with `run-id` from a `workflow_run` workflow.'
    warning(`Could not comment on pull request #${pullRequest.number}: ${explain(error, remedy)}`)
    return null
  }
}

async function publish(
  api: Api,
  context: GitHubContext,
  pull: PullRequest,
  marker: Marker,
  options: CommentOptions,
): Promise<string | null> {
  const { repository } = context
  const comments = await findOwnComments(api, context, pull.number)
  const [comment] = comments
  const earlier = comment?.marker
  const showsReport = marker.failed || options.mode === 'always'
  const resolves = !marker.failed && earlier?.failed === true

  if (resolves ? !mayResolve(earlier, marker, options.outcome) : !showsReport) return null
  if (await isStale(api, context, pull, marker, earlier)) {
    info('The pull request has a newer commit or run, so its comment is left alone.')
    return null
  }

  const deletes = !showsReport && options.onFixed === 'delete'
  // Two runs that finish together can each create one.
  for (const { id } of comments.slice(deletes ? 0 : 1)) {
    await api.rest.issues.deleteComment({ ...repository, comment_id: id }).catch(ignoreDeleted)
  }
  if (deletes) return null

  let body = `${writeMarker(marker)}\n`
  if (resolves) body += `${resolution(context, options.title, earlier, marker)}\n\n`
  if (showsReport) body += options.render(MAX_BYTES - Buffer.byteLength(body))
  const { data } = comment
    ? await api.rest.issues.updateComment({ ...repository, comment_id: comment.id, body })
    : await api.rest.issues.createComment({ ...repository, issue_number: pull.number, body })
  return data.html_url
}

/** `push` tests the branch and `pull_request` its merge, so one's pass does not undo the other's failure. */
function mayResolve(earlier: Marker, now: Marker, outcome: Outcome): boolean {
  return outcome === 'success' && (earlier.commit !== now.commit || earlier.event === now.event)
}

async function isStale(
  api: Api,
  { repository }: GitHubContext,
  pull: PullRequest,
  now: Marker,
  earlier: Marker | undefined,
): Promise<boolean> {
  // Run ids rise, and a re-run keeps its id.
  if (earlier && earlier.runId > now.runId && (earlier.commit !== now.commit || pull.headIsAssumed))
    return true
  // A newer commit that passed has left no marker, so ask for the head too.
  try {
    const { data } = await api.rest.pulls.get({ ...repository, pull_number: pull.number })
    return data.head.sha !== now.commit
  } catch (error) {
    if (isRefusal(error)) return false
    throw error
  }
}

function resolution({ repositoryUrl }: GitHubContext, title: string, earlier: Marker, now: Marker): string {
  const what = earlier.commit === now.commit ? 'passed on re-run of' : 'fixed in'
  const run = link('Workflow run', `${repositoryUrl}/actions/runs/${now.runId}`)
  // GitHub shortens a bare commit id and links it.
  return `✅ ${code(title)} ${what} ${now.commit} · ${run}`
}

function ignoreDeleted(error: { status?: number }): void {
  if (error.status !== 404) throw error as Error
}
