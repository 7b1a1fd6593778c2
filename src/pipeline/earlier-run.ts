/**
 * The `baseline` of the CLI and the library may have passed or failed. What a passing one printed is demoted.
 * A failing one demotes nothing, since its failures are still to be fixed: it is compared with instead.
 */
import { Readable } from 'node:stream'
import type { Verdict } from '../failures/choice.js'
import { LogFile } from '../log/file.js'
import { bytesOf, type LogInput } from '../log/input.js'
import { Spool } from '../log/spool.js'
import { isCertain } from '../report/advice.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'
import { analyseLog, type AnalysisOptions } from './analyse.js'
import { readBaseline, type BaselineLog } from './baseline.js'

/** A UTF-8 log that comes with what was known of it when it was stored. */
export class JudgedLog extends LogFile {
  constructor(
    readonly file: string,
    readonly facts: Verdict & { name: string; firstLine: number },
  ) {
    super(file)
  }
}

export interface EarlierRun {
  passed?: BaselineLog
  failures?: Failure[]
}

/** A linter's count or make's complaint may follow the last diagnostic. */
const CLOSING_LINES = 10

/** With no exit code. An error that a run outlived, such as a logged exception, is not enough. */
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
    const facts = { name: 'baseline', outcome, exitCode }
    const settings = { ...options.settings, onExplain: undefined }
    const { checkout } = options
    const { log } = await analyseLog(copied(), facts, {
      settings,
      checkout,
      secrets,
      firstLine: judged?.firstLine,
    })
    if (outcome !== 'unknown' || showsFailure(log)) return { failures: log.failures }
    return { passed: await readBaseline(Readable.from(copy.replay()), { secrets }) }
  } finally {
    copy.close()
  }
}
