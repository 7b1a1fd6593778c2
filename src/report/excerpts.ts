import type { Excerpt } from '../digest/excerpt.js'
import type { Preamble } from '../digest/sandwich.js'
import { estimateTokens } from '../digest/tokens.js'
import { clipLine } from '../log/clip.js'
import { plural } from '../numbers.js'
import type { AnalysedLog } from './analysed-log.js'
import type { Failure } from './report.js'

/** With less than this, an excerpt is little more than its heading and markers. */
const MIN_SHARE = 100
const MAX_NAME = 80

/** Cuts one excerpt for each cause, within what the opening leaves of the budget. `excerpts` has an entry for every log. */
export function shareExcerpts(
  logs: readonly AnalysedLog[],
  shown: readonly Failure[],
  opening: string,
  maxTokens: number,
): { text: string; excerpts: Excerpt[] } {
  const preamble = {
    fingerprints: shown.map(({ fingerprint }) => fingerprint),
    tokens: estimateTokens(opening),
  }
  const budget = maxTokens - preamble.tokens
  if (logs.length === 1 && logs[0]!.sandwich) {
    const excerpt = logs[0]!.sandwich.cut(budget, preamble)
    return { text: excerpt.text, excerpts: [excerpt] }
  }
  const room = budget - estimateTokens(closing(logs, []))
  const fits = (log: AnalysedLog): boolean => estimateTokens(heading(log)) <= MIN_SHARE * 0.7
  const chosen = representatives(logs, shown)
    .filter(fits)
    .slice(0, Math.max(0, Math.floor(room / MIN_SHARE)))
  const cuts = cutFairly(chosen, preamble, room)
  const sections = chosen.map((log) => `${heading(log)}${cuts.get(log)!.text}\n`)
  return {
    text: (sections.join('') + closing(logs, chosen)).replace(/\n\n$/, '\n'),
    excerpts: logs.map((log) => cuts.get(log) ?? nothingOf(log)),
  }
}

/** A log for each failure that no log before it shows; where nothing failed, every log. */
function representatives(logs: readonly AnalysedLog[], shown: readonly Failure[]): AnalysedLog[] {
  const names: string[] = []
  for (const { sources } of shown) if (!sources.some((name) => names.includes(name))) names.push(sources[0]!)
  const readable = logs.filter((log) => log.sandwich !== null)
  return shown.length === 0
    ? readable
    : names.flatMap((name) => readable.filter((log) => log.source.name === name))
}

/** Equal shares, smallest log first, so that what one leaves unused goes to the others. */
function cutFairly(
  logs: readonly AnalysedLog[],
  preamble: Preamble,
  budget: number,
): Map<AnalysedLog, Excerpt> {
  const cuts = new Map<AnalysedLog, Excerpt>()
  let used = 0
  for (const log of logs.toSorted((a, b) => a.source.before.tokens - b.source.before.tokens)) {
    const frame = estimateTokens(`${heading(log)}\n`)
    const excerpt = log.sandwich!.cut(Math.floor((budget - used) / (logs.length - cuts.size)) - frame, {
      ...preamble,
      tokens: preamble.tokens + used,
    })
    cuts.set(log, excerpt)
    used += frame + estimateTokens(excerpt.text)
  }
  return cuts
}

function heading({ source }: AnalysedLog): string {
  return `==> ${clipLine(source.name.replace(/\s+/g, ' '), MAX_NAME)} <==\n`
}

function closing(logs: readonly AnalysedLog[], chosen: readonly AnalysedLog[]): string {
  const unreadable = logs.filter((log) => log.sandwich === null).length
  const others = logs.length - chosen.length - unreadable
  const parts = [
    others > 0 && `${plural(others, 'log')} not shown`,
    unreadable > 0 && `${plural(unreadable, 'log')} unreadable`,
  ]
  return others + unreadable === 0 ? '' : `[… ${parts.filter(Boolean).join(', ')} …]\n`
}

function nothingOf({ source }: AnalysedLog): Excerpt {
  const { lines } = source.before
  return { text: '', omitted: lines > 0 ? [{ from: 1, to: lines }] : [], truncated: lines > 0 }
}
