// Compares each failed step of a job with the base's, and marks the job's failures by the result.
import { compareSteps } from '../claims/already-on-base.js'
import { type IsSameLine, type Likeness, unknown } from '../claims/base/likeness.js'
import { lacking, type Proof } from '../claims/proof.js'
import { MAX_TEST_TITLE } from '../failures/to-failures.js'
import { shorten } from '../log/clip.js'
import type { ToolReport } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'
import {
  type BaseResults,
  countSharedReports,
  type JobFailures,
  NO_RESULT,
  type PairedSteps,
  pairSteps,
} from './base-steps.js'

export interface BaseMark {
  failure: Failure
  proof: Proof
  /** The proof lacks something that the reader should be told of, such as a log. */
  isGap: boolean
}

const NO_REPORT = unknown('No tool reported it in full, so there is nothing to compare.')
const MORE_STEPS_FAIL = lacking('More steps fail here.')
/** If a failure stands for several reports, the first of these that any has decides. */
const LEAST_ALIKE_FIRST: Likeness['onBase'][] = ['differs', 'absent', 'unknown', 'same']
const ON_BASE = { same: 'also-fails', differs: 'new', absent: 'new', unknown: null } as const

/** Sets `onBase` on the job's failures. `diff` is asked only if the base has a report that may match. */
export async function compareWithBase(
  here: JobFailures,
  base: BaseResults,
  diff: () => Promise<IsSameLine>,
): Promise<BaseMark[]> {
  const { failures } = here.log
  const paired = pairSteps(here, base)
  const likenesses =
    'pairs' in paired ? await likenessesOf(failures, paired, diff) : failures.map(() => paired)
  return failures.map((failure, index) => {
    const likeness = likenesses[index]!
    failure.onBase = ON_BASE[likeness.onBase]
    failure.differsFromBase = likeness.onBase === 'differs'
    failure.baseDifference = likeness.difference ?? null
    return { failure, proof: likeness, isGap: likeness.onBase === 'unknown' && likeness !== NO_REPORT }
  })
}

/** One for each failure. */
async function likenessesOf(
  failures: Failure[],
  { pairs, isSameJob, failsMoreSteps }: PairedSteps,
  diff: () => Promise<IsSameLine>,
): Promise<Likeness[]> {
  const ofReports = new Map<ToolReport, Likeness>()
  const restOfSteps: (() => Proof)[] = failsMoreSteps ? [() => MORE_STEPS_FAIL] : []
  for (const { step, onBase } of pairs) {
    if ('holds' in onBase) {
      for (const report of step.reports) ofReports.set(report, onBase)
      restOfSteps.push(() => MORE_STEPS_FAIL)
      continue
    }
    const isSameLine = countSharedReports(step, onBase) > 0 ? await diff() : () => undefined
    const { reports, nothingElseFails } = compareSteps(step, onBase, isSameLine)
    for (const [report, likeness] of reports) ofReports.set(report, likeness)
    restOfSteps.push(nothingElseFails)
  }

  const reports = [...ofReports.keys()]
  const likenesses = failures.map((failure) => {
    const own = reportsOf(failure, reports).map((report) => ofReports.get(report)!)
    const likeness = LEAST_ALIKE_FIRST.flatMap((kind) => own.find(({ onBase }) => onBase === kind) ?? [])[0]
    if (likeness?.holds && !isWhollyInLog(failure, reports)) return NO_REPORT
    if (isSameJob) return likeness ?? NO_REPORT
    // Words with neither a test nor a file are too common to match those of another job.
    return likeness?.holds && (failure.file !== null || failure.tests.length > 0) ? likeness : NO_RESULT
  })
  // Beside a new failure, an old one can be called old. Alone, it says that nothing new fails, which takes more.
  if (likenesses.length === 0 || !likenesses.every(({ holds }) => holds)) return likenesses
  const proofs = restOfSteps.map((prove) => prove())
  const rest = proofs.find(({ holds }) => !holds) ?? proofs[0]!
  return likenesses.map((likeness) =>
    rest.holds
      ? { ...likeness, reason: `${likeness.reason} ${rest.reason}` }
      : unknown(`They fail there too, but more may have failed here. ${rest.reason} Read the full log.`),
  )
}

/** A test that only a test report has is not in the step's output, which is all that the base's job keeps. */
function isWhollyInLog({ tests }: Failure, reports: ToolReport[]): boolean {
  const titles = new Set(reports.map(({ test }) => test && shorten(test, MAX_TEST_TITLE)))
  return tests.every((test) => titles.has(test))
}

/** The reports that a failure stands for. In doubt, all that have its fingerprint. */
function reportsOf(failure: Failure, all: ToolReport[]): ToolReport[] {
  if (failure.confidence !== 'reported') return []
  const alike = all.filter(({ fingerprint }) => fingerprint === failure.fingerprint)
  const tests = new Set(failure.tests)
  const own = alike.filter(
    ({ file, line, test }) =>
      file === failure.file &&
      line === failure.line &&
      (test === null || tests.has(shorten(test, MAX_TEST_TITLE))),
  )
  return own.length >= failure.count ? own : alike
}
