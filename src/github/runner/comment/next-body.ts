// Decides what a report does to a step's comment. docs/comments.md has the table.
import type { Report } from '../../../report/report.js'
import { joinPresent } from '../../../report/text.js'
import { isSameAttempt, type Marker, writeMarker } from './marker.js'
import type { MarkedComment } from './own-comments.js'
import { readTestHistory, type TestHistory, updateTestHistory, writeTestHistory } from './test-history.js'
import { asOf, flakyList, markAsOutdated, resolution } from './status-lines.js'

export interface CommentContent {
  report: Report
  /** Untrusted text, already redacted. */
  title: string
  /** Of a whole run: the jobs that passed, by the names that their sources would have. */
  passedJobs: readonly string[]
  /** Whether a pass is reported too. */
  always: boolean
  onFixed: 'update' | 'delete'
  /** The report as Markdown, in at most this many UTF-8 bytes. */
  render: (maxBytes: number) => string
}

/** Where and when the step runs. */
export interface Occasion {
  marker: Marker
  /** Identifies the code that was tested. */
  code: string
  repositoryUrl: string
  /** The page of the marker's run. */
  runUrl: string
  /** The page of what was pushed after the marker's commit. */
  changesUrl: string
  /** The step may write more than once in an attempt. */
  repeats: boolean
}

/** GitHub's limit is 65,536 characters, and no character is less than a byte. */
const MAX_BYTES = 65_000

export function nextBody(
  comment: MarkedComment | undefined,
  content: CommentContent,
  occasion: Occasion,
): { body: string } | 'delete' | 'leave' {
  const { report, title, always } = content
  const { marker: now, code, repositoryUrl, runUrl, changesUrl } = occasion
  const resolves = !now.failed && comment?.marker.failed === true
  if (resolves && !mayResolve(comment.marker, occasion)) {
    const isOutdated = !now.passed && comment.marker.commit !== now.commit
    return isOutdated ? { body: markAsOutdated(comment.body, comment.marker, now) } : 'leave'
  }
  const showsReport = now.failed || always
  const hasNewFlakes = now.passed && report.sources.some(({ flakyTests }) => flakyTests.length > 0)
  if (!showsReport && !resolves && !(comment && hasNewFlakes)) return 'leave'
  if (!showsReport && content.onFixed === 'delete') return 'delete'

  const tested = { code, runId: now.runId, attempt: now.attempt }
  const history = updateTestHistory(historyIn(comment, occasion), report, tested, content.passedJobs)
  const hidden = `${writeMarker(now)}\n${writeTestHistory(history)}`
  const above = comment && (resolves || !showsReport) && resolution(runUrl, title, comment.marker, now)
  const below = now.failed
    ? asOf(changesUrl, now.commit, new Date())
    : flakyList(repositoryUrl, history.flaky)
  const around = (markdown: string): string => `${hidden}${joinPresent('\n\n', [above, markdown, below])}\n`
  return {
    body: around(showsReport ? content.render(MAX_BYTES - Buffer.byteLength(around(' '))).trimEnd() : ''),
  }
}

export function historyIn(comment: MarkedComment | undefined, { marker, code }: Occasion): TestHistory {
  const { failed, flaky } = readTestHistory(comment?.body ?? '')
  // A pass in this very attempt was another step's, so it showed no test to be flaky.
  const wasMisled = comment?.marker.passed && isSameAttempt(comment.marker, marker)
  return { failed, flaky: wasMisled ? flaky.filter((test) => test.code !== code) : flaky }
}

function mayResolve(earlier: Marker, { marker: now, repeats }: Occasion): boolean {
  // A step runs once in an attempt, so that failure is another step's.
  if (!now.passed || (isSameAttempt(earlier, now) && !repeats)) return false
  // `push` tests the branch and `pull_request` its merge, so one's pass does not undo the other's failure.
  return earlier.commit !== now.commit || earlier.event === now.event
}
