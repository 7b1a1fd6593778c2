// What the proof of a flaky test needs of GitHub beyond the report: earlier attempts, and what a job that passed had
// checked out. A request that fails leaves a gap in the proof, and so costs only the claim.
import pMap from 'p-map'
import type { JobAttempt } from '../../../claims/flaky.js'
import { CheckedOutCommit } from '../../checked-out-commit.js'
import { repositoryName } from '../../client.js'
import { downloadJobLog } from '../../job-log.js'
import { listJobs, type WorkflowJob } from '../../jobs.js'
import type { RunnerContext } from '../context.js'
import { type ReportedJob, resultsOfRun } from './job-results.js'

const MAX_ATTEMPTS = 3
const MAX_LOGS = 20
const AT_ONCE = 4
const DEADLINE_MS = 30_000

/** The jobs of the attempts just before those in which these jobs failed, the latest first. */
export async function listEarlierAttempts(
  context: RunnerContext,
  head: string,
  failed: readonly ReportedJob[],
): Promise<ReportedJob[]> {
  const results: ReportedJob[] = []
  for (const latest of new Set(failed.flatMap(({ listed }) => listed?.run ?? []))) {
    const last = (latest.run_attempt ?? 1) - 1
    for (let attempt = last; attempt > Math.max(0, last - MAX_ATTEMPTS); attempt--) {
      const run = { ...latest, run_attempt: attempt }
      const jobs = (await listJobs(context.client, run).catch(() => [])).map((job) => ({ job, name: '' }))
      results.push(...resultsOfRun(context, head, { run, jobs, outcome: 'unknown', name: '' }))
    }
  }
  return results
}

/** Sets `checkout` on the first pass of each of the jobs that failed. Only the logs of failed jobs were read before. */
export async function readCheckouts(
  context: RunnerContext,
  failures: readonly Partial<JobAttempt>[],
  results: readonly ReportedJob[],
): Promise<void> {
  const passes = failures.flatMap(
    ({ job, runId }) =>
      results.find((pass) => pass.job === job && pass.runId === runId && pass.state === 'passed') ?? [],
  )
  const deadline = Date.now() + DEADLINE_MS
  await pMap(
    [...new Set(passes)].slice(0, MAX_LOGS),
    async (pass) => {
      if (pass.listed && !pass.hasTwin && Date.now() < deadline)
        pass.checkout = await readCheckout(context, pass.listed, deadline).catch(() => undefined)
    },
    { concurrency: AT_ONCE },
  )
}

/** A job that checks nothing out has its run's commit, as it does when it fails. */
function readCheckout(context: RunnerContext, { id, run }: WorkflowJob, deadline: number): Promise<string> {
  const { client } = context
  return downloadJobLog(client, id, { deadline, retryIfMissing: true }, async (log) => {
    const checkedOut = new CheckedOutCommit()
    await checkedOut.readStart(log)
    const commit = checkedOut.of([repositoryName(client), run.head_repository?.full_name ?? ''])
    return commit ?? (run.id === context.runId ? context.sha : run.head_sha)
  })
}
