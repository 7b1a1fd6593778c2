/**
 * Analyses one log: reads it once past the finder and the digest, then judges it. Every entry comes
 * through here, whether its log is a file, a running command or a job on GitHub.
 */
import type { Checkout } from '../checkout/checkout.js'
import { messageOf } from '../errors.js'
import { slowPatternWarnings } from '../failures/pattern-matcher.js'
import type { LogInput } from '../log/input.js'
import { LogReader, type ReadOptions } from '../log/read.js'
import type { SplitLine } from '../log/redaction/split-line.js'
import { MAX_FAILED_STEPS } from '../log/timeline.js'
import type { Redactor } from '../log/redactor.js'
import type { Timeline } from '../log/timeline.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import { buildReport } from '../report/build.js'
import type { Failure } from '../report/report.js'
import { conclude, type SourceFacts } from './conclude.js'
import { readFailedSteps } from './failed-steps.js'
import { linesOfReport, type Masker } from './masker.js'
import { type Scan, scanLog, type ScanOptions } from './scan.js'
import type { DigestSettings } from './settings.js'

export interface AnalysisOptions extends ScanOptions, ReadOptions {
  settings: DigestSettings
  checkout: Checkout
  masker?: Masker | undefined
  /** The log has passed through the step's own, where the masker can find it. */
  wasPrinted?: boolean
  /** Keeps `failedSteps`, which takes a further reading of a log that failed. */
  isToBeCompared?: boolean | undefined
}

export interface Analysis {
  log: AnalysedLog
  warnings: string[]
  /** Knows the log's own `::add-mask::` values too. */
  redactor: Redactor
  fullLogSaved: boolean
  firstLine?: number | undefined
  timeline: Timeline
}

const TOO_MANY_STEPS = `No failures were looked for after the first ${MAX_FAILED_STEPS} failed steps. If this is several logs joined, pass them one by one.`
const NOT_TEXT = 'The input is not text, so no failures were looked for. If it is packed, unpack it first.'

type LateFacts = SourceFacts | (() => SourceFacts | Promise<SourceFacts>)

/**
 * Facts that are known only once the log has ended, such as an exit code, can be given as a function.
 * The source's `file` is `options.fullLog` if that was saved, unless the facts name another.
 */
export async function analyseLog(
  input: LogInput,
  facts: LateFacts,
  options: AnalysisOptions,
): Promise<Analysis> {
  const { masker, settings, checkout } = options
  const reader = new LogReader(input, options)
  // Only the last reading is explained, since an earlier one may show a secret.
  let explanation: string | undefined
  const onExplain = settings.onExplain && ((text: string) => void (explanation = text))
  const read = (): Promise<Scan> => scanLog(reader, { ...settings, onExplain }, options)
  try {
    let scan = await read()
    const known = typeof facts === 'function' ? await facts() : facts
    if (masker && (await learnsMore(masker, () => showLog(masker, reader, scan, options))))
      scan = await read()
    for (;;) {
      const analysis = await judge(scan, known, options)
      const lines = (): SplitLine[] =>
        linesOfReport(buildReport([analysis.log], settings.maxTokens), checkout, scan.redactor)
      if (!masker || !(await learnsMore(masker, () => masker.learnFromLines(lines())))) {
        if (explanation !== undefined) settings.onExplain?.(explanation)
        if (options.isToBeCompared && analysis.log.failures.length > 0)
          analysis.log.failedSteps = await readFailedSteps(reader, scan, known, options)
        return analysis
      }
      scan = await read()
    }
  } finally {
    reader.close()
  }
}

function showLog(
  masker: Masker,
  reader: LogReader,
  scan: Scan,
  { wasPrinted }: AnalysisOptions,
): Promise<void> {
  return wasPrinted
    ? masker.learnFromOutput(reader.unredacted(), scan.redactor)
    : masker.learnFromFile(reader.unredacted(), scan.bytes, scan.redactor)
}

async function learnsMore({ masks, rules }: Masker, learn: () => Promise<void>): Promise<boolean> {
  const before = masks.values.size + rules.length
  await learn()
  return masks.values.size + rules.length > before
}

async function judge(scan: Scan, known: SourceFacts, options: AnalysisOptions): Promise<Analysis> {
  const file = known.file ?? (scan.fullLogSaved ? options.fullLog : null)
  const warnings = [...scan.warnings, ...(scan.binary === null ? [] : [NOT_TEXT])]
  if (scan.watcher.timeline.isFull) warnings.push(TOO_MANY_STEPS)
  warnings.push(...slowPatternWarnings(options.settings.patterns).map((text) => scan.redactor.redact(text)))
  const failures = (): Failure[] => scan.watcher.finder.findings(known, options.checkout).failures
  const baseline = await (known.outcome === 'success' ? undefined : options.baseline)?.(failures).catch(
    (error: unknown) => {
      warnings.push(scan.redactor.redact(`The baseline was not used. ${messageOf(error)}`))
      return undefined
    },
  )
  return {
    log: {
      ...conclude(scan, { ...known, file, baseline }, options.checkout),
      testResults: scan.watcher.tests?.results,
    },
    warnings,
    redactor: scan.redactor,
    fullLogSaved: scan.fullLogSaved,
    firstLine: options.firstLine,
    timeline: scan.watcher.timeline,
  }
}
