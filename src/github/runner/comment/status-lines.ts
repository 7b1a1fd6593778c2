// The lines that give a comment's status: fixed, flaky, as of which commit, outdated, or without a verdict. GitHub
// shortens and links a bare commit id.
import { code, link } from '../../../report/markdown/syntax.js'
import { joinPresent } from '../../../report/text.js'
import type { Fates } from './failed-jobs.js'
import type { ReportedJob } from './job-results.js'
import type { Marker } from '../../comment/marker.js'
import { attemptUrl, distinct, type FailedJob, type RememberedTest } from '../../comment/memory.js'

const HIDDEN_LINES_AND_WARNINGS =
  /^(?:<!-- logwich.*\n)+(?:> ⏳ \*\*(?:Outdated|No verdict):\*\* .*\n(?:>.*\n)*\n)*/
const LISTED_JOBS = 5

/**
 * The line that replaces the report, such as "✅ test fixed in abc1234". It names the whole check only if all of it
 * has passed, and otherwise the jobs that have.
 */
export function resolution(
  { passed, tolerated, removed, open }: Fates,
  title: string,
  {
    marker: now,
    results,
    runUrl,
    repositoryUrl,
  }: { marker: Marker; results: readonly ReportedJob[]; runUrl: string; repositoryUrl: string },
): string {
  const isWhole =
    now.passed && open.length === 0 && (tolerated.length + removed.length === 0 || passed.length === 0)
  const subject = isWhole ? code(title) : passed.length > 0 && listJobs(passed, open)
  return joinPresent('\n\n', [
    subject &&
      `✅ ${subject} ${howPassed(passed, results, now)} ${now.commit} · ${link('Workflow run', runUrl)}`,
    tolerated.length > 0 &&
      `⚠️ ${listJobs(tolerated, [])} failed at ${now.commit}, which the workflow allows.`,
    removed.length > 0 &&
      `⚠️ ${listJobs(removed, [], repositoryUrl)} failed earlier, and the run of ${now.commit} has no such job.`,
    !now.passed && open.length === 0 && 'Other jobs had given no result by then.',
  ])
}

function howPassed(passed: readonly FailedJob[], results: readonly ReportedJob[], now: Marker): string {
  if (passed.length === 0) return 'passed at'
  if (passed.some(({ commit }) => commit !== now.commit)) return 'fixed in'
  const isRerun = passed.every((failure) => results.some(({ runId }) => runId === failure.runId))
  return isRerun ? 'passed on re-run of' : 'passed in a later run of'
}

/** Names the failures that nothing has repeated or resolved. */
export function noVerdict(
  repositoryUrl: string,
  open: readonly FailedJob[],
  results: readonly { event: string }[],
): string {
  if (open.length === 0) return ''
  const jobs = listJobs(open, results, repositoryUrl)
  return `> ⏳ **No verdict:** ${jobs} failed earlier, and ${open.length === 1 ? 'has' : 'have'} not been seen to pass.`
}

/** Such as "`test`, `lint` and 3 more". Their events are named where they differ, among them or from the `others`. */
function listJobs(
  jobs: readonly FailedJob[],
  others: readonly { event: string }[],
  repositoryUrl?: string,
): string {
  const namesEvent = new Set([...jobs, ...others].map(({ event }) => event)).size > 1
  const named = jobs.filter(({ name }) => name !== '').slice(0, LISTED_JOBS)
  const names = named.map(
    (job) =>
      link(code(job.name), repositoryUrl && attemptUrl(repositoryUrl, job)) +
      (namesEvent ? ` on ${code(job.event)}` : ''),
  )
  if (named.length === 0) return jobs.length === 1 ? 'a job' : 'several jobs'
  return names.join(', ') + (jobs.length > named.length ? ` and ${jobs.length - named.length} more` : '')
}

export function flakyList(repositoryUrl: string, tests: readonly RememberedTest[]): string {
  if (tests.length === 0) return ''
  const items = distinct(tests, ({ test }) => [test]).map(
    (test) => `- ${code(test.test)} · ${link('its failure', attemptUrl(repositoryUrl, test))}`,
  )
  return `🎲 **Flaky:** failed and then passed on one commit.\n\n${items.join('\n')}`
}

/** The footer that names the commit. If a later push skips the step, nothing can mark its comment as outdated. */
export function asOf(changesUrl: string, commit: string, time: Date): string {
  const when = `${time.toISOString().slice(0, 16).replace('T', ' ')} UTC`
  const changes = link('changes since', changesUrl)
  return `<sub>As of ${commit}, ${when}. If a later push skips this check, this is not updated: see the ${changes}.</sub>`
}

/** Stands above a failure that a newer commit has neither repeated nor fixed. */
export function outdated(earlier: Marker, now: Marker): string {
  return `> ⏳ **Outdated:** this is about ${earlier.commit}. The check gave no result for ${now.commit}.`
}

/** A comment without its hidden lines, and without the quotes that `outdated` and `noVerdict` begin. */
export function withoutStatus(body: string): string {
  return body.replace(HIDDEN_LINES_AND_WARNINGS, '').trimEnd()
}
