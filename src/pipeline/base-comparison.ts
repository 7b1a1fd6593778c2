// Decides whether a failure is new or also fails on the base branch. The second is an excuse, so it needs
// the same words in the same file from every one of the failure's tests.
import { hasJobFailed, type WorkflowJob } from '../github/jobs.js'
import { adviceFor, isCertain } from '../report/advice.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'
import type { AnalysedJob } from './job-reader.js'

/** The jobs of a run of the base branch, and the logs that were read of its failed ones. */
interface BaseResults {
  jobs: readonly WorkflowJob[]
  logs: readonly AnalysedJob[]
}

/** What is compared: a job's whole log, or that of one of its steps. */
export interface JobFailures {
  job: { name: string }
  log: AnalysedLog
}

/** Sets `onBase` on the failures where the base gives a certain answer. False if it is silent on a job. */
export function compareWithBase(here: readonly JobFailures[], base: BaseResults): boolean {
  const onBase = byFingerprint(base.logs)
  const known = namesOfKnownJobs(base)
  for (const [fingerprint, jobs] of byFingerprint(here)) {
    const baseJobs = onBase.get(fingerprint) ?? new Map<string, Failure[]>()
    for (const [name, failures] of jobs) {
      for (const failure of failures) {
        // Words with neither a test nor a file are too common to match those of another job.
        const isSpecific = failure.file !== null || failure.tests.length > 0
        // What fails on Windows may work on Linux, so other jobs count only if this one has no result on the base.
        const inBaseJobs =
          isSpecific && !known.has(name) ? [...baseJobs.values()] : [baseJobs.get(name) ?? []]
        if (!isCertain(failure)) {
          // Its words may stand for anything, so only a job that passed tells something.
          failure.onBase = known.get(name) === 'passed' ? 'new' : null
        } else if (failsAlike(failure, failures, inBaseJobs)) {
          failure.onBase = 'also-fails'
        } else {
          failure.onBase = known.has(name) ? 'new' : null
        }
      }
    }
  }
  return here.every(
    ({ job, log }) => known.has(job.name) || log.failures.every(({ onBase }) => onBase !== null),
  )
}

/**
 * Takes back the excuses of each job that has nothing else to fix, but unexplained errors which the base lacks.
 * Returns the names of those jobs.
 */
export function withdrawExcuses(here: readonly JobFailures[], base: readonly AnalysedJob[]): string[] {
  const onBase = new Set(base.flatMap(({ log }) => log.unexplainedErrors?.accountedFor ?? []))
  const doubtful = here.filter(
    ({ log: { failures, unexplainedErrors } }) =>
      failures.some((failure) => adviceFor(failure) === 'unrelated') &&
      failures.every((failure) => adviceFor(failure) !== 'fix') &&
      unexplainedErrors?.signs.some((sign) => !onBase.has(sign)),
  )
  for (const failure of doubtful.flatMap(({ log }) => log.failures)) {
    if (failure.onBase === 'also-fails') failure.onBase = null
  }
  return doubtful.map(({ job }) => job.name)
}

/** `inJob` and each list of `inBaseJobs` are the failures of one job that have this failure's fingerprint. */
function failsAlike(failure: Failure, inJob: readonly Failure[], inBaseJobs: readonly Failure[][]): boolean {
  // The fingerprint knows only the file's base name.
  const inSameFile = (failures: readonly Failure[]): Failure[] =>
    failures.filter(
      (other) => isCertain(other) && (!other.file || !failure.file || other.file === failure.file),
    )
  const onBase = inBaseJobs.map(inSameFile)
  // Several tests may have one name, so each name must fail as often on the base.
  const timesHere = timesFailed(inSameFile(inJob))
  const timesOnBase = onBase.map(timesFailed)
  const isOld = (test: string): boolean =>
    timesOnBase.some((times) => (times.get(test) ?? 0) >= (timesHere.get(test) ?? 1))
  if (!failure.tests.every(isOld)) return false
  // Where names do not tell the occurrences apart, more of them than on the base means that one is new.
  const total = (failures: readonly Failure[]): number => failures.reduce((sum, { count }) => sum + count, 0)
  return (
    failure.tests.length >= failure.count ||
    onBase.some((failures) => total(failures) >= total(inSameFile(inJob)))
  )
}

function timesFailed(failures: readonly Failure[]): Map<string, number> {
  const times = new Map<string, number>()
  for (const test of failures.flatMap(({ tests }) => tests)) times.set(test, (times.get(test) ?? 0) + 1)
  return times
}

/** Fingerprint → job name → its failures. */
function byFingerprint(logs: readonly JobFailures[]): Map<string, Map<string, Failure[]>> {
  const index = new Map<string, Map<string, Failure[]>>()
  for (const { job, log } of logs) {
    for (const failure of log.failures) {
      const jobs = index.get(failure.fingerprint) ?? new Map<string, Failure[]>()
      index.set(failure.fingerprint, jobs.set(job.name, [...(jobs.get(job.name) ?? []), failure]))
    }
  }
  return index
}

/** The base jobs of which every failure is known. Several jobs can have one name. */
function namesOfKnownJobs({ jobs, logs }: BaseResults): Map<string, 'passed' | 'read'> {
  const read = new Set(
    logs
      .filter(({ log }) => log.source.unreadable === null && log.failuresOmitted === 0)
      .map(({ job }) => job),
  )
  const known = new Map<string, 'passed' | 'read'>()
  for (const { name } of jobs) {
    const named = jobs.filter((job) => job.name === name)
    if (named.every((job) => job.state === 'success' || read.has(job))) {
      known.set(name, named.some(hasJobFailed) ? 'read' : 'passed')
    }
  }
  return known
}
