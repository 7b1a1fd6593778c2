import { plural, withCommas } from '../../numbers.js'
import type { Outcome, Source } from '../report.js'
import { joinPresent } from '../text.js'
import { baseBranchName, type Layout } from './layout.js'
import { code, link } from './syntax.js'

const VERDICTS: Record<Outcome, [icon: string, words: string]> = {
  success: ['✅', 'passed'],
  failure: ['❌', 'failed'],
  'timed-out': ['⏱️', 'timed out'],
  cancelled: ['🚫', 'was cancelled'],
  unknown: ['📄', ''],
}

/** Such as `❌ CI failed at 3f2a91c: 1 new · 1 already on main`. */
export function heading(layout: Layout): string {
  const { report, options, onlyLog } = layout
  const [icon, verdict] = VERDICTS[report.outcome]
  const title = options.title ?? onlyLog?.name
  const unnamed = options.wholeRun ? 'The run' : 'Logs'
  const start = joinPresent(' ', ['###', icon, title ? code(title) : unnamed, verdict, atCommit(layout)])
  return joinPresent('\n\n', [
    joinPresent(': ', [start, counts(layout)]),
    options.lead,
    onlyLog && facts(onlyLog, options.job),
  ])
}

function atCommit({ report, options }: Layout): string {
  const commit = options.commit ?? report.sources[0]?.commit
  if (!commit || !/^[\da-f]{7,64}$/.test(commit)) return ''
  const url = options.repositoryUrl && `${options.repositoryUrl}/commit/${commit}`
  return `at ${link(code(commit.slice(0, 7)), url)}`
}

function counts(layout: Layout): string {
  const { report, groups, onlyLog } = layout
  const toFix = groups.get('fix') ?? []
  const fresh = toFix.filter(([first]) => first.onBase === 'new').length
  const unmarked = toFix.length - fresh
  const isAlone = groups.size === 1 && fresh === 0
  if (onlyLog && isAlone && unmarked === 1 && report.failuresOmitted === 0) return ''
  const counted = (value: number | undefined, words: string): string =>
    value ? `${withCommas(value)} ${words}` : ''
  return joinPresent(' · ', [
    counted(fresh, 'new'),
    unmarked > 0 &&
      (isAlone ? plural(unmarked, 'cause') : counted(unmarked, fresh > 0 ? 'more to fix' : 'to fix')),
    counted(groups.get('unrelated')?.length, `already on ${baseBranchName(layout)}`),
    counted(groups.get('rerun')?.length, 'worth a re-run'),
    report.failuresOmitted > 0 && `${plural(report.failuresOmitted, 'more failure')} not kept`,
  ])
}

function facts(
  { exitCode, durationMs, attempts, step, totals, url }: Source,
  job: string | undefined,
): string {
  return joinPresent(' · ', [
    exitCode !== null && `Exit code ${exitCode}`,
    attempts > 1 && `on attempt ${attempts}`,
    durationMs !== null && duration(durationMs),
    totals && toolTotals(totals),
    job && `job ${code(job)}`,
    step && `step ${code(step)}`,
    url && link('job log', url),
  ])
}

function toolTotals(totals: string): string {
  return /^\d[a-z\d, ]{0,100}[a-z]$/i.test(totals) ? `**${totals}**` : code(totals)
}

export function duration(ms: number): string {
  if (ms < 100) return `${Math.round(ms)} ms`
  if (ms < 9950) return `${(ms / 1000).toFixed(1)} s`
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds} s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}
