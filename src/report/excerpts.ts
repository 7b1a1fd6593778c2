import type { Excerpt } from '../digest/sandwich.js'
import { estimateTokens } from '../digest/tokens.js'
import { clipLine } from '../log/clip.js'
import type { AnalysedLog } from './build.js'
import type { Failure } from './report.js'

/** With less than this, an excerpt is little more than its heading and markers. */
const MIN_SHARE = 100
const MAX_NAME = 80

/** Cuts one excerpt for each cause within a shared budget. `excerpts` has an entry for every log. */
export function shareExcerpts(
  logs: readonly AnalysedLog[],
  shown: readonly Failure[],
  budget: number,
): { text: string; excerpts: Excerpt[] } {
  if (logs.length === 1 && logs[0]!.sandwich) {
    const excerpt = logs[0]!.sandwich.cut(budget)
    return { text: excerpt.text, excerpts: [excerpt] }
  }
  const room = budget - estimateTokens(closing(logs, []))
  const fits = (log: AnalysedLog): boolean => estimateTokens(heading(log)) <= MIN_SHARE * 0.7
  const chosen = representatives(logs, shown)
    .filter(fits)
    .slice(0, Math.max(0, Math.floor(room / MIN_SHARE)))
  const cuts = cutFairly(chosen, room)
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
function cutFairly(logs: readonly AnalysedLog[], budget: number): Map<AnalysedLog, Excerpt> {
  const cuts = new Map<AnalysedLog, Excerpt>()
  let left = budget
  for (const log of logs.toSorted((a, b) => a.source.before.tokens - b.source.before.tokens)) {
    const frame = estimateTokens(`${heading(log)}\n`)
    const excerpt = log.sandwich!.cut(Math.floor(left / (logs.length - cuts.size)) - frame)
    cuts.set(log, excerpt)
    left -= frame + estimateTokens(excerpt.text)
  }
  return cuts
}

function heading({ source }: AnalysedLog): string {
  return `==> ${clipLine(source.name.replace(/\s+/g, ' '), MAX_NAME)} <==\n`
}

function closing(logs: readonly AnalysedLog[], chosen: readonly AnalysedLog[]): string {
  const unreadable = logs.filter((log) => log.sandwich === null).length
  const others = logs.length - chosen.length - unreadable
  const count = (n: number): string => `${n} ${n === 1 ? 'log' : 'logs'}`
  const parts = [
    others > 0 && `${count(others)} not shown`,
    unreadable > 0 && `${count(unreadable)} unreadable`,
  ]
  return others + unreadable === 0 ? '' : `[… ${parts.filter(Boolean).join(', ')} …]\n`
}

function nothingOf({ source }: AnalysedLog): Excerpt {
  const { lines } = source.before
  return { text: '', omitted: lines > 0 ? [{ from: 1, to: lines }] : [], truncated: lines > 0 }
}
