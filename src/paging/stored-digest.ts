import { estimateTokens } from '../digest/tokens.js'
import type { Analysis } from '../pipeline/analyse.js'
import { analyseInput, type NamedLog } from '../pipeline/digest-all.js'
import type { DigestSetup } from '../pipeline/setup.js'
import { buildReportSince } from '../report/progress.js'
import { readOnLine } from './hint.js'
import type { StoredReport } from './options.js'
import { keepLog, type StoreOptions, writeFacts } from './store.js'

interface StoredDigest {
  report: StoredReport
  /** The verdict, where it is known, and how to read on. It counts towards the budget. */
  closingLine: string
  warnings: string[]
}

/** What a FAIL line and a marker need, however long the closing line is. */
const LEAST_DIGEST_TOKENS = 60
const PASSING_RUN = { tokens: 240, share: 0.12 }
const ENDINGS = {
  'timed-out': 'timed out, ',
  cancelled: 'cancelled, ',
  success: '',
  failure: '',
  unknown: '',
}

/** Digests a log and stores it. */
export function digestAndStore(log: NamedLog, setup: DigestSetup & StoreOptions): Promise<StoredDigest> {
  return storeAnalysis((fullLog) => analyseInput(log, { ...setup, fullLog }), setup)
}

/** Gives `analyse` a path for the full log, stores that file, and builds the report. */
export async function storeAnalysis(
  analyse: (fullLog: string | undefined) => Promise<Analysis>,
  setup: DigestSetup & StoreOptions,
  { briefIfPassed = false } = {},
): Promise<StoredDigest> {
  // Read first: the command may overwrite the baseline, and storing its log may evict it.
  const earlier = await setup.earlierFailures()
  let draft: string | undefined
  const { result, stored, warnings } = await keepLog(setup, (fullLog) => analyse((draft = fullLog)))
  const { log } = result
  if (log.source.file === draft) log.source.file = stored?.file ?? null
  const { name, outcome, exitCode, before, attempts } = log.source

  const attempt = attempts > 1 ? ` on attempt ${attempts}` : ''
  const verdict = exitCode === null ? '' : `[${ENDINGS[outcome]}exit code ${exitCode}${attempt}] `
  const isBrief = briefIfPassed && outcome === 'success'
  const totals = isBrief && log.source.totals ? `${log.source.totals}. ` : ''
  const longestHint = stored ? readOnLine(stored.id, setup, { from: before.lines, to: before.lines + 1 }) : ''
  const maxTokens = isBrief ? passingRunTokens(setup.settings.maxTokens) : setup.settings.maxTokens
  const report = buildReportSince(
    earlier,
    [log],
    maxTokens && Math.max(LEAST_DIGEST_TOKENS, maxTokens - estimateTokens(verdict + totals + longestHint)),
  )
  if (stored) {
    const failures = report.failures.map(({ logRange }) => logRange)
    const firstLine = result.firstLine ?? 1
    warnings.push(...writeFacts(stored, { version: 1, name, outcome, exitCode, firstLine, failures }))
  }
  const readOn =
    stored && readOnLine(stored.id, setup, log.sandwich?.mostUsefulOf(report.sources[0]!.omitted))
  return {
    report: { ...report, observationId: stored?.id ?? null, readOn },
    closingLine: `${verdict}${totals}${readOn ?? ''}`.trim(),
    warnings: [...result.warnings, ...warnings],
  }
}

/** A run that passed has nothing to explain, so it gets a small share of the budget. */
function passingRunTokens(maxTokens: number): number {
  return Math.min(maxTokens, Math.max(PASSING_RUN.tokens, Math.floor(maxTokens * PASSING_RUN.share)))
}
