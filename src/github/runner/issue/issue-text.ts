// The words of an issue and of its comments.
import { shorten } from '../../../log/clip.js'
import { overallAdvice } from '../../../report/advice.js'
import { type MarkdownOptions, renderMarkdown } from '../../../report/markdown/render.js'
import { code, fence, link } from '../../../report/markdown/syntax.js'
import type { Report } from '../../../report/report.js'
import { failLines, joinPresent, singleLine } from '../../../report/text.js'
import type { IssueOccasion, NextIssue } from './next-issue.js'
import type { SinceGreen } from './since-green.js'

const MAX_NAME = 120
/** GitHub's limit is 65,536 characters. The rest is for the commits, and for the hidden line with up to 300 jobs. */
const MAX_REPORT_BYTES = 45_000

/** Such as `npm test fails on main (Nightly / e2e)`. `place` tells apart the jobs that run one command. */
export function issueTitle(name: string, branch: string, place: string | undefined): string {
  return shorten(
    singleLine(`${shorten(name, MAX_NAME)} fails on ${branch}${place ? ` (${place})` : ''}`),
    2 * MAX_NAME,
  )
}

/** On the default branch the base is the run before, and "already fails on main" would excuse each night but the first. */
function withoutBase(report: Report, branch: string): Report {
  const failures = report.failures.map((failure) => ({
    ...failure,
    onBase: null,
    differsFromBase: false,
    baseDifference: null,
  }))
  const advice = overallAdvice(failures, report.advice === 'fix')
  return {
    ...report,
    failures,
    advice,
    notices: report.notices.filter((notice) => !notice.includes(`\`${branch}\``)),
  }
}

/** The report, with the count of commits under its heading and their list at its end. `branch` is redacted. */
export function issueText(
  report: Report,
  page: MarkdownOptions,
  branch: string,
  since: SinceGreen,
  events: readonly string[],
): string {
  const shown = withoutBase(report, branch)
  if (since.notice) shown.notices.push(since.notice)
  const [heading, ...rest] = renderMarkdown(shown, { ...page, maxBytes: MAX_REPORT_BYTES })
    .trimEnd()
    .split('\n\n')
  const hint =
    `This issue closes itself when what failed has passed on ${[...new Set(events)].map(code).join(' and ')}. ` +
    'To mute it until the causes change, close it as not planned.'
  return joinPresent('\n\n', [heading, since.lead, rest.join('\n\n'), since.list, `<sub>${hint}</sub>`])
}

/** A comment is all that its readers get by mail, so it has the FAIL lines. */
export function newsComment(
  news: NextIssue['news'],
  report: Report,
  { marker, runUrl }: IssueOccasion,
): string {
  const lead = news === 'still-red' ? 'This still fails' : 'The causes have changed'
  const lines = failLines(report)
  return joinPresent('\n\n', [
    `❌ ${lead} at ${marker.commit} · ${link('Workflow run', `${runUrl}/attempts/${marker.attempt}`)}`,
    lines && fence(lines),
  ])
}
