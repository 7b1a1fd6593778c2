// Finds what to compare a failed job and its steps with in a run of the base branch.
import { absent, type Likeness, unknown } from '../claims/base/likeness.js'
import { hasJobFailed, type JobStep, type WorkflowJob } from '../github/jobs.js'
import type { AnalysedLog, FailedStep } from '../report/analysed-log.js'
import type { AnalysedJob } from './job-reader.js'

/** The jobs of a run of the base branch, and the logs that were read of its failed ones. */
export interface BaseResults {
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

export interface PairedSteps {
  /** Each failed step with the base's, or with the reason that it has none. */
  pairs: { step: FailedStep; onBase: FailedStep | Likeness }[]
  /** False if the job has no result on the base, so that other jobs' steps were taken. */
  isSameJob: boolean
  /** The API counts more failed steps than on the base, which the log may not show. */
  failsMoreSteps: boolean
}

export const NO_RESULT = unknown('In its latest run, the same job has no result or no whole log.')

/** A likeness where one answer holds for all the job's failures. */
export function pairSteps(here: JobFailures, base: BaseResults): PairedSteps | Likeness {
  const namesakes = base.jobs.filter(({ name }) => name === here.job.name)
  if (namesakes.some(({ state }) => state === 'success')) {
    if (namesakes.every(({ state }) => state === 'success')) return absent('The same job passed on the base.')
    return namesakes.some(hasJobFailed) ? unknown('Several jobs have its name, and some passed.') : NO_RESULT
  }
  const readable = base.logs.filter(({ log }) => log.source.unreadable === null)
  const ofJob = readable.filter(({ job }) => namesakes.includes(job))
  const { failedSteps } = here.log
  if (!failedSteps || ofJob.some(({ log }) => !log.failedSteps)) {
    const whose = failedSteps ? "The base's" : 'This'
    return unknown(`${whose} log has too many failures or failed steps to compare them all.`)
  }
  // What fails on Windows may work on Linux, so other jobs count only if this one has no result on the base.
  const isSameJob = ofJob.length > 0 && ofJob.length === namesakes.length
  const baseJobs = isSameJob ? ofJob : readable
  const unpaired = new Set(baseJobs.flatMap(({ log }) => log.failedSteps ?? []))
  const pairs = failedSteps.map((step) => {
    const ending = isSameJob && ofJob.length === 1 ? endingOnBase(step, here, ofJob[0]!.job) : undefined
    const other = ending ? undefined : mostAlike(step, unpaired)
    if (other) unpaired.delete(other)
    return { step, onBase: other ?? ending ?? absent('Fewer steps fail on the base.') }
  })
  const failsMoreSteps = countFailedSteps(here) > Math.max(1, ...baseJobs.map(countFailedSteps))
  return { pairs, isSameJob, failsMoreSteps }
}

function countFailedSteps({ job }: Pick<JobFailures, 'job'>): number {
  return job.steps.filter(({ conclusion }) => conclusion === 'failure').length
}

/** Where the API says that the same step did not fail on the base. Steps of one name are told apart by their order. */
function endingOnBase(
  { name }: FailedStep,
  { job, ownStep }: JobFailures,
  baseJob: WorkflowJob,
): Likeness | undefined {
  const failed = job.steps.filter((it) => it.name === name && it.conclusion === 'failure')
  const step = ownStep ?? (failed.length === 1 ? failed[0] : undefined)
  const ours = job.steps.filter((it) => it.name === step?.name)
  const theirs = baseJob.steps.filter((it) => it.name === step?.name)
  const conclusion = step && ours.length === theirs.length && theirs[ours.indexOf(step)]!.conclusion
  if (conclusion === 'skipped') return unknown('The same step did not run there.')
  return conclusion === 'success' ? absent('The same step passed on the base.') : undefined
}

/** A step's name may change with its action's version, so shared failures count for more. */
function mostAlike(step: FailedStep, others: Iterable<FailedStep>): FailedStep | undefined {
  const scored = [...others].map((other) => ({
    other,
    score: 2 * countSharedReports(step, other) + Number(other.name === step.name),
  }))
  return scored.sort((a, b) => b.score - a.score)[0]?.other
}

/** How many of a step's failed tests and checks the other has too, in whatever words. */
export function countSharedReports(step: FailedStep, other: FailedStep): number {
  const theirs = new Set(other.reports.map(({ testKey, fingerprint }) => testKey ?? fingerprint))
  return step.reports.filter(({ testKey, fingerprint }) => theirs.has(testKey ?? fingerprint)).length
}
