import { failuresToStore, logOfFailure } from '../paging/numbering.js'
import { type Drafts, type StoredLog, writeFacts } from '../paging/store.js'
import type { KnownOfLog } from '../pipeline/earlier-run.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Report } from '../report/report.js'
import type { RunReport } from './run-report.js'

/** Moves the jobs' logs into the store, and notes on each source and failure where it is to be read. */
export function storeLogs(
  report: Report,
  logs: readonly AnalysedLog[],
  drafts: Drafts,
  forNextRun: Pick<KnownOfLog, 'folder' | 'history'>,
): Pick<RunReport, 'sources' | 'failures' | 'observationId'> {
  const draftOfSource = new Map(report.sources.map(({ name, file }) => [name, file]))
  const names = [...report.failures.map(({ sources }) => sources[0]!), ...draftOfSource.keys()]
  const files = [...new Set(names.flatMap((name) => draftOfSource.get(name) ?? []))]
  const kept = drafts.keep(files)

  const entries = new Map<string | null, StoredLog>()
  for (const [index, stored] of kept.entries()) if (stored) entries.set(files[index]!, stored)
  for (const log of logs) {
    const { file, name, outcome, exitCode } = log.source
    const stored = entries.get(file)
    if (!stored) continue
    const failures = failuresToStore(report, entries, stored, log.failures)
    const warnings = writeFacts(stored, {
      version: 1,
      name,
      outcome,
      exitCode,
      firstLine: 1,
      failures,
      ...forNextRun,
    })
    for (const warning of warnings) drafts.warnings.add(warning)
  }

  return {
    observationId: kept.find(Boolean)?.id ?? null,
    sources: report.sources.map((source) => {
      const entry = entries.get(source.file)
      return { ...source, file: entry?.file ?? null, observationId: entry?.id ?? null }
    }),
    failures: report.failures.map((failure, index) => {
      const id = logOfFailure(failure, report, entries)?.id
      return { ...failure, stored: id ? { id, failure: failure.logRange ? index + 1 : null } : null }
    }),
  }
}
