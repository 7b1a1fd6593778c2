// What a report says beside its causes.
import { plural } from '../../numbers.js'
import { mergeDrift, mergeFlakyTests } from '../merge.js'
import type { Source } from '../report.js'
import { joinPresent, listSome, versionText } from '../text.js'
import { duration } from './heading.js'
import type { Layout } from './layout.js'
import { sourceLink } from './links.js'
import { code, details, htmlCode, LINE_BREAK, quote, sentence } from './syntax.js'

const VERSIONS_IN_SUMMARY = 2
const MAX_VERSIONS = 10
const MAX_SLOW_TESTS = 10

/** The quote ends any fence that the note leaves open, which would turn our next fence inside out. */
export function authorsNote({ report, options }: Layout): string {
  const note = options.note?.trim()
  const hasFailed =
    report.failures.length > 0 || report.outcome === 'failure' || report.outcome === 'timed-out'
  return note && hasFailed ? quote(note.startsWith('[!') ? note : `[!NOTE]\n${note}`) : ''
}

export function flakyTests({ report }: Layout, limit: number): string {
  const names = mergeFlakyTests(report.sources)
  return names.length === 0
    ? ''
    : `🎲 **Flaky:** ${listSome(names, limit, code)} failed, then passed on this commit.`
}

export function versionDrift({ report }: Layout): string {
  const changes = mergeDrift(report.sources).slice(0, MAX_VERSIONS)
  if (changes.length === 0 || report.failures.length === 0) return ''
  const lead = 'Since the last passing run:'
  if (changes.length <= VERSIONS_IN_SUMMARY)
    return `${lead} ${changes.map((change) => code(versionText(change))).join(', ')}`
  const summary = listSome(changes, VERSIONS_IN_SUMMARY, (change) => htmlCode(versionText(change)))
  return details(
    `${lead} ${summary}`,
    changes.map((change) => `- ${code(versionText(change))}`).join('\n'),
    false,
  )
}

/** Open where nothing failed, since it is then all that there is to read. */
export function slowestTests({ report }: Layout): string {
  const tests = report.sources
    .flatMap((source) => source.slowestTests)
    .sort((a, b) => b.durationMs - a.durationMs)
    .slice(0, MAX_SLOW_TESTS)
  const rows = tests.map(({ name, durationMs }) => `- ${duration(durationMs)} ${code(name)}`)
  return rows.length === 0 ? '' : details('Slowest tests', rows.join('\n'), report.failures.length === 0)
}

export function notices({ report }: Layout): string {
  return report.notices.map((notice) => `<sub>ℹ️ ${sentence(notice)}</sub>`).join(LINE_BREAK)
}

/** Names the logs that could not be read, one paragraph for each reason. */
export function unreadableLogs({ report }: Layout, limit: number): string {
  const byReason = new Map<string, Source[]>()
  for (const source of report.sources) {
    if (source.unreadable === null) continue
    byReason.set(source.unreadable, [...(byReason.get(source.unreadable) ?? []), source])
  }
  const paragraphs = [...byReason].map(
    ([reason, sources]) =>
      `⚠️ Could not read the ${sources.length === 1 ? 'log' : 'logs'} of ` +
      `${listSome(sources, limit, sourceLink)}: ${code(reason)}`,
  )
  const rest = [...byReason.values()].slice(limit).flat().length
  return joinPresent('\n\n', [
    ...paragraphs.slice(0, limit),
    rest > 0 && `⚠️ ${plural(rest, 'more log')} not read.`,
  ])
}
