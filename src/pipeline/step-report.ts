// Reports on one step of a job that is still running, with what GitHub knows of whose fault its failures are.
import type { GitHubClient } from '../github/client.js'
import { type JobStep, listJobs, type WorkflowJob } from '../github/jobs.js'
import { explainError } from '../github/problems.js'
import type { PullRequest } from '../github/pull-request.js'
import { getWorkflowRun } from '../github/workflow-runs.js'
import { Redactor } from '../log/redactor.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import { buildReport } from '../report/build.js'
import type { Report } from '../report/report.js'
import { BaseBranch, type BaseComparison } from './base-branch.js'
import { markChangedPlaces } from './changed-places.js'
import { JobReader, type JobReaderOptions } from './job-reader.js'
import { markKnownFlakes } from './known-flakes.js'

/** The job that the step runs in. */
interface OwnJob {
  runId: number
  /** Enterprise Server does not tell a step its job's id. */
  id: number | null
  /** The job's name, unless its workflow gives it another. */
  usualName: string
}

export interface StepReportOptions extends Pick<
  JobReaderOptions,
  'settings' | 'secrets' | 'rules' | 'checkout'
> {
  ownJob: OwnJob
  pull: PullRequest
  compareBase: boolean
  /** Sets further marks on the failures. */
  addMarks: (logs: readonly AnalysedLog[]) => Promise<void>
}

/** The step is over, so the base's log may not hold it up for long. */
const DOWNLOAD_DEADLINE_MS = 30_000

/** The runner starts an action within this time of the start that it gives for its step. */
const START_UP_MS = 3000

/** A problem with GitHub costs only its mark. */
export async function reportOnStep(
  client: GitHubClient,
  log: AnalysedLog,
  options: StepReportOptions,
): Promise<Report> {
  const [base, changes] = await Promise.all([
    options.compareBase ? compareStep(client, log, options) : { hasRun: false, notices: [] },
    markChangedPlaces(client, options.pull, [log]),
    options.addMarks([log]),
  ])
  const flakes = await markKnownFlakes(client, [log], options.pull, changes.changedFiles, options.settings)
  const redactor = new Redactor(options.secrets)
  return buildReport([log], options.settings.maxTokens, {
    baseBranch: base.hasRun ? redactor.redact(options.pull.baseBranch) : null,
    notices: [...base.notices, ...changes.notices, ...flakes].map((notice) => redactor.redact(notice)),
  })
}

async function compareStep(
  client: GitHubClient,
  log: AnalysedLog,
  { ownJob, pull, settings, secrets, rules, checkout }: StepReportOptions,
): Promise<BaseComparison> {
  try {
    const run = await getWorkflowRun(client, ownJob.runId)
    const job = findOwnJob(await listJobs(client, run), ownJob)
    log.source.url = job?.url ?? log.source.url
    const name = job?.name ?? ownJob.usualName
    const reader = new JobReader(client, {
      settings,
      secrets,
      rules,
      checkout,
      deadlineMs: DOWNLOAD_DEADLINE_MS,
    })
    // Every failed leg of a matrix comes here, so each reads only its own job's log.
    const base = new BaseBranch(client, run, pull.baseBranch)
    const steps = job?.steps ?? []
    const here = { job: { name, steps }, log, ownStep: steps.find(isOwnStep) }
    return await base.compare([here], reader, (other) => other.name === name)
  } catch (error) {
    const problem = explainError(error, 'actions: read', client.remedies)
    return { hasRun: false, notices: [`Not compared with \`${pull.baseBranch}\`: ${problem}`] }
  }
}

function findOwnJob(jobs: readonly WorkflowJob[], own: OwnJob): WorkflowJob | undefined {
  const running = jobs.filter(({ state }) => state === 'unfinished')
  return (
    jobs.find(({ id }) => id === own.id) ??
    (running.length === 1 ? running[0] : running.find(({ name }) => name === own.usualName))
  )
}

/** The API can lag behind the runner, and then still gives the step before this one as running. */
function isOwnStep({ conclusion, startedAt }: JobStep): boolean {
  return (
    conclusion === null && startedAt !== null && Math.abs(performance.timeOrigin - startedAt) < START_UP_MS
  )
}
