import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { type GitHubClient, isGitea } from '../client.js'
import type { ApiPullRequest } from '../pull-request.js'
import type { WorkflowRun } from '../workflow-runs.js'
import { workflowRemedies } from './remedies.js'

interface EventPayload {
  pull_request?: ApiPullRequest
  issue?: { number: number; pull_request?: unknown }
  workflow_run?: WorkflowRun
  /** Of `workflow_dispatch`. */
  inputs?: Record<string, unknown> | null
  repository?: { default_branch?: string }
}

export interface ContextInputs {
  token: string
  /** `toJSON(matrix)`. */
  matrix?: string | null
  /** The `name` input, only if the user gave one. */
  name?: string | null
  prNumber?: number | null
  jobId?: number | null
  /** The inputs that say what the step runs or reads. */
  work: readonly string[]
}

/** What the runner tells a step about its job, its run and the event behind it. */
export interface RunnerContext {
  client: GitHubClient
  serverUrl: string
  repositoryUrl: string
  eventName: string
  event: EventPayload
  /** `GITHUB_SHA`: for a `pull_request` event, the test merge commit. */
  sha: string
  ref: string
  runId: number
  runAttempt: number
  runUrl: string
  /** The inputs of a run that was started by hand, without commit and run ids. Not redacted. */
  runInputs: string
  /** The `name` of the workflow, or its file. Not redacted. */
  workflowName: string
  /** The job's id in the workflow file. */
  job: string
  /** The job's id in the API. Enterprise Server gives none. */
  jobId: number | null
  /** The page of the job's log, or failing that of the run. */
  jobUrl: string
  /** Tells this step from most others, and stays the same from run to run. */
  key: string
  /** The same, whichever run the step watches. */
  stepKey: string
  /** Tells apart steps that have one key, but changes when the step is edited. */
  script: string
  /** An earlier step of this job had the same key. */
  sharesKey: boolean
  prNumber: number | null
  /** The other run that this one reports on, if any. */
  watchedRun: WorkflowRun | null
  /** With `scope: commit`: all the runs that it reports on. */
  commitRuns?: readonly WorkflowRun[]
}

/** An expression such as `${{ github.sha }}` gives one step another script in each run. */
const COMMIT_OR_RUN_ID = /(?<![a-z\d])(?=[a-f]{0,40}\d)[\da-f]{7,}(?![a-z\d])/g

/** Reads the runner's environment. Makes no request. */
export function readContext(env: NodeJS.ProcessEnv, inputs: ContextInputs): RunnerContext {
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  const access = { token: inputs.token, apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com' }
  // Gitea's ends with a slash.
  const serverUrl = (env.GITHUB_SERVER_URL ?? 'https://github.com').replace(/\/$/, '')
  const repositoryUrl = `${serverUrl}/${owner}/${repo}`
  const runId = Number(env.GITHUB_RUN_ID ?? 0)
  const job = env.GITHUB_JOB ?? ''
  const event = readEvent(env.GITHUB_EVENT_PATH)
  // The file, not the title, which two workflows may share; and not the ref, which differs between events.
  const workflow = env.GITHUB_WORKFLOW_REF?.split('@refs/')[0] ?? env.GITHUB_WORKFLOW
  const step = inputs.name || env.GITHUB_ACTION
  const key = shortHash([workflow, job, inputs.matrix || 'null', step])
  // Gitea's pages go by the run's number in its repository.
  const runUrl = `${repositoryUrl}/actions/runs/${isGitea(access) ? env.GITHUB_RUN_NUMBER : runId}`
  const runAttempt = Number(env.GITHUB_RUN_ATTEMPT ?? 1)
  const jobId = inputs.jobId ?? null
  const context: RunnerContext = {
    client: { ...access, repository: { owner, repo }, remedies: workflowRemedies(access) },
    serverUrl,
    repositoryUrl,
    eventName: env.GITHUB_EVENT_NAME ?? '',
    event,
    sha: env.GITHUB_SHA ?? '',
    ref: env.GITHUB_REF ?? '',
    runId,
    runAttempt,
    runUrl,
    runInputs: JSON.stringify(Object.entries(event.inputs ?? {}).sort()).replace(COMMIT_OR_RUN_ID, ''),
    workflowName: env.GITHUB_WORKFLOW ?? '',
    job,
    jobId,
    jobUrl: jobId === null ? runUrl : `${runUrl}/job/${jobId}`,
    key,
    stepKey: key,
    // Only 16 bits, since a secret may be written into the script.
    script: shortHash([
      ...inputs.work.map((text) => text.replace(COMMIT_OR_RUN_ID, '')),
      env.RUNNER_OS,
    ]).slice(0, 4),
    sharesKey: wasKeyTaken(env.RUNNER_TEMP, `${key}-${runId}-${runAttempt}`),
    prNumber: inputs.prNumber ?? null,
    watchedRun: null,
  }
  return event.workflow_run ? watching(context, event.workflow_run) : context
}

/** The context for reporting on `run`. Each workflow that a step watches gets a comment of its own. */
export function watching(context: RunnerContext, run: WorkflowRun): RunnerContext {
  if (run.id === context.runId || run.id === context.watchedRun?.id) return context
  return { ...context, key: shortHash([context.key, run.workflow_id]), watchedRun: run }
}

/** The context for reporting on all the runs of `run`'s commit, which share one comment. */
export function watchingCommit(
  context: RunnerContext,
  run: WorkflowRun,
  commitRuns: readonly WorkflowRun[],
): RunnerContext {
  return { ...watching(context, run), key: shortHash([context.stepKey, 'commit']), commitRuns }
}

/** A hash, because matrix values and names may hold secrets, and it is published. */
export function shortHash(identity: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12)
}

/** Leaves a note in the job's temporary folder, and says whether it was there already. */
function wasKeyTaken(temporaryFolder: string | undefined, key: string): boolean {
  try {
    if (temporaryFolder) fs.writeFileSync(path.join(temporaryFolder, `.logwich-${key}`), '', { flag: 'wx' })
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EEXIST'
  }
}

function readEvent(file: string | undefined): EventPayload {
  return file && fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as EventPayload) : {}
}
