// Finds the step of the base's run to compare each failed step with, and marks the failures by the result.
import { compareSteps } from '../claims/already-on-base.js'
import { absent, type IsSameLine, type Likeness, unknown } from '../claims/base/same-report.js'
import { lacking, type Proof } from '../claims/proof.js'
import { MAX_TEST_TITLE } from '../failures/to-failures.js'
import { hasJobFailed, type JobStep, type WorkflowJob } from '../github/jobs.js'
import { shorten } from '../log/clip.js'
import type { AnalysedLog, FailedStep, ToolReport } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'
import type { AnalysedJob } from './job-reader.js'

/** The jobs of a run of the base branch, and the logs that were read of its failed ones. */
interface BaseResults {
  jobs: readonly WorkflowJob[]
  logs: readonly AnalysedJob[]
}

/** What is compared: a job's whole log, or that of one of its steps. */
export interface JobFailures {
  job: Pick<WorkflowJob, 'name' | 'steps'>
  log: AnalysedLog
  /** Which step, if the log is that of one and the API tells. */
  ownStep?: JobStep | undefined
}

export interface BaseMark {
  failure: Failure
  proof: Proof
  /** The proof lacks something that the reader should be told of, such as a log. */
  isGap: boolean
}

const MORE_STEPS_FAIL = lacking('More steps fail here.')
const NO_RESULT = unknown('In its latest run, the same job has no result or no whole log.')
const NO_REPORT = unknown('No tool reported it in full, so there is nothing to compare.')
/** If a failure stands for several reports, the first of these that any has decides. */
const LEAST_ALIKE_FIRST: Likeness['onBase'][] = ['differs', 'absent', 'unknown', 'same']
const ON_BASE = { same: 'also-fails', differs: 'new', absent: 'new', unknown: null } as const

/** Sets `onBase` on the job's failures. `diff` is asked only if the base has a report that may match. */
export async function compareWithBase(
  here: JobFailures,
  base: BaseResults,
  diff: () => Promise<IsSameLine>,
): Promise<BaseMark[]> {
  const likenesses = await likenessesOf(here, base, diff)
  return here.log.failures.map((failure, index) => {
    const likeness = likenesses[index]!
    failure.onBase = ON_BASE[likeness.onBase]
    failure.differsFromBase = likeness.onBase === 'differs'
    failure.baseDifference = likeness.difference ?? null
    return { failure, proof: likeness, isGap: likeness.onBase === 'unknown' && likeness !== NO_REPORT }
  })
}

/** One for each failure. */
async function likenessesOf(here: JobFailures, base: BaseResults, diff: () => Promise<IsSameLine>): Promise<Likeness[]> {
  const { failures, failedSteps } = here.log
  const forAll = (likeness: Likeness): Likeness[] => failures.map(() => likeness)
  const namesakes = base.jobs.filter(({ name }) => name === here.job.name)
  const passed = namesakes.filter(({ state }) => state === 'success')
  if (passed.length > 0 && passed.length === namesakes.length) return forAll(absent('The same job passed on the base.'))
  if (passed.length > 0 && namesakes.some(hasJobFailed)) return forAll(unknown('Several jobs have that name, and only some fail there.'))

  const readable = base.logs.filter(({ log }) => log.source.unreadable === null)
  const ofJob = readable.filter(({ job }) => namesakes.includes(job))
  if (!failedSteps || ofJob.some(({ log }) => !log.failedSteps))
    return forAll(unknown(`${failedSteps ? "The base's" : 'This'} log has too many failures or failed steps to compare them all.`))
  // What fails on Windows may work on Linux, so other jobs count only if this one has no result on the base.
  const hasResult = ofJob.length > 0 && ofJob.length === namesakes.length
  const baseJobs = hasResult || passed.length > 0 ? ofJob : readable
  const unpaired = new Set(baseJobs.flatMap(({ log }) => log.failedSteps ?? []))

  const ofReports = new Map<ToolReport, Likeness>()
  const restOfSteps: (() => Proof)[] = []
  for (const step of failedSteps) {
    const ending = hasResult ? endingOnBase(step, here, ofJob) : undefined
    const counterpart = ending ? undefined : mostAlike(step, unpaired)
    if (counterpart) unpaired.delete(counterpart)
    const isSameLine = counterpart && sharesReports(step, counterpart) > 0 ? await diff() : () => undefined
    const compared = counterpart && compareSteps(step, counterpart, isSameLine)
    for (const report of step.reports) {
      const likeness = compared ? compared.reports.get(report) : (ending ?? absent('Fewer steps fail on the base.'))
      if (likeness) ofReports.set(report, likeness)
    }
    restOfSteps.push(compared?.nothingElseFails ?? (() => MORE_STEPS_FAIL))
  }
  const failedInApi = ({ job }: Pick<JobFailures, 'job'>): number => job.steps.filter(({ conclusion }) => conclusion === 'failure').length
  if (failedInApi(here) > Math.max(1, ...baseJobs.map(failedInApi))) restOfSteps.push(() => MORE_STEPS_FAIL)

  const likenesses = failures.map((failure) => {
    const own = reportsOf(failure, [...ofReports.keys()]).map((report) => ofReports.get(report)!)
    const likeness = LEAST_ALIKE_FIRST.flatMap((kind) => own.find(({ onBase }) => onBase === kind) ?? [])[0]
    if (hasResult) return likeness ?? NO_REPORT
    // Words with neither a test nor a file are too common to match those of another job.
    return likeness?.holds && (failure.file !== null || failure.tests.length > 0) ? likeness : NO_RESULT
  })
  // Beside a failure to fix, an old one can be called old. Alone, it would say that nothing new fails.
  if (likenesses.length === 0 || !likenesses.every(({ holds }) => holds)) return likenesses
  const proofs = restOfSteps.map((prove) => prove())
  const nothingElseFails = proofs.find(({ holds }) => !holds) ?? proofs[0]!
  return nothingElseFails.holds
    ? likenesses.map((it) => ({ ...it, reason: `${it.reason} ${nothingElseFails.reason}` }))
    : forAll(unknown(`They fail there too, but more may have failed here. ${nothingElseFails.reason} Read the full log.`))
}

/** Where the API says that the same step did not fail on the base. Steps of one name are told apart by their order. */
function endingOnBase({ name }: FailedStep, { job, ownStep }: JobFailures, baseJobs: AnalysedJob[]): Likeness | undefined {
  const failed = job.steps.filter((it) => it.name === name && it.conclusion === 'failure')
  const step = ownStep ?? (failed.length === 1 ? failed[0] : undefined)
  const namesakesIn = (steps: JobStep[]): JobStep[] => steps.filter((it) => it.name === step?.name)
  const [ours, theirs] = [namesakesIn(job.steps), namesakesIn(baseJobs[0]!.job.steps)]
  const conclusion = step && baseJobs.length === 1 && ours.length === theirs.length && theirs[ours.indexOf(step)]!.conclusion
  if (conclusion === 'skipped') return unknown('The same step did not run there.')
  return conclusion === 'success' ? absent('The same step passed on the base.') : undefined
}

function mostAlike(step: FailedStep, others: Iterable<FailedStep>): FailedStep | undefined {
  const score = (other: FailedStep): number => 2 * sharesReports(step, other) + Number(other.name === step.name)
  return [...others].map((other) => ({ other, score: score(other) })).sort((a, b) => b.score - a.score)[0]?.other
}

/** How many of a step's failed tests and checks the other has too, in whatever words. */
function sharesReports(step: FailedStep, other: FailedStep): number {
  const theirs = new Set(other.reports.map(({ testKey, fingerprint }) => testKey ?? fingerprint))
  return step.reports.filter(({ testKey, fingerprint }) => theirs.has(testKey ?? fingerprint)).length
}

/** The reports that a failure stands for. In doubt, all that have its fingerprint. */
function reportsOf(failure: Failure, all: ToolReport[]): ToolReport[] {
  const alike = all.filter(({ fingerprint }) => fingerprint === failure.fingerprint)
  const tests = new Set(failure.tests)
  const own = alike.filter(
    ({ file, line, test }) => file === failure.file && line === failure.line && (test === null || tests.has(shorten(test, MAX_TEST_TITLE))),
  )
  return own.length >= failure.count ? own : alike
}
