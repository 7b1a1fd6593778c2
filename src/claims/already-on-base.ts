/**
 * The claim "already on the base". Its proof has two parts:
 *
 * 1. The base's step has a report of the same test or check, and the two are the same from first line to last.
 * 2. The step holds no failure or failed command that the base's lacks.
 *
 * A log cannot show a further command that fails and prints nothing new, a difference that the tool leaves out in
 * silence, or a test that never ran because the old failure stopped the run. The claim is made in spite of these.
 */
import type { FailedStep, ToolReport } from '../report/analysed-log.js'
import { type IsSameLine, type Likeness, unknown } from './base/likeness.js'
import { nothingElseFails } from './base/nothing-else.js'
import { readStep } from './base/read-step.js'
import { compareReports } from './base/same-report.js'
import type { Proof } from './proof.js'

export interface StepComparison {
  /** The first part, for each report. */
  reports: Map<ToolReport, Likeness>
  /** The second part. */
  nothingElseFails: () => Proof
}

export function compareSteps(here: FailedStep, base: FailedStep, isSameLine: IsSameLine): StepComparison {
  const [ours, theirs] = [readStep(here), readStep(base)]
  if (!ours || !theirs) {
    const gap = unknown(`${ours ? "The base's step" : 'The step'} printed too much to be compared.`)
    return { reports: new Map(here.reports.map((report) => [report, gap])), nothingElseFails: () => gap }
  }
  const reports = compareReports(ours.reports, theirs.reports, isSameLine)
  const firstOther = [...reports.values()].find(({ holds }) => !holds)
  return { reports, nothingElseFails: () => firstOther ?? nothingElseFails(ours, theirs, isSameLine) }
}
