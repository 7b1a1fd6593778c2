import { createHash } from 'node:crypto'
import fs from 'node:fs'

/** The fields we read of a workflow run, which the REST API and the `workflow_run` event share. */
export interface WorkflowRun {
  id: number
  workflow_id: number
  event: string
  head_sha: string
  head_branch: string | null
  head_repository: { full_name: string } | null
  pull_requests: ApiPullRequest[] | null
}

export interface ApiPullRequest {
  number: number
  head: { ref: string; sha: string }
  base: { ref: string; repo?: { url?: string } }
}

interface EventPayload {
  pull_request?: ApiPullRequest
  issue?: { number: number; pull_request?: unknown }
  workflow_run?: WorkflowRun
  repository?: { default_branch?: string }
}

export interface ContextInputs {
  token: string
  /** `toJSON(matrix)`. */
  matrix?: string | null
  /** The `name` input, only if the user gave one. */
  name?: string | null
  prNumber?: number | null
}

export interface GitHubContext {
  token: string
  repository: { owner: string; repo: string }
  serverUrl: string
  apiUrl: string
  repositoryUrl: string
  eventName: string
  event: EventPayload
  /** `GITHUB_SHA`: for a `pull_request` event, the test merge commit. */
  sha: string
  ref: string
  runId: number
  runAttempt: number
  runUrl: string
  /** The job's id in the workflow file. */
  job: string
  /** Tells this step from every other, and stays the same from run to run. */
  key: string
  prNumber: number | null
  /** The other run that this one reports on, if any. */
  watchedRun: WorkflowRun | null
}

/** Reads the runner's environment. Makes no request. */
export function readContext(env: NodeJS.ProcessEnv, inputs: ContextInputs): GitHubContext {
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com'
  const repositoryUrl = `${serverUrl}/${owner}/${repo}`
  const runId = Number(env.GITHUB_RUN_ID ?? 0)
  const job = env.GITHUB_JOB ?? ''
  const event = readEvent(env.GITHUB_EVENT_PATH)
  // The file, not the title, which two workflows may share; and not the ref, which differs between events.
  const workflow = env.GITHUB_WORKFLOW_REF?.split('@refs/')[0] ?? env.GITHUB_WORKFLOW
  const step = inputs.name || env.GITHUB_ACTION
  const context: GitHubContext = {
    token: inputs.token,
    repository: { owner, repo },
    serverUrl,
    apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com',
    repositoryUrl,
    eventName: env.GITHUB_EVENT_NAME ?? '',
    event,
    sha: env.GITHUB_SHA ?? '',
    ref: env.GITHUB_REF ?? '',
    runId,
    runAttempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    runUrl: `${repositoryUrl}/actions/runs/${runId}`,
    job,
    key: keyOf([workflow, job, inputs.matrix || 'null', step]),
    prNumber: inputs.prNumber ?? null,
    watchedRun: null,
  }
  return event.workflow_run ? watching(context, event.workflow_run) : context
}

/** The context for reporting on `run`. Each workflow that a step watches gets a comment of its own. */
export function watching(context: GitHubContext, run: WorkflowRun): GitHubContext {
  if (run.id === context.runId || run.id === context.watchedRun?.id) return context
  return { ...context, key: keyOf([context.key, run.workflow_id]), watchedRun: run }
}

/** A hash, because matrix values and names may hold secrets, and the key is published. */
function keyOf(identity: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12)
}

function readEvent(file: string | undefined): EventPayload {
  return file && fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as EventPayload) : {}
}
