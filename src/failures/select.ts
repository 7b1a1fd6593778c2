/** Applies the rules to the steps in question. */
import type { Candidate } from './candidate.js'
import { Choice, type Circumstances } from './choice.js'
import type { StepRecord } from './collect/step-record.js'
import { lastError } from './rules/last-error.js'
import { EARLY_RULES, SHOWING_RULES, SIFTING_RULES } from './rules/index.js'

/** What can be assumed of a step before its log has ended. */
const PRESUMED_FAILED: Circumstances = {
  verdict: { outcome: 'failure', exitCode: null },
  isFirst: true,
  isLast: true,
  isTracked: () => false,
  isInBaseline: () => false,
}

export function select(records: StepRecord[], known: Omit<Circumstances, 'isFirst' | 'isLast'>): Choice[] {
  return records.map((record, index) => {
    const choice = new Choice(record, {
      ...known,
      isFirst: index === 0,
      isLast: index === records.length - 1,
    })
    for (const rule of [...SIFTING_RULES, ...SHOWING_RULES]) choice.apply(rule)
    return choice
  })
}

/** What a step that has just ended is likely to show, so that the digest can keep those lines. */
export function likelyShown(record: StepRecord): Candidate[] {
  return select([record], PRESUMED_FAILED)[0]!.shown
}

/** Adds the likely failures in `from`, a step that passed, to a failed background step that may have printed them. */
export function adopt(record: StepRecord, from: StepRecord): void {
  const decisions = [...select([from], PRESUMED_FAILED)[0]!.decisions]
  const likely = decisions.filter(([{ confidence }, { shown }]) => shown && confidence !== 'wrapper')
  if (likely.length === 0) return
  const { reportedUpTo } = record
  for (const [candidate] of likely) record.add(candidate)
  record.reportedUpTo = Math.max(reportedUpTo, record.reportedUpTo)
  // Its failures are reported under the failed step's name, which the API may give by the time.
  const { name, failedAt, background } = record.step
  record.adoptedFrom.push(Object.assign(from.step, { name, failedAt, background }))
}

/** Whether a step that has just ended has a tool's report that no rule takes back. */
export function hasReportToShow(record: StepRecord): boolean {
  const choice = new Choice(record, PRESUMED_FAILED)
  for (const rule of SIFTING_RULES) choice.apply(rule)
  // A script's closing trace may still have a failed test above it.
  return choice.open('reported').some((report) => !choice.wasAmendedBy(lastError, report))
}

/** Makes room in a full record by forgetting the candidates that are sure to be dropped. */
export function makeRoom(record: StepRecord): void {
  const choice = new Choice(record, PRESUMED_FAILED)
  for (const rule of EARLY_RULES) choice.apply(rule)
  record.reported.forget((candidate) => choice.decisions.get(candidate)?.rule !== undefined)
  for (const { rule, candidate } of choice.decisions.values()) {
    if (rule && candidate.confidence === 'reported') record.countForgotten(rule.name, 1)
  }
}
