import fs from 'node:fs'
import path from 'node:path'
import pMap from 'p-map'
import { conclude, unreadableLog } from '../analysis/conclude.js'
import { scanLog } from '../analysis/scan.js'
import type { DigestSettings } from '../analysis/settings.js'
import type { Checkout } from '../checkout/checkout.js'
import { Redactor } from '../log/redactor.js'
import type { AnalysedLog } from '../report/build.js'
import { CheckedOutCommit } from './checked-out-commit.js'
import type { GitHubContext } from './context.js'
import { downloadJobLog } from './job-log.js'
import { causeOf, DeadlineError, statusOf } from './problems.js'
import { hasFailed, type Job, type Run } from './runs.js'

export interface ReaderOptions {
  digest: DigestSettings
  secrets: readonly string[]
  checkout: Checkout
}

export interface JobLog {
  job: Job
  log: AnalysedLog
  wasRead: boolean
}

const AT_ONCE = 4
const DEADLINE_MS = 10 * 60_000
/** After this many failed downloads in a row, the rest would only spend time and the rate limit. */
const MAX_FAILURES_IN_A_ROW = 4

/** Digests the logs of failed jobs. One reader serves a run and its base, so their fingerprints compare. */
export class JobReader {
  /** Why the latest download failed, unless the log was simply gone. */
  problem: unknown = null
  readonly warnings = new Set<string>()
  private failuresInARow = 0
  private readonly deadline = Date.now() + DEADLINE_MS
  private readonly redactor: Redactor

  constructor(
    private readonly context: GitHubContext,
    private readonly options: ReaderOptions,
  ) {
    this.redactor = new Redactor(options.secrets)
  }

  /** Reads the failed ones among the jobs. With a folder, their redacted logs are saved there. */
  read(run: Run, jobs: readonly Job[], folder?: string): Promise<JobLog[]> {
    return pMap(jobs.filter(hasFailed), (job) => this.readOne(run, job, folder), { concurrency: AT_ONCE })
  }

  private async readOne(run: Run, job: Job, folder: string | undefined): Promise<JobLog> {
    const { context, options } = this
    const facts = {
      name: this.redactor.redact(job.name),
      outcome: job.state === 'timed-out' ? job.state : ('failure' as const),
      exitCode: null,
      url: job.url,
      step: job.step && this.redactor.redact(job.step),
      durationMs: job.durationMs,
    }
    const slug = facts.name.match(/\w+/g)?.join('-').slice(0, 60) ?? 'job'
    const fullLog = folder && path.join(folder, `${slug}-${job.id}.log`)
    const { owner, repo } = context.repository
    try {
      if (this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw this.problem
      if (Date.now() > this.deadline) throw new DeadlineError()
      const log = await downloadJobLog(context, job.id, this.deadline, async (bytes) => {
        const checkedOut = new CheckedOutCommit()
        const reading = { secrets: options.secrets, sniff: false, fullLog }
        const scan = await scanLog(checkedOut.watch(bytes), options.digest, reading)
        for (const text of scan.warnings) this.warnings.add(text)
        const commit =
          checkedOut.of([`${owner}/${repo}`, run.head_repository?.full_name ?? `${owner}/${repo}`]) ??
          (run.id === context.runId ? context.sha : run.head_sha)
        return conclude(
          scan,
          { ...facts, commit, file: scan.fullLogSaved ? fullLog : null },
          options.checkout,
        )
      })
      this.failuresInARow = 0
      return { job, log, wasRead: true }
    } catch (error) {
      if (fullLog) fs.rmSync(fullLog, { force: true })
      return { job, log: unreadableLog(facts, this.note(error)), wasRead: false }
    }
  }

  /** Remembers a failed download, and words it for the report. */
  private note(error: unknown): string {
    if (statusOf(error) === 410) return 'the log has expired'
    if (statusOf(error) === 404) return 'GitHub has no log for this job'
    this.problem = error
    this.failuresInARow++
    return this.redactor.redact(causeOf(error))
  }
}
