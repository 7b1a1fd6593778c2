import type { GitHubClient } from '../github/client.js'
import { hasJobFailed, listJobs, type WorkflowJob } from '../github/jobs.js'
import { listBaseRuns, type WorkflowRun } from '../github/workflow-runs.js'
import { listSome } from '../report/text.js'
import { compareWithBase, type JobFailures, withdrawExcuses } from './base-comparison.js'
import type { JobReader } from './job-reader.js'

export interface BaseComparison {
  /** The branch has a run to compare with. */
  hasRun: boolean
  /** Why some failures have no mark. */
  notices: string[]
}

/** The runs of one workflow on the base branch. Each list is requested once. */
export class BaseBranch {
  private runs: Promise<WorkflowRun[]> | undefined
  private readonly jobs = new Map<WorkflowRun, Promise<WorkflowJob[]>>()

  constructor(
    private readonly client: GitHubClient,
    private readonly run: WorkflowRun,
    private readonly branch: string,
  ) {}

  /** Sets `onBase` on the failures, from those failed jobs of the branch's latest run that `includeJob` accepts. */
  async compare(
    here: readonly JobFailures[],
    reader: JobReader,
    includeJob: (job: WorkflowJob) => boolean = () => true,
  ): Promise<BaseComparison> {
    const [latest] = await this.listRuns()
    const branch = `\`${this.branch}\``
    if (!latest) {
      return {
        hasRun: false,
        notices: [`Not compared with ${branch}: this workflow has no finished run there.`],
      }
    }
    const jobs = await this.listJobs(latest)
    const logs = await reader.readFailures(jobs.filter(hasJobFailed).filter(includeJob))
    const notices = compareWithBase(here, { jobs, logs })
      ? []
      : [
          `Not every cause was compared with ${branch}: in its latest run, the same job has no result or no whole log.`,
        ]
    const doubtful = listSome(withdrawExcuses(here, logs), 3, (name) => `\`${name}\``)
    if (doubtful) {
      notices.push(
        `The causes in ${doubtful} fail on ${branch} too, but here the log also has a crash, another error or more failed tests. Read the full log.`,
      )
    }
    return { hasRun: true, notices }
  }

  /** The job of this name in the latest run if it passed there, else in the last run that passed. */
  async findPassedJob(name: string): Promise<WorkflowJob | undefined> {
    // If the runs cannot be listed, `compare` says so.
    const runs = await this.listRuns().catch(() => [])
    for (const run of [runs[0], runs.find(({ conclusion }) => conclusion === 'success')]) {
      const job =
        run && (await this.listJobs(run)).find((job) => job.name === name && job.state === 'success')
      if (job) return job
    }
    return undefined
  }

  private listRuns(): Promise<WorkflowRun[]> {
    return (this.runs ??= listBaseRuns(this.client, this.run, this.branch))
  }

  private listJobs(run: WorkflowRun): Promise<WorkflowJob[]> {
    const jobs = this.jobs.get(run) ?? listJobs(this.client, run)
    this.jobs.set(run, jobs)
    return jobs
  }
}
