import type { Excerpt } from '../digest/sandwich.js'
import { estimateTokens } from '../digest/tokens.js'
import { shareExcerpts } from './excerpts.js'
import { mergeFailures } from './merge.js'
import type { Failure, Outcome, Report, Source } from './report.js'
import { failLines, MAX_FAIL_LINE } from './text.js'

/** A judged log whose excerpt is still to be cut, since its share of the budget depends on the others. */
export interface AnalysedLog {
  source: Omit<Source, 'excerpt' | 'omitted' | 'after'>
  failures: Failure[]
  failuresOmitted: number
  /** Null if the log could not be read. */
  sandwich: { cut(maxTokens: number): Excerpt } | null
}

const MAX_SHOWN = 10
/** The marker for a whole log, and a line about the logs not shown, must always fit. */
const MIN_EXCERPT_TOKENS = 30
const WORST_FIRST: Outcome[] = ['failure', 'timed-out', 'cancelled', 'unknown', 'success']

/** `maxTokens` bounds the whole text form; zero lifts the bound. */
export function buildReport(analysed: readonly AnalysedLog[], maxTokens: number): Report {
  const budget = maxTokens === 0 ? Infinity : maxTokens
  const logs = withUniqueNames(analysed)
  const merged = mergeFailures(logs.map((log) => ({ ...log, name: log.source.name })))
  const { failuresShown, opening } = openingWithin(merged, budget)
  const shown = merged.failures.slice(0, failuresShown)
  const { text, excerpts } = shareExcerpts(logs, shown, budget - estimateTokens(opening))
  const outcome = WORST_FIRST.find((worst) => logs.some((log) => log.source.outcome === worst)) ?? 'success'
  const exitCodes = new Set(logs.map(({ source }) => source.exitCode))
  return {
    schemaVersion: 1,
    outcome,
    exitCode: exitCodes.size === 1 ? logs[0]!.source.exitCode : null,
    ...merged,
    failuresShown,
    digest: text === '' ? opening.slice(0, -1) : opening + text,
    truncated: excerpts.some((excerpt) => excerpt.truncated),
    baseBranch: null,
    sources: logs.map(({ source }, index) => sourceOf(source, excerpts[index]!)),
  }
}

/** At most ten FAIL lines within a third of the budget, but always one, and a blank line. */
function openingWithin(
  merged: Pick<Report, 'failures' | 'failuresOmitted'>,
  budget: number,
): { failuresShown: number; opening: string } {
  if (merged.failures.length === 0) return { failuresShown: 0, opening: '' }
  let failuresShown = Math.min(MAX_SHOWN, merged.failures.length)
  let maxLength = MAX_FAIL_LINE
  const opening = (): string => `${failLines({ ...merged, failuresShown }, maxLength)}\n\n`
  while (failuresShown > 1 && estimateTokens(opening()) > budget / 3) failuresShown--
  while (maxLength > 30 && estimateTokens(opening()) > budget - MIN_EXCERPT_TOKENS) maxLength -= 10
  return { failuresShown, opening: opening() }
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
