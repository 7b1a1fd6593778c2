import fs from 'node:fs'
import pMap from 'p-map'
import { type Checkout, NO_CHECKOUT } from '../checkout/checkout.js'
import { CheckedOutCommit } from '../github/checked-out-commit.js'
import { type GitHubClient, repositoryName } from '../github/client.js'
import { downloadCutLog, downloadJobLog } from '../github/job-log.js'
import type { WorkflowJob } from '../github/jobs.js'
import { DeadlineError, describeError, explainError, statusOf } from '../github/problems.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import type { RedactionRule } from '../log/redaction/rule.js'
import { Redactor } from '../log/redactor.js'
import type { AnalysedLog, JobTimes } from '../report/analysed-log.js'
import { analyseLog, type AnalysisOptions } from './analyse.js'
import { type BaselineSource, readBaseline, type BaselineLog } from './baseline.js'
import { type SourceFacts, unreadableLog } from './conclude.js'
import { JobBaselines, type PassingLogs } from './job-baselines.js'
import { withoutLines } from './late-excerpts.js'
import type { DigestSettings } from './settings.js'

export interface JobReaderOptions {
  settings: DigestSettings
  secrets: readonly string[]
  rules?: readonly RedactionRule[] | undefined
  /** Sharpens locations and adds source lines. Give one only if it holds the code that the jobs ran. */
  checkout?: Checkout
  /** Where to save a job's redacted log, in a folder that exists. `name` is its source's name, redacted. */
  logFile?: (job: WorkflowJob, name: string) => string | undefined
  /** The run that the caller is a job of, and the commit that it tests. */
  ownRun?: { id: number; commit: string }
  /** One baseline for all jobs, in place of those of the base branch. */
  baseline?: BaselineSource | undefined
}

interface ReaderSetup extends JobReaderOptions {
  /** Whether a source's name begins with its workflow's. */
  namesWorkflow?: boolean
  /** The job whose log is a failed job's baseline. */
  findPassedJob?: PassingLogs['find']
  /** The logs of `readAll` are to be compared with the base branch's, or with known flakes. */
  isToBeCompared?: boolean
  /** When to give up all downloads. Default: after ten minutes. */
  deadlineMs?: number
}

export interface AnalysedJob {
  job: WorkflowJob
  log: AnalysedLog
}

const AT_ONCE = 4
const MAX_LOGS_WITH_LINES = 16
const DEADLINE_MS = 10 * 60_000
/** After this many failed downloads in a row, the rest would only spend time and the rate limit. */
const MAX_FAILURES_IN_A_ROW = 4
/** After this many logs have stayed missing, the next one is not waited for. */
const MAX_WAITS_FOR_MISSING = 4

/** Downloads and analyses the logs of jobs. One reader serves a run and its base, so that they share limits. */
export class JobReader {
  /** Why the latest download failed, unless the log was simply gone. */
  private problem: unknown = null
  private readonly warnings = new Set<string>()
  private failuresInARow = 0
  private missing = 0
  private readonly deadline: number
  private readonly redactor: Redactor
  private readonly baselines: JobBaselines

  constructor(
    private readonly client: GitHubClient,
    private readonly options: ReaderSetup,
  ) {
    this.deadline = Date.now() + (options.deadlineMs ?? DEADLINE_MS)
    this.redactor = new Redactor(options.secrets)
    this.baselines = new JobBaselines({
      find: async (job) => options.findPassedJob?.(job),
      read: (passed) => this.readBaseline(passed),
    })
  }

  /** Reads and saves the logs. One that cannot be read says why in `source.unreadable`. */
  readAll(jobs: readonly WorkflowJob[]): Promise<AnalysedJob[]> {
    return this.readEach(jobs, async (job) => {
      const fullLog = this.options.logFile?.(job, this.nameOf(job))
      const more = { fullLog, isToBeCompared: this.options.isToBeCompared }
      const log = await this.withBaseline(job, (baseline) => this.read(job, { ...more, baseline }))
      if (this.baselines.isBorrowed(job)) log.source.drift = []
      log.times = timesOf(job)
      return jobs.length > MAX_LOGS_WITH_LINES ? withoutLines(log) : log
    })
  }

  /** The same for logs that are only compared: they are not saved, and keep no lines. */
  readFailures(jobs: readonly WorkflowJob[]): Promise<AnalysedJob[]> {
    // A log that may get a baseline is searched for more errors, and both sides must be searched alike.
    const baseline: BaselineSource = () => Promise.resolve(undefined)
    const settings = { ...this.options.settings, onExplain: undefined }
    return this.readEach(jobs, async (job) =>
      withoutLines(await this.read(job, { baseline, settings, isToBeCompared: true })),
    )
  }

  /** Analyses a log once more, from its saved copy if it has one. Null if that fails. */
  async readAgain({ job, log }: AnalysedJob): Promise<AnalysedLog | null> {
    const { file, commit } = log.source
    const facts = { ...this.factsOf(job), file, commit }
    const analyse = (input: LogInput): Promise<AnalysedLog> =>
      this.withBaseline(job, (baseline) => this.analyse(input, facts, { baseline }))
    try {
      return await (file ? analyse(openLogFile(file)) : this.download(job, analyse))
    } catch (error) {
      this.noteFailure(error)
      return null
    }
  }

  redact(text: string): string {
    return this.redactor.redact(text)
  }

  get onExplain(): DigestSettings['onExplain'] {
    return this.options.settings.onExplain
  }

  /** The name of the job's source, redacted. */
  nameOf({ name, run }: WorkflowJob): string {
    return this.redactor.redact(this.options.namesWorkflow && run.name ? `${run.name} / ${name}` : name)
  }

  /** Many jobs with one problem give one warning. */
  allWarnings(): string[] {
    if (!this.problem) return [...this.warnings]
    const problem = explainError(this.problem, 'actions: read', this.client.remedies)
    return [...this.warnings, `Could not read every job's log: ${problem}`]
  }

  private readEach(
    jobs: readonly WorkflowJob[],
    read: (job: WorkflowJob) => Promise<AnalysedLog>,
  ): Promise<AnalysedJob[]> {
    return pMap(jobs, async (job) => ({ job, log: await read(job) }), { concurrency: AT_ONCE })
  }

  private withBaseline<T>(job: WorkflowJob, analyse: (baseline: BaselineSource) => Promise<T>): Promise<T> {
    const { baseline } = this.options
    return baseline ? analyse(baseline) : this.baselines.withBaseline(job, analyse)
  }

  private async readBaseline(passed: WorkflowJob): Promise<BaselineLog> {
    try {
      return await this.download(passed, (bytes) => readBaseline(bytes, { secrets: this.options.secrets }))
    } catch (error) {
      throw new Error(`It is a passing job's log on the base branch: ${whyUnreadable(error)}.`, {
        cause: error,
      })
    }
  }

  private async read(job: WorkflowJob, more: Partial<AnalysisOptions>): Promise<AnalysedLog> {
    const { ownRun } = this.options
    const { run } = job
    const facts = this.factsOf(job)
    try {
      return await this.download(job, (bytes) => {
        const checkedOut = new CheckedOutCommit()
        const commit = (): string =>
          checkedOut.of([repositoryName(this.client), run.head_repository?.full_name ?? '']) ??
          (run.id === ownRun?.id ? ownRun.commit : run.head_sha)
        return this.analyse(checkedOut.watch(bytes), () => ({ ...facts, commit: commit() }), more)
      })
    } catch (error) {
      if (more.fullLog) fs.rmSync(more.fullLog, { force: true })
      this.noteFailure(error)
      return unreadableLog(facts, this.redactor.redact(whyUnreadable(error)))
    }
  }

  private factsOf(job: WorkflowJob): SourceFacts {
    const failedSteps = job.failedSteps.map((step) => ({ ...step, name: this.redactor.redact(step.name) }))
    return {
      name: this.nameOf(job),
      outcome: job.state === 'timed-out' ? job.state : 'failure',
      exitCode: null,
      url: job.url,
      step: failedSteps[0]?.name ?? null,
      failedSteps,
      durationMs: job.durationMs,
    }
  }

  private async analyse(
    input: LogInput,
    facts: SourceFacts | (() => SourceFacts),
    more: Partial<AnalysisOptions>,
  ): Promise<AnalysedLog> {
    const { settings, secrets, rules, checkout = NO_CHECKOUT } = this.options
    const { log, warnings } = await analyseLog(input, facts, {
      settings,
      secrets,
      rules,
      checkout,
      sniff: false,
      ...more,
    })
    for (const text of warnings) this.warnings.add(text)
    return log
  }

  private async download<T>(
    job: WorkflowJob,
    read: (log: AsyncIterable<Uint8Array>) => Promise<T>,
  ): Promise<T> {
    if (this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw this.problem
    if (Date.now() > this.deadline) throw new DeadlineError()
    const options = { deadline: this.deadline, retryIfMissing: this.missing < MAX_WAITS_FOR_MISSING }
    const result = await (job.lostRunner === undefined
      ? downloadJobLog(this.client, job.id, options, read)
      : downloadCutLog(this.client, job.id, job.lostRunner, this.deadline, read))
    this.failuresInARow = 0
    return result
  }

  private noteFailure(error: unknown): void {
    if (statusOf(error) === 404) {
      this.missing++
    } else if (statusOf(error) !== 410) {
      this.problem = error
      this.failuresInARow++
    }
  }
}

function timesOf({ startedAt, durationMs, run }: WorkflowJob): JobTimes | undefined {
  return durationMs === null ? undefined : { startedAt, failedAt: startedAt + durationMs, run: run.id }
}

function whyUnreadable(error: unknown): string {
  if (statusOf(error) === 410) return 'the log has expired'
  return statusOf(error) === 404 ? 'GitHub has no log for this job' : describeError(error)
}
