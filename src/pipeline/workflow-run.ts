// Reads the failed jobs of workflow runs into one report. An entry calls
// `reportOnWorkflowRuns(client, [await getWorkflowRun(client, id)], options)`.
import type { GitHubClient } from '../github/client.js'
import {
  hasJobFailed,
  listJobs,
  markLostRunners,
  markTimeouts,
  type ReadRun,
  type WorkflowJob,
} from '../github/jobs.js'
import { explainError, isRefusal } from '../github/problems.js'
import type { PullRequest } from '../github/pull-request.js'
import type { WorkflowRun } from '../github/workflow-runs.js'
import { Redactor } from '../log/redactor.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import { buildReport } from '../report/build.js'
import type { Outcome, Report } from '../report/report.js'
import { BaseBranch, type BaseComparison } from './base-branch.js'
import { markChangedPlaces } from './changed-places.js'
import { unreadableLog } from './conclude.js'
import { type AnalysedJob, JobReader, type JobReaderOptions } from './job-reader.js'
import { markKnownFlakes } from './known-flakes.js'
import { missesLines } from './late-excerpts.js'
import { hasOtherUnfinishedJobs, outcomeOfRun } from './run-outcome.js'

export interface WorkflowRunOptions extends JobReaderOptions {
  /** Leaves out the jobs that it refuses, as if they were not in the run. */
  includeJob?: (job: WorkflowJob) => boolean
  /** Finds the runs' pull request. It is called only if a job failed. */
  pullRequest?: (() => Promise<PullRequest | null>) | undefined
  /** Whether to compare with the base branch, and take baselines from it. */
  compareBase: boolean
  /** The base where there is no pull request. */
  defaultBranch?: string | undefined
  /** Sets further marks on the failures, before they are merged and ordered. */
  addMarks?: (logs: readonly AnalysedLog[]) => Promise<void>
  /** Is told of every job, also if none failed. It may set marks too. */
  onRead?: (runs: ReadRun[]) => Promise<void>
  onWarning: (message: string) => void
}

/** What is known before any log is read. */
interface KnownOfRuns {
  /** For the runs that failed without a failed job. */
  unexplained: AnalysedLog[]
  notices: string[]
  onRead: (analysed: readonly AnalysedJob[]) => Promise<void>
}

const STILL_RUNNING =
  "Other jobs are still running, so the run does not count as passed. Add them to this job's `needs`."

/**
 * One report on the runs, which should be of one commit. With several, a source's name begins with its
 * workflow's. Throws only if the jobs cannot be listed; any later problem is a warning or a notice.
 */
export async function reportOnWorkflowRuns(
  client: GitHubClient,
  runs: readonly WorkflowRun[],
  options: WorkflowRunOptions,
): Promise<Report> {
  const { maxTokens } = options.settings
  const listed = (await Promise.all(runs.map((run) => listJobs(client, run)))).flat()
  const jobs = listed
    .filter((job) => options.includeJob?.(job) ?? true)
    .filter((job) => job.run.conclusion !== 'success' || job.state === 'success')
  const notices = [...(await findTimeouts(client, jobs, options)), ...(await findLostRunners(client, jobs))]

  const outcomes: Outcome[] = []
  const unexplained: AnalysedLog[] = []
  for (const run of runs) {
    const ofRun = listed.filter((job) => job.run === run)
    const isOwnRun = run.id === options.ownRun?.id
    const outcome = outcomeOfRun(run, ofRun, isOwnRun)
    outcomes.push(outcome)
    if (outcome === 'unknown' && isOwnRun && hasOtherUnfinishedJobs(ofRun)) options.onWarning(STILL_RUNNING)
    if (
      (outcome === 'failure' || outcome === 'timed-out') &&
      !ofRun.some(hasJobFailed) &&
      !options.includeJob
    ) {
      unexplained.push(logOfFailedRun(run, outcome, new Redactor(options.secrets)))
    }
  }
  const onRead = async (analysed: readonly AnalysedJob[]): Promise<void> =>
    options.onRead?.(readRuns(runs, outcomes, listed, analysed, new Redactor(options.secrets)))
  if (jobs.some(hasJobFailed))
    return reportOnJobs(client, runs, jobs, { unexplained, notices, onRead }, options)
  await onRead([])
  if (unexplained.length > 0) return buildReport(unexplained, maxTokens)
  const empty = buildReport([], maxTokens)
  if (outcomes.every((outcome) => outcome === 'success')) return empty
  // A failure here is that of a job which was left out, and says nothing of the others.
  return { ...empty, outcome: outcomes.includes('cancelled') ? 'cancelled' : 'unknown' }
}

async function reportOnJobs(
  client: GitHubClient,
  runs: readonly WorkflowRun[],
  jobs: readonly WorkflowJob[],
  { unexplained, notices, onRead }: KnownOfRuns,
  options: WorkflowRunOptions,
): Promise<Report> {
  const pull = await options.pullRequest?.()
  const branch = options.compareBase ? (pull?.baseBranch ?? options.defaultBranch) : undefined
  const bases = new Map(branch ? runs.map((run) => [run, new BaseBranch(client, run, branch)]) : [])
  const reader = new JobReader(client, {
    ...options,
    namesWorkflow: runs.length > 1,
    isToBeCompared: bases.size > 0 || Boolean(pull),
    findPassedJob: async ({ run, name }) => bases.get(run)?.findPassedJob(name),
  })
  const analysed = await reader.readAll(jobs.filter(hasJobFailed))
  const logs = analysed.map(({ log }) => log)

  const compared = await compareWithBases(client, bases, analysed, reader, options)
  const changes = pull ? await markChangedPlaces(client, pull, logs) : { changedFiles: null, notices: [] }
  await options.addMarks?.(logs)
  // `pull` is undefined where pull requests are not to be asked about at all.
  const flakes =
    pull === undefined
      ? []
      : await markKnownFlakes(client, logs, pull, changes.changedFiles, options.settings)
  await onRead(analysed)

  const redactor = new Redactor(options.secrets)
  const build = (): Report =>
    buildReport([...logs, ...unexplained], options.settings.maxTokens, {
      baseBranch: branch && compared.hasRun ? redactor.redact(branch) : null,
      notices: [...new Set([...notices, ...compared.notices, ...changes.notices, ...flakes])].map((notice) =>
        redactor.redact(notice),
      ),
    })
  const report = build()
  const quoted = analysed.filter(({ log }) => missesLines(log))
  for (const job of quoted) job.log.sandwich = (await reader.readAgain(job))?.sandwich ?? null
  for (const message of reader.allWarnings()) options.onWarning(message)
  return quoted.length > 0 ? build() : report
}

async function compareWithBases(
  client: GitHubClient,
  bases: ReadonlyMap<WorkflowRun, BaseBranch>,
  analysed: readonly AnalysedJob[],
  reader: JobReader,
  { onWarning }: WorkflowRunOptions,
): Promise<BaseComparison> {
  const all: BaseComparison = { hasRun: false, notices: [] }
  try {
    for (const [run, base] of bases) {
      const ofRun = analysed.filter(({ job, log }) => job.run === run && log.failures.length > 0)
      if (ofRun.length === 0) continue
      const { hasRun, notices } = await base.compare(ofRun, reader)
      all.hasRun ||= hasRun
      all.notices.push(...notices.map((text) => (bases.size > 1 && run.name ? `${run.name}: ${text}` : text)))
    }
  } catch (error) {
    const message = `Could not compare with the base branch: ${explainError(error, 'actions: read', client.remedies)}`
    onWarning(message)
    all.notices.push(message)
  }
  return all
}

/** Returns a notice if it could not look, and that is not worth a warning. */
async function findTimeouts(
  client: GitHubClient,
  jobs: readonly WorkflowJob[],
  { onWarning }: WorkflowRunOptions,
): Promise<string[]> {
  try {
    await markTimeouts(client, jobs)
  } catch (error) {
    const problem = explainError(error, 'checks: read', client.remedies)
    const message = `Could not tell whether the cancelled jobs timed out: ${problem}`
    // Beside a failed job, fail-fast is the likely reason, and not worth a warning on every red run.
    if (isRefusal(error) && jobs.some(hasJobFailed)) return [message]
    onWarning(message)
  }
  return []
}

/** Returns a notice if it could not look. */
async function findLostRunners(client: GitHubClient, jobs: readonly WorkflowJob[]): Promise<string[]> {
  try {
    await markLostRunners(client, jobs)
    return []
  } catch (error) {
    return [
      `Could not tell whether a runner was lost: ${explainError(error, 'checks: read', client.remedies)}`,
    ]
  }
}

function readRuns(
  runs: readonly WorkflowRun[],
  outcomes: readonly Outcome[],
  jobs: readonly WorkflowJob[],
  analysed: readonly AnalysedJob[],
  redactor: Redactor,
): ReadRun[] {
  const logs = new Map(analysed.map(({ job, log }) => [job, log]))
  return runs.map((run, index) => {
    const prefix = runs.length > 1 && run.name ? `${run.name} / ` : ''
    return {
      run,
      name: redactor.redact(run.name ?? `run ${run.id}`),
      outcome: outcomes[index]!,
      jobs: jobs
        .filter((job) => job.run === run)
        .map((job) => ({ job, name: redactor.redact(prefix + job.name), log: logs.get(job) })),
    }
  })
}

function logOfFailedRun(run: WorkflowRun, outcome: Outcome, redactor: Redactor): AnalysedLog {
  const name = redactor.redact(run.name ?? `run ${run.id}`)
  const facts = { name, outcome, exitCode: null, url: run.html_url }
  return unreadableLog(facts, 'no job failed, so the cause is on the page of the run')
}
