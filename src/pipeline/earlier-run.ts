/**
 * The `baseline` of the CLI and the library may have passed or failed. What a passing one printed is demoted.
 * A failing one demotes nothing, since its failures are still to be fixed: it is compared with instead.
 */
import { Readable } from 'node:stream'
import type { CommandId } from '../claims/fixed/command-id.js'
import { type History, historyOf } from '../claims/fixed/progress.js'
import { recordOf } from '../claims/fixed/run-record.js'
import type { Verdict } from '../failures/choice.js'
import { LogFile } from '../log/file.js'
import { bytesOf, type LogInput } from '../log/input.js'
import { Redactor } from '../log/redactor.js'
import { Spool } from '../log/spool.js'
import { isCertain } from '../report/advice.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { AnalysisOptions } from './analyse.js'
import { readBaseline, type BaselineLog } from './baseline.js'
import { analyseLogOrReport } from './test-reports/alone.js'

/** What was known of a log beyond its text. The optional parts are absent from what release 0.1.0 stored. */
export interface KnownOfLog extends Verdict {
  name: string
  /** Where the last attempt begins. */
  firstLine: number
  /** The folder of the checkout that its paths were taken to start from. */
  folder?: string | undefined
  /** If logwich ran the command. */
  command?: CommandId | undefined
  /** If it had a failing baseline or test reports, and not all is fixed. */
  history?: History | undefined
}

/** A UTF-8 log that comes with what was known of it when it was stored. */
export class JudgedLog extends LogFile {
  constructor(
    readonly file: string,
    readonly facts: KnownOfLog,
    /** The logs that hold the other failures of its report, such as those of a pull request's other jobs. */
    readonly others: readonly JudgedLog[] = [],
  ) {
    super(file)
  }
}

export interface EarlierRun {
  passed?: BaselineLog | undefined
  history?: History | undefined
}

/** A linter's count or make's complaint may follow the last diagnostic. */
const CLOSING_LINES = 10

/**
 * With no exit code. An error that a run outlived, such as a logged exception, is not enough. Many linters show no
 * failed step, total or test and end in no error, so their logs need `--baseline-exit-code`.
 */
function showsFailure({ source, failures }: AnalysedLog): boolean {
  // In a whole job's log, the steps' results decide.
  if (source.step !== null || failures.some(({ step }) => step !== null)) return source.step !== null
  if (/[1-9]\d* (?:fail|error)/.test(source.totals ?? '')) return true
  if (source.totals?.includes('passed')) return false
  return failures.some((failure) => {
    const isDiagnostic = isCertain(failure) && !/(?:Error|Exception)$/.test(failure.type ?? '')
    const linesAfter = source.before.lines - (failure.logRange?.to ?? 0)
    return failure.tests.length > 0 || linesAfter <= (isDiagnostic ? CLOSING_LINES : 0)
  })
}

/** `verdict` is what the caller knows of it. */
export async function readEarlierRun(
  input: LogInput,
  verdict: Verdict,
  options: AnalysisOptions,
): Promise<EarlierRun> {
  const judged = input instanceof JudgedLog ? input.facts : undefined
  const { outcome, exitCode } = verdict.outcome === 'unknown' ? (judged ?? verdict) : verdict
  const chunks = bytesOf(input, judged ? undefined : options.encoding)
  const { secrets } = options
  const carried = judged?.history && redacted(judged.history, new Redactor(secrets ?? []))
  // A passing `reproduce` command leaves the other failures of its own baseline open, even if it printed nothing.
  if (carried) {
    const passed =
      outcome === 'success' ? readBaseline(chunks, { secrets }).catch(() => undefined) : undefined
    return { passed: await passed, history: carried }
  }
  if (outcome === 'success') return { passed: await readBaseline(chunks, { secrets }) }

  // A stream can be read only once.
  const copy = new Spool()
  async function* copied(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      copy.write(chunk)
      yield chunk
    }
  }
  try {
    const log = await analyseEarlier(copied(), { ...judged, outcome, exitCode }, options)
    if (outcome !== 'unknown' || showsFailure(log)) {
      const runs = [recordOf(log, judged?.command)]
      for (const other of input instanceof JudgedLog ? input.others : [])
        runs.push(recordOf(await analyseEarlier(other, other.facts, options), other.facts.command))
      return { history: historyOf(runs) }
    }
    return { passed: await readBaseline(Readable.from(copy.replay()), { secrets }) }
  } finally {
    copy.close()
  }
}

async function analyseEarlier(
  input: LogInput,
  { outcome, exitCode, firstLine, folder }: Verdict & Partial<KnownOfLog>,
  { settings, checkout, secrets }: AnalysisOptions,
): Promise<AnalysedLog> {
  const { log } = await analyseLogOrReport(
    input,
    { name: 'baseline', outcome, exitCode },
    {
      settings: { ...settings, onExplain: undefined },
      checkout: { ...checkout, cwd: folder ?? checkout.cwd },
      secrets,
      firstLine,
      watchesTests: true,
    },
  )
  return log
}

/** This run may have been given secrets that the earlier ones were not. */
function redacted({ open, runs }: History, redactor: Redactor): History {
  const hide = (text: string | null): string | null => text && redactor.redact(text)
  const items = open.map((item) => {
    const { file, type, message, test, testFile } = item
    return {
      ...item,
      file: hide(file),
      type: hide(type),
      message: redactor.redact(message),
      test: hide(test),
      testFile: hide(testFile),
    }
  })
  return { open: items, runs }
}
