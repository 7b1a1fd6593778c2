// The words of an issue and of its comments.
import { shorten } from '../../../log/clip.js'
import { overallAdvice } from '../../../report/advice.js'
import { code, fence, link } from '../../../report/markdown/syntax.js'
import type { Report } from '../../../report/report.js'
import { failLines, joinPresent, singleLine } from '../../../report/text.js'
import type { IssueOccasion, NextIssue } from './next-issue.js'

const MAX_NAME = 120

/** Such as `npm test fails on main (Nightly / e2e)`. `place` tells apart the jobs that run one command. */
export function issueTitle(name: string, branch: string, place: string | undefined): string {
  return shorten(
    singleLine(`${shorten(name, MAX_NAME)} fails on ${branch}${place ? ` (${place})` : ''}`),
    2 * MAX_NAME,
  )
}

/** On the default branch the base is the run before, and "already fails on main" would excuse each night but the first. */
export function withoutBase(report: Report, branch: string): Report {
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

export function closingHint(events: readonly string[]): string {
  const when = [...new Set(events)].map(code).join(' and ')
  return `<sub>This issue closes itself when what failed has passed on ${when}. To mute it until the causes change, close it as not planned.</sub>`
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
