import type { IsSameLine } from '../claims/base/likeness.js'
import { explainProofs, subjectOf } from '../claims/proof.js'
import type { GitHubClient } from '../github/client.js'
import { hasJobFailed, listJobs, type WorkflowJob } from '../github/jobs.js'
import { compareLines } from '../github/moved-lines.js'
import { listBaseRuns, type WorkflowRun } from '../github/workflow-runs.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import { listSome } from '../report/text.js'
import { compareWithBase } from './base-comparison.js'
import type { JobFailures } from './base-steps.js'
import type { JobReader } from './job-reader.js'

export interface BaseComparison {
  /** The branch has a run to compare with. */
  hasRun: boolean
  /** Why some failures have no mark. */
  notices: string[]
}

const MAX_NOTICES = 3

/** The runs of one workflow on the base branch. Each list is requested once. */
export class BaseBranch {
  private runs: Promise<WorkflowRun[]> | undefined
  private readonly jobs = new Map<WorkflowRun, Promise<WorkflowJob[]>>()
  private readonly diffs = new Map<string, Promise<IsSameLine>>()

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
    const gaps = new Map<string, string[]>()
    for (const { job, log, ownStep } of here) {
      const marks = await compareWithBase({ job, log, ownStep }, { jobs, logs }, () =>
        this.diffTo(latest, log),
      )
      const proofs = marks.map(({ failure, proof }) => ({ subject: subjectOf(failure), proof }))
      reader.onExplain?.(reader.redact(explainProofs(`Already on ${this.branch}?`, log.source.name, proofs)))
      const gap = marks.find(({ isGap }) => isGap)?.proof.reason
      if (gap !== undefined) gaps.set(gap, [...(gaps.get(gap) ?? []), job.name])
    }
    const notices = [...gaps].slice(0, MAX_NOTICES).map(([gap, names]) => {
      const inJobs = listSome(names, MAX_NOTICES, (name) => `\`${name}\``)
      return `Cannot tell whether the failures in ${inJobs} are already on ${branch}. ${gap}`
    })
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

  private diffTo(baseRun: WorkflowRun, { source }: AnalysedLog): Promise<IsSameLine> {
    const commit = source.commit ?? this.run.head_sha
    const diff = this.diffs.get(commit) ?? compareLines(this.client, baseRun.head_sha, commit)
    this.diffs.set(commit, diff)
    return diff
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
