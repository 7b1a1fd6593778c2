import { withCommas } from '../../digest/fold.js'
import type { Outcome, Source } from '../report.js'
import type { Page } from './page.js'
import { code, count, join, link, list } from './syntax.js'

const VERDICTS: Record<Outcome, [icon: string, words: string]> = {
  success: ['✅', 'passed'],
  failure: ['❌', 'failed'],
  'timed-out': ['⏱️', 'timed out'],
  cancelled: ['🚫', 'was cancelled'],
  unknown: ['📄', ''],
}

export function heading({ report, options, only, noun, causes }: Page): string {
  const [icon, verdict] = VERDICTS[report.outcome]
  const title = options.title ?? only?.name
  const unnamed = options.wholeRun ? 'The run' : 'Logs'
  const line = join(' ', ['###', icon, title ? code(title) : unnamed, verdict])
  if (only) return join('\n\n', [line, facts(only, options.job)])
  if (causes.length === 0) return line
  const more = report.failuresOmitted > 0 ? 'over ' : ''
  return `${line}: ${more}${count(causes.length, 'cause')} in ${count(report.sources.length, noun)}`
}

function facts({ exitCode, durationMs, step, totals }: Source, job: string | undefined): string {
  return join(' · ', [
    exitCode !== null && `Exit code ${exitCode}`,
    durationMs !== null && duration(durationMs),
    totals && (/^\d[a-z\d, ]{0,100}[a-z]$/i.test(totals) ? `**${totals}**` : code(totals)),
    job && `job ${code(job)}`,
    step && `step ${code(step)}`,
  ])
}

function duration(ms: number): string {
  if (ms < 100) return `${Math.round(ms)} ms`
  if (ms < 9950) return `${(ms / 1000).toFixed(1)} s`
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds} s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** Names the logs that could not be read, one paragraph for each reason. */
export function unreadable({ report }: Page, limit: number): string {
  const byReason = new Map<string, Source[]>()
  for (const source of report.sources) {
    if (source.unreadable === null) continue
    byReason.set(source.unreadable, [...(byReason.get(source.unreadable) ?? []), source])
  }
  const paragraphs = [...byReason].map(
    ([reason, sources]) =>
      `⚠️ Could not read the ${sources.length === 1 ? 'log' : 'logs'} of ` +
      `${list(sources, limit, sourceLink)}: ${code(reason)}`,
  )
  const rest = [...byReason.values()].slice(limit).flat().length
  return join('\n\n', [...paragraphs.slice(0, limit), rest > 0 && `⚠️ ${count(rest, 'more log')} not read.`])
}

export function sourceLink({ name, url }: Source): string {
  return link(code(name), url)
}

export function linesKept(sources: readonly Source[]): string {
  const sum = (size: 'before' | 'after'): number => sources.reduce((n, source) => n + source[size].lines, 0)
  return `${withCommas(sum('after'))} of ${count(sum('before'), 'line')}`
}

export function footer({ report, options, only }: Page, shortened: boolean): string {
  const saved = report.sources.some(({ file }) => file !== null)
  const text = join(' · ', [
    report.sources.some(({ before }) => before.lines > 0) && linesKept(report.sources),
    shortened && 'shortened to fit',
    options.artifactUrl && link(saved ? `Full log${only ? '' : 's'}` : 'Artifact', options.artifactUrl),
    options.runUrl && link('Workflow run', options.runUrl),
  ])
  return text && `<sub>${text}</sub>`
}
