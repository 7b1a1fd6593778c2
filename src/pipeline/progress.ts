/** Builds the report on a run, with its progress since a failing baseline if there is one. */
import type { Checkout } from '../checkout/checkout.js'
import type { CommandId } from '../claims/fixed/command-id.js'
import { compare, type History, historyOf, runsToKeep } from '../claims/fixed/progress.js'
import { explainProofs } from '../claims/proof.js'
import { recordOf } from '../claims/fixed/run-record.js'
import { TestSources } from '../claims/fixed/test-sources.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import { buildReport } from '../report/build.js'
import { buildReportWith } from '../report/progress.js'
import type { Report } from '../report/report.js'
import type { DigestSettings } from './settings.js'

const QUESTIONS = [
  ['new', 'New, judging by the earlier run?'],
  ['fixed', 'Fixed, judging by this run?'],
] as const

/** The logs must have been analysed with `watchesTests`. `command` is the one that printed them, if it is known. */
export function reportSince(
  earlier: History | undefined,
  logs: readonly AnalysedLog[],
  { maxTokens, onExplain }: Pick<DigestSettings, 'maxTokens' | 'onExplain'>,
  checkout: Checkout,
  command?: CommandId,
): { report: Report; history?: History | undefined } {
  if (!earlier || logs.length === 0) return { report: buildReport(logs, maxTokens) }
  const runs = logs.map((log) => recordOf(log, command))
  const { progress, proofs, history } = compare(earlier, runs, new TestSources(checkout))
  const name = logs.length === 1 ? logs[0]!.source.name : `${logs.length} logs`
  for (const [claim, question] of QUESTIONS) {
    if (proofs[claim].length > 0) onExplain?.(explainProofs(question, name, proofs[claim]))
  }
  return {
    report: buildReportWith(progress, logs, maxTokens),
    history: history.open.length > 0 ? history : undefined,
  }
}

/** The store keeps a log without its test reports, so a later run could not find their failures in it again. */
export function historyOfReports(log: AnalysedLog, command: CommandId | undefined): History | undefined {
  if (!log.testReports || log.failures.length === 0) return undefined
  return historyOf(runsToKeep([recordOf(log, command)]))
}
