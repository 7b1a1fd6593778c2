import { conclude, type SourceFacts } from '../analysis/conclude.js'
import type { DigestJob } from '../analysis/job.js'
import { scanLog } from '../analysis/scan.js'
import { estimateTokens } from '../digest/tokens.js'
import type { LogInput, ReadOptions } from '../log/read.js'
import { buildReport } from '../report/build.js'
import type { StoredReport } from './options.js'
import { readOnLine } from './hint.js'
import { keepLog, type StoreOptions } from './store.js'

interface StoredDigest {
  report: StoredReport
  /** The verdict, where it is known, and how to read on. It counts towards the budget. */
  closingLine: string
  warnings: string[]
}

/** What a FAIL line and a marker need, however long the closing line is. */
const LEAST_DIGEST_TOKENS = 60
const ENDINGS = {
  'timed-out': 'timed out, ',
  cancelled: 'cancelled, ',
  success: '',
  failure: '',
  unknown: '',
}

/** Digests a log and stores it. `facts` is awaited once the log has ended. */
export async function digestAndStore(
  input: LogInput,
  facts: SourceFacts | Promise<SourceFacts>,
  job: DigestJob & StoreOptions & Pick<ReadOptions, 'sniff'>,
): Promise<StoredDigest> {
  const {
    result: scan,
    stored,
    warnings,
  } = await keepLog(job, (fullLog) => scanLog(input, job.settings, { ...job, fullLog }))
  const known = await facts
  const log = conclude(scan, { ...known, file: known.file ?? stored?.file }, job.checkout)

  const verdict = known.exitCode === null ? '' : `[${ENDINGS[known.outcome]}exit code ${known.exitCode}] `
  const longestLine =
    verdict + (stored ? readOnLine(stored.id, job, { from: scan.lines, to: scan.lines + 1 }) : '')
  const { maxTokens } = job.settings
  const report = buildReport(
    [log],
    maxTokens && Math.max(LEAST_DIGEST_TOKENS, maxTokens - estimateTokens(longestLine)),
  )
  const readOn = stored && readOnLine(stored.id, job, report.sources[0]?.omitted[0])
  return {
    report: { ...report, observationId: stored?.id ?? null, readOn },
    closingLine: `${verdict}${readOn ?? ''}`.trim(),
    warnings: [...scan.warnings, ...warnings],
  }
}
