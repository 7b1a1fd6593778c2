/** Judges one step: the facts that its log proves come first, and the ranker then scores all that is left. */
import { Choice, type StepContext } from './choice.js'
import type { StepRecord } from './collect/step-record.js'
import { confirmFullDisk, confirmLastErrors, confirmListedTests } from './facts/confirmed.js'
import {
  dropAfterSyntaxError,
  dropReadTwice,
  dropReportedInFull,
  dropRestatedByLogwich,
} from './facts/duplicates.js'
import { dropGuessesIfStopped, dropGuessesWithoutVerdict, showEnding } from './facts/step-ending.js'
import { dropEarlierCommands, dropPassedOnRetry, dropWithinPassingTests } from './facts/taken-back.js'
import { addAlternative } from './rank/alternative.js'
import { showBest } from './rank/show-best.js'

/** For judging a step before the verdict is known: it is taken to have failed, with no checkout or baseline. */
const PRESUMED_FAILED: StepContext = {
  verdict: { outcome: 'failure', exitCode: null },
  isFirst: true,
  isLast: true,
  isTracked: () => false,
  isInBaseline: () => false,
}

export function judge(record: StepRecord, known = PRESUMED_FAILED): Choice {
  const choice = new Choice(record, known)
  dropEarlierCommands(choice)
  dropRestatedByLogwich(choice)
  dropPassedOnRetry(choice)
  confirmListedTests(choice)
  confirmLastErrors(choice)
  dropWithinPassingTests(choice)
  confirmFullDisk(choice)
  dropAfterSyntaxError(choice)
  dropReadTwice(choice)
  dropReportedInFull(choice)
  dropGuessesIfStopped(choice)
  showBest(choice)
  dropGuessesWithoutVerdict(choice)
  showEnding(choice)
  addAlternative(choice)
  choice.drop(choice.open(), 'outscored')
  return choice
}

/** Makes room in a full record by forgetting the reports that the log has already taken back. */
export function makeRoom(record: StepRecord): void {
  const choice = new Choice(record, PRESUMED_FAILED)
  dropPassedOnRetry(choice)
  dropWithinPassingTests(choice)
  const dropped = choice.decisions.filter((it) => it.result === 'dropped' && it.confidence === 'reported')
  // A decision is a copy of its candidate, with which it shares its span.
  const spans = new Set(dropped.map(({ span }) => span))
  record.reported.forget(({ span }) => spans.has(span))
  for (const { reasons } of dropped) record.countForgotten(reasons[0]!, 1)
}
