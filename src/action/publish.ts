import fs from 'node:fs'
import path from 'node:path'
import { group, warning } from '@actions/core'
import { messageOf } from '../errors.js'
import { annotate } from '../github/annotations.js'
import { uploadArtifact } from '../github/artifact.js'
import { publishComment } from '../github/comment.js'
import type { GitHubContext } from '../github/context.js'
import { findPullRequest } from '../github/pull-request.js'
import { Summary } from '../github/summary.js'
import { type MarkdownOptions, renderMarkdown } from '../report/markdown/render.js'
import type { Report } from '../report/report.js'
import { reportOutputs, setOutputs } from './outputs.js'
import type { Result } from './result.js'
import type { Settings } from './settings.js'

/** Sends a result to every destination. The local ones come first, so no request can cost them. */
export async function publish(
  { report, title }: Result,
  settings: Settings,
  context: GitHubContext,
  folder: string,
): Promise<void> {
  const { outcome } = report
  const wholeRun = settings.task.mode === 'run-id'
  const { repositoryUrl } = context
  const runId = wholeRun ? (context.watchedRun?.id ?? context.runId) : context.runId
  const runUrl = `${repositoryUrl}/actions/runs/${runId}`
  const render = (options: MarkdownOptions): string =>
    renderMarkdown(report, { title, job: context.job, wholeRun, repositoryUrl, runUrl, ...options })
  const summary = settings.summary ? new Summary(process.env.GITHUB_STEP_SUMMARY) : null
  const writeSummary = (artifactUrl?: string): void =>
    summary?.write((maxBytes) => render({ open: outcome !== 'success' && !wholeRun, artifactUrl, maxBytes }))

  writeSummary()
  setOutputs(reportOutputs(report))
  const logs = report.sources.flatMap(({ file }) => file ?? []).filter((file) => fs.existsSync(file))
  const digestFile = save(folder, 'digest.txt', report.digest.replace(/(?<=[^\n])$/, '\n'))
  const reportFile = save(folder, 'report.json', `${JSON.stringify(report, null, 2)}\n`)
  setOutputs({ 'digest-file': digestFile, 'report-file': reportFile, 'log-file': wholeRun ? null : logs[0] })
  if (outcome === 'cancelled') return

  // Annotations land on this run's commit, which is not that of a run it watches.
  if (settings.annotations && !context.watchedRun) annotate(report.failures, title)
  const files = [...logs, digestFile, reportFile].filter((file) => file !== null)
  const [artifact, pullRequest] = await Promise.all([
    wantsArtifact(settings, report) && files.length > 0
      ? group('Upload the log', () =>
          uploadArtifact(context, { folder, files, retentionDays: settings.retentionDays }),
        )
      : null,
    // Without a comment, the number is not worth a request and its permission.
    settings.comment !== 'never' || context.event.pull_request ? findPullRequest(context) : null,
  ])
  if (artifact) writeSummary(artifact.url)
  setOutputs({
    'artifact-name': artifact?.name,
    'artifact-url': artifact?.url,
    'pr-number': pullRequest?.number,
  })

  const commentUrl = await publishComment(context, pullRequest, {
    outcome,
    hasFailLines: report.failures.length > 0,
    title,
    mode: settings.comment,
    onFixed: settings.onFixed,
    render: (maxBytes) => render({ artifactUrl: artifact?.url, maxBytes }),
  })
  setOutputs({ 'comment-url': commentUrl })
}

function wantsArtifact({ artifact }: Settings, { outcome, failures }: Report): boolean {
  const failed = outcome === 'unknown' ? failures.length > 0 : outcome !== 'success'
  return artifact === 'always' || (artifact === 'on-failure' && failed)
}

function save(folder: string, name: string, content: string): string | null {
  const file = path.join(folder, name)
  try {
    // The command may have emptied RUNNER_TEMP.
    fs.mkdirSync(folder, { recursive: true })
    fs.writeFileSync(file, content)
    return file
  } catch (error) {
    warning(`Could not save ${name}: ${messageOf(error)}. Check the free space in RUNNER_TEMP.`)
    return null
  }
}
