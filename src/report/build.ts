import type { Excerpt } from '../digest/excerpt.js'
import { estimateTokens } from '../digest/tokens.js'
import { overallAdvice } from './advice.js'
import type { AnalysedLog } from './analysed-log.js'
import { shareExcerpts } from './excerpts.js'
import { mergeFailures } from './merge.js'
import { writeOpening } from './opening.js'
import type { Outcome, Report, Source } from './report.js'

const WORST_FIRST: Outcome[] = ['failure', 'timed-out', 'cancelled', 'unknown', 'success']

/**
 * `maxTokens` bounds the whole text form; zero lifts the bound. The logs are left unchanged, so a
 * caller that learns more can set marks on their failures and build the report again.
 */
export function buildReport(
  analysed: readonly AnalysedLog[],
  maxTokens: number,
  { baseBranch = null, notices = [] }: Partial<Pick<Report, 'baseBranch' | 'notices'>> = {},
): Report {
  const budget = maxTokens === 0 ? Infinity : maxTokens
  const logs = withUniqueNames(analysed)
  const merged = mergeFailures(logs.map((log) => ({ ...log, name: log.source.name })))
  const unread = logs.filter(({ source }) => source.unreadable !== null)
  const hasFailed =
    merged.failures.length > 0 ||
    unread.some(({ source }) => source.outcome === 'failure' || source.outcome === 'timed-out')
  const hasUnknowns = merged.failuresOmitted > 0 || (hasFailed && unread.length > 0)
  const advice = overallAdvice(merged.failures, hasUnknowns)
  const sources = logs.map(({ source }) => source)
  const { causesShown: failuresShown, text: opening } = writeOpening(
    { ...merged, advice, baseBranch, sources },
    budget,
  )
  const shown = merged.failures.slice(0, failuresShown)
  const { text, excerpts } = shareExcerpts(logs, shown, opening, budget)
  const outcome = WORST_FIRST.find((worst) => logs.some((log) => log.source.outcome === worst)) ?? 'success'
  const exitCodes = new Set(logs.map(({ source }) => source.exitCode))
  return {
    schemaVersion: 1,
    outcome,
    exitCode: exitCodes.size === 1 ? logs[0]!.source.exitCode : null,
    advice,
    ...merged,
    failuresShown,
    digest: text === '' ? opening.slice(0, -1) : opening + text,
    truncated: excerpts.some((excerpt) => excerpt.truncated),
    baseBranch,
    notices,
    sources: logs.map(({ source }, index) => sourceOf(source, excerpts[index]!)),
  }
}

function withUniqueNames(logs: readonly AnalysedLog[]): AnalysedLog[] {
  const taken = new Set<string>()
  return logs.map((log) => {
    let { name } = log.source
    for (let copy = 2; taken.has(name); copy++) name = `${log.source.name} (${copy})`
    taken.add(name)
    return { ...log, source: { ...log.source, name } }
  })
}

function sourceOf(source: AnalysedLog['source'], { text, omitted }: Excerpt): Source {
  const lines = text === '' || source.before.lines === 0 ? 0 : text.split('\n').length - 1 - omitted.length
  const after = { lines, bytes: Buffer.byteLength(text), tokens: estimateTokens(text) }
  return { ...source, excerpt: text, omitted, after }
}
