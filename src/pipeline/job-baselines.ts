import type { WorkflowJob } from '../github/jobs.js'
import type { Failure } from '../report/report.js'
import type { BaselineSource, BaselineLog } from './baseline.js'

/** As many as a report shows causes. Each costs a request. */
const MAX_BASELINES = 10

export interface PassingLogs {
  find(job: WorkflowJob): Promise<WorkflowJob | undefined>
  read(passed: WorkflowJob): Promise<BaselineLog>
}

/** Gives failed jobs a passing log as baseline: one for each cause, that of the first job that has the cause. */
export class JobBaselines {
  private readonly byCause = new Map<string, Promise<BaselineLog>>()
  private readonly byJob = new Map<WorkflowJob, { baseline: Promise<BaselineLog>; isOwn: boolean }>()
  private lastTurn: Promise<void> = Promise.resolve()

  constructor(private readonly logs: PassingLogs) {}

  /**
   * Runs the analysis of one job. Jobs choose their baselines in the order of these calls, so that the
   * report does not depend on which download ends first.
   */
  async withBaseline<T>(job: WorkflowJob, analyse: (baseline: BaselineSource) => Promise<T>): Promise<T> {
    const previousTurn = this.lastTurn
    let endTurn = (): void => {}
    const turn = new Promise<void>((resolve) => (endTurn = resolve))
    this.lastTurn = previousTurn.then(() => turn)
    try {
      return await analyse(async (failures) => {
        await previousTurn
        if (!this.byJob.has(job)) await this.choose(job, failures()[0]).finally(endTurn)
        return this.byJob.get(job)?.baseline
      })
    } finally {
      endTurn()
    }
  }

  /** Whether the job's baseline is the log of another job, which may have other versions by design. */
  isBorrowed(job: WorkflowJob): boolean {
    return this.byJob.get(job)?.isOwn === false
  }

  private async choose(job: WorkflowJob, first: Failure | undefined): Promise<void> {
    const cause = JSON.stringify([job.run.id, job.failedSteps[0]?.name, first?.fingerprint])
    const borrowed = this.byCause.get(cause)
    if (borrowed) {
      this.byJob.set(job, { baseline: borrowed, isOwn: false })
    } else if (this.byCause.size < MAX_BASELINES) {
      const passed = await this.logs.find(job)
      if (!passed) return
      const baseline = this.logs.read(passed)
      this.byCause.set(cause, baseline)
      this.byJob.set(job, { baseline, isOwn: true })
    }
  }
}
