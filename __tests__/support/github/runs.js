import { pullJson, repositoryJson } from './pulls.js'
import { ok, page, problem } from './replies.js'
import { conclusionOf } from './world.js'

const progress = (conclusion) => ({ status: conclusion ? 'completed' : 'in_progress', conclusion })

export function runJson(github, run) {
  // GitHub lists no pull requests for a run that comes from a fork.
  const pulls = github.pulls.filter(
    ({ headRepo, branch, state }) =>
      state === 'open' &&
      branch === run.branch &&
      headRepo === run.headRepo &&
      headRepo === github.repository,
  )
  const minimal = ({ ref, sha, repo }) => ({ ref, sha, repo: { name: repo.name, url: repo.url } })
  return {
    id: run.id,
    name: run.name,
    workflow_id: run.workflowId,
    event: run.event,
    run_attempt: run.attempt,
    ...progress(run.conclusion),
    head_sha: run.headSha,
    head_branch: run.branch,
    head_repository: repositoryJson(github, run.headRepo),
    html_url: `${github.serverUrl}/${github.repository}/actions/runs/${run.id}`,
    pull_requests: pulls
      .map((pull) => pullJson(github, pull))
      .map(({ number, head, base }) => ({ number, head: minimal(head), base: minimal(base) })),
  }
}

/** Workflow runs, their jobs, and the jobs' logs. */
export function runRoutes(github) {
  const notFound = problem(404, 'Not Found')
  const needs = 'actions: read'
  const findRun = (id) => github.runs.find((run) => run.id === Number(id))
  const findJob = (id) => github.runs.flatMap((run) => run.jobs).find((job) => job.id === Number(id))
  const jobJson = (
    run,
    {
      id,
      name,
      attempt,
      conclusion,
      step = 'Run npm test',
      steps,
      labels = ['ubuntu-latest'],
      start = 0,
      seconds = 83,
    },
  ) => ({
    id,
    name,
    labels,
    ...progress(conclusion),
    run_id: run.id,
    run_attempt: attempt,
    head_sha: run.headSha,
    html_url: `${github.serverUrl}/${github.repository}/actions/runs/${run.id}/job/${id}`,
    check_run_url: `${github.apiUrl}/repos/${github.repository}/check-runs/${id}`,
    started_at: new Date(Date.UTC(2026, 0, 1, 0, 0, start)).toISOString(),
    completed_at: conclusion && new Date(Date.UTC(2026, 0, 1, 0, 0, start + seconds)).toISOString(),
    steps: steps ?? [
      { number: 1, name: 'Set up job', ...progress('success') },
      { number: 2, name: step, ...progress(conclusion === 'timed_out' ? 'cancelled' : conclusion) },
    ],
  })

  return [
    { on: 'GET /{repo}', needs: 'metadata: read', reply: () => ok({ default_branch: 'main' }) },
    {
      on: 'GET /{repo}/actions/runs',
      needs,
      reply: (request) => {
        const { branch, head_sha: commit } = request.query
        const runs = github.runs
          .filter((run) => (!branch || run.branch === branch) && (!commit || run.headSha === commit))
          .map((run) => runJson(github, run))
        return page(request, runs.reverse(), 'workflow_runs')
      },
    },
    {
      on: 'GET /{repo}/actions/runs/{id}/attempts/{attempt}',
      needs,
      reply: (_, id, number) => {
        const [run, attempt] = [findRun(id), Number(number)]
        if (!run || attempt > run.attempt) return notFound
        const earlier = {
          attempt,
          conclusion: conclusionOf(run.jobs.filter((job) => job.attempt === attempt)),
        }
        return ok(runJson(github, attempt === run.attempt ? run : { ...run, ...earlier }))
      },
    },
    {
      on: 'GET /{repo}/actions/jobs/{id}',
      needs,
      reply: (_, id) => {
        const run = github.runs.find(({ jobs }) => jobs.includes(findJob(id)))
        return run ? ok(jobJson(run, findJob(id))) : notFound
      },
    },
    {
      on: 'GET /{repo}/actions/runs/{id}',
      needs,
      reply: (_, id) => (findRun(id) ? ok(runJson(github, findRun(id))) : notFound),
    },
    {
      on: 'GET /{repo}/actions/runs/{id}/attempts/{attempt}/jobs',
      needs,
      reply: (request, id, attempt) => {
        const run = findRun(id)
        const jobs = run?.jobs
          .filter((job) => job.attempt === Number(attempt))
          .map((job) => jobJson(run, job))
        return run ? page(request, jobs, 'jobs') : notFound
      },
    },
    {
      on: 'GET /{repo}/actions/workflows/{id}/runs',
      needs,
      reply: (request, id) => {
        const { branch, event, status } = request.query
        const runs = github.runs
          .filter((run) => run.workflowId === Number(id) && (!branch || run.branch === branch))
          .map((run) => runJson(github, run))
          .filter((run) => !event || run.event === event)
          .filter((run) => !status || [run.status, run.conclusion].includes(status))
        return page(request, runs.reverse(), 'workflow_runs')
      },
    },
    {
      on: 'GET /{repo}/check-runs/{id}/annotations',
      needs: 'checks: read',
      reply: (request, id) => {
        const message = findJob(id)?.annotation
        return page(request, message ? [{ path: '.github', annotation_level: 'failure', message }] : [])
      },
    },
    {
      on: 'GET /{repo}/actions/jobs/{id}/logs',
      needs,
      reply: (_, id) => {
        if (!findJob(id)?.conclusion) return notFound
        if (findJob(id).log === undefined) return problem(410, 'Gone')
        return { status: 302, headers: { location: `${github.storageUrl}/logs/${id}?sig=L00pbackSignature` } }
      },
    },
    { on: 'GET /logs/{id}', host: 'storage', reply: (_, id) => ok(findJob(id).log) },
  ]
}
