// Decides what a report does to a step's comment. A failure writes its report. Once all the jobs that failed have
// passed, a line such as "fixed in abc1234" replaces it. While none has, as after a skip, the report stays.
import type { Report } from '../../../report/report.js'
import { joinPresent } from '../../../report/text.js'
import { type Fates, fatesOf, rememberFailedJobs, settledOf, unlistedFailure } from './failed-jobs.js'
import { rememberTests } from './flaky-tests.js'
import type { ReportedJob } from './job-results.js'
import { type Marker, writeMarker } from '../../comment/marker.js'
import { distinct, type FailedJob, type Memory, readMemory, writeMemory } from '../../comment/memory.js'
import type { MarkedComment } from './own-comments.js'
import { asOf, flakyList, noVerdict, outdated, resolution, withoutStatus } from './status-lines.js'

export interface CommentContent {
  report: Report
  /** Untrusted text, already redacted. */
  title: string
  /** Whether a pass is reported too. */
  always: boolean
  onFixed: 'update' | 'delete'
  /** The report as Markdown, in at most this many UTF-8 bytes. */
  render: (maxBytes: number) => string
}

/** Where and when the step runs, and what it has seen. */
export interface Occasion {
  marker: Marker
  /** What the comment is about: the step's own command, one workflow run, or all the runs of a commit. */
  scope: 'step' | 'run' | 'commit'
  results: readonly ReportedJob[]
  /** What failed according to GitHub, if the comment does not list it. */
  recoveredJobs?: readonly FailedJob[]
  repositoryUrl: string
  /** The page of the marker's run. */
  runUrl: string
  /** The page of what was pushed after the marker's commit. */
  changesUrl: string
}

type Next = { body: string } | 'delete' | 'leave'

/** GitHub's limit is 65,536 characters, and no character is less than a byte. This leaves room for later status lines. */
const MAX_BYTES = 60_000
const MAX_PASSES = 5

/** `duplicates` are the step's further comments, which two runs that ended together have left. */
export function nextBody(
  comment: MarkedComment | undefined,
  duplicates: readonly MarkedComment[],
  content: CommentContent,
  occasion: Occasion,
): Next {
  const { report, title } = content
  const { marker: now, scope, results, repositoryUrl, changesUrl } = occasion
  const earlier = readMemory(comment?.body ?? '')
  if (comment?.marker.failed && earlier.failedJobs.length === 0)
    earlier.failedJobs.push(...(occasion.recoveredJobs ?? []))
  const inDuplicates = duplicates
    .flatMap(({ body }) => readMemory(body).failedJobs)
    .filter(({ job }) => !earlier.failedJobs.some((known) => known.job === job))
  earlier.failedJobs.push(...inDuplicates.map((job) => ({ ...job, isShown: false })))
  const isUnlisted = comment?.marker.failed && earlier.failedJobs.length === 0 && !now.failed
  const fates = fatesOf(
    isUnlisted ? [unlistedFailure(comment.marker, scope === 'commit')] : earlier.failedJobs,
    results,
    now.commit,
  )
  const memory = nextMemory(earlier, isUnlisted ? [] : fates.open, occasion)
  const warning = noVerdict(repositoryUrl, fates.open, results)
  const withReport = (above: string, below: string): Next => {
    const around = (markdown: string): string => bodyOf(now, memory, [above, markdown, below])
    return { body: around(content.render(MAX_BYTES - Buffer.byteLength(around(' '))).trimEnd()) }
  }
  if (now.failed) return withReport(warning, asOf(changesUrl, now.commit, new Date()))

  const settled = settledOf(fates)
  const passLines = resolution(fates, title, occasion)
  const flaky = flakyList(repositoryUrl, memory.flaky)
  if (comment && fates.open.length > 0) {
    if (!settled.some(({ isShown }) => isShown)) return keepReport(comment, memory, fates, report, occasion)
    // The report calls a job failed that no longer is, and it cannot be written again without the others' logs.
    const failedJobs = fates.open.map((job) => ({ ...job, isShown: false }))
    const marker = { ...now, failed: true, passed: false }
    return { body: bodyOf(marker, { ...memory, failedJobs }, [warning, passLines, flaky]) }
  }

  if (content.always && report.outcome !== 'cancelled')
    return withReport(settled.length > 0 ? passLines : '', flaky)
  const hasNewFlakes = now.passed && report.sources.some(({ flakyTests }) => flakyTests.length > 0)
  if (!comment || (settled.length === 0 && !hasNewFlakes)) return 'leave'
  if (content.onFixed === 'delete' && settled.length === fates.passed.length) return 'delete'
  return { body: bodyOf(now, memory, [passLines, flaky]) }
}

/** None of the failures in the comment's report has passed, so only the lines above it may change. */
function keepReport(
  comment: MarkedComment,
  memory: Memory,
  { passed, tolerated, removed, open }: Fates,
  { outcome }: Report,
  { marker: now, scope, results, repositoryUrl }: Occasion,
): Next {
  // A `push` run often ends just as its `pull_request` run does, and would write over that one's result.
  const isOtherEvent = scope !== 'commit' && comment.marker.event !== now.event
  const hasNews = passed.length + tolerated.length + removed.length > 0
  if (!hasNews && (isOtherEvent || outcome === 'cancelled')) return 'leave'
  const isOutdated = comment.marker.commit !== now.commit && open.some(({ isShown }) => isShown)
  // A green run beside a red comment needs explaining.
  const named = open.filter(({ isShown }) => !isShown || (now.passed && scope !== 'step'))
  const body = bodyOf(comment.marker, memory, [
    isOutdated && outdated(comment.marker, now),
    noVerdict(repositoryUrl, named, results),
    withoutStatus(comment.body),
  ])
  return body === comment.body ? 'leave' : { body }
}

function nextMemory(earlier: Memory, open: FailedJob[], { marker, scope, results }: Occasion): Memory {
  const ofStep = scope === 'step' ? results : []
  const passes = ofStep
    .filter(({ state }) => state === 'passed')
    .map(({ job, runId, attempt, state, code, checkout }) => ({ job, runId, attempt, state, code, checkout }))
  return {
    ...rememberTests(earlier, results),
    failedJobs: marker.failed ? rememberFailedJobs(earlier.failedJobs, open, results, marker.commit) : open,
    passes: distinct([...passes, ...earlier.passes], ({ job }) => [job]).slice(0, MAX_PASSES),
    hasTwin: ofStep.some(({ hasTwin }) => hasTwin),
  }
}

export function bodyOf(marker: Marker, memory: Memory, parts: readonly (string | false)[]): string {
  return `${writeMarker(marker)}\n${writeMemory(memory)}${joinPresent('\n\n', parts)}\n`
}
