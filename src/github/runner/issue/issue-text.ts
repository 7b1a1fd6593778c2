// The words of an issue and of its comments.
import { shorten } from '../../../log/clip.js'
import { overallAdvice } from '../../../report/advice.js'
import { type MarkdownOptions, renderMarkdown } from '../../../report/markdown/render.js'
import { code, fence, link, quote } from '../../../report/markdown/syntax.js'
import type { Report } from '../../../report/report.js'
import { failLines, joinPresent, singleLine } from '../../../report/text.js'
import type { Marker } from '../../comment/marker.js'
import type { ReportedJob } from '../comment/job-results.js'
import { noVerdict } from '../comment/status-lines.js'
import type { RedJob } from './red-jobs.js'
import type { SinceGreen } from './since-green.js'

const MAX_NAME = 120
/** GitHub's limit is 65,536 characters. The rest is for the commits, `stillOpen`, and a hidden line with 300 jobs. */
const MAX_REPORT_BYTES = 35_000

/** Such as `npm test fails on main (Nightly / e2e)`. `place` tells apart the jobs that run one command. */
export function issueTitle(name: string, branch: string, place: string | undefined): string {
  return shorten(
    singleLine(`${shorten(name, MAX_NAME)} fails on ${branch}${place ? ` (${place})` : ''}`),
    2 * MAX_NAME,
  )
}

/** On the default branch the base is the run before, and "already fails on main" would excuse each night but the first. */
function withoutBase(report: Report): Report {
  const unmarked = { onBase: null, differsFromBase: false, baseDifference: null }
  const failures = report.failures.map((failure) => ({ ...failure, ...unmarked }))
  return { ...report, failures, advice: overallAdvice(failures, report.advice === 'fix') }
}

/** The report, with the count of commits under its heading and their list at its end. */
export function issueText(
  report: Report,
  page: MarkdownOptions,
  since: SinceGreen,
  events: string[],
): string {
  const notices = since.notice ? [...report.notices, since.notice] : report.notices
  const options = { ...page, lead: since.lead, maxBytes: MAX_REPORT_BYTES }
  const markdown = renderMarkdown({ ...withoutBase(report), notices }, options).trimEnd()
  const hint =
    `This issue closes itself when what failed has passed on ${[...new Set(events)].map(code).join(' and ')}. ` +
    'To mute it until the causes change, close it as not planned.'
  return joinPresent('\n\n', [markdown, since.list, `<sub>${hint}</sub>`])
}

/** Names the jobs that the issue's report is not about, and quotes their FAIL lines. */
export function stillOpen(repositoryUrl: string, jobs: RedJob[], results: readonly ReportedJob[]): string {
  const hidden = jobs.filter(({ isShown }) => !isShown)
  const lines = hidden.flatMap((job) => job.lines ?? []).join('\n')
  const warning = noVerdict(repositoryUrl, hidden, [...jobs, ...results])
  return joinPresent('\n>\n', [warning, lines && quote(fence(lines))])
}

/** A comment is all that its readers get by mail, so it has the FAIL lines. */
export function newsComment(lead: string, report: Report, marker: Marker, runUrl: string): string {
  const lines = failLines(report)
  return joinPresent('\n\n', [
    `❌ ${lead} at ${marker.commit} · ${link('Workflow run', `${runUrl}/attempts/${marker.attempt}`)}`,
    lines && fence(lines),
  ])
}
