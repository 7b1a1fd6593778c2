import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { info, notice, warning } from '@actions/core'
import { messageOf } from '../../errors.js'
import type { RunnerContext } from './context.js'
import { DeadlineError, describeError } from '../problems.js'

export interface ArtifactContent {
  folder: string
  /** Absolute, or relative to the folder. */
  files: readonly string[]
  retentionDays: number
  /** Whether the report shows a failure. Only then is a missing artifact service worth a notice. */
  isFailure: boolean
}

export interface Artifact {
  name: string
  url: string
}

/** Long enough for the client's first retry, which comes after eight seconds. */
const DEADLINE_MS = 15_000
const SLOWEST_BYTES_PER_MS = 1000
/** The step waits for the zip. On logs, zlib's default of 6 takes about twice as long. */
const COMPRESSION_LEVEL = 2
const NO_SERVICE =
  'The log was not uploaded, since that needs the artifact service of github.com or ghe.com. To keep it, upload ' +
  'the folder of the `report-file` output in a later step. `artifact: never` hides this notice.'

/**
 * Uploads the files; on failure, warns once. The client cannot be aborted, so after a missed deadline its
 * sockets and timers keep Node alive: the Action must end with `process.exit`.
 */
export async function uploadArtifact(
  context: RunnerContext,
  content: ArtifactContent,
): Promise<Artifact | null> {
  if (!hasArtifactService(context)) {
    if (content.isFailure) notice(NO_SERVICE)
    else info(NO_SERVICE)
    return null
  }
  const finished = new AbortController()
  try {
    const files = content.files.map((file) => path.resolve(content.folder, file))
    const bytes = files.reduce((sum, file) => sum + fs.statSync(file).size, 0)
    const deadline = sleep(DEADLINE_MS + bytes / SLOWEST_BYTES_PER_MS, null, { signal: finished.signal })
    const artifact = await Promise.race([upload(context, { ...content, files }), deadline])
    if (!artifact) throw new DeadlineError()
    return artifact
  } catch (error) {
    warning(`Could not upload the artifact: ${describeError(error)}. ${remedyFor(context, error)}`)
    return null
  } finally {
    finished.abort()
  }
}

async function upload(context: RunnerContext, content: ArtifactContent): Promise<Artifact> {
  // The client would warn of a retention above the repository's.
  const retentionDays = Math.min(content.retentionDays, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity)
  const options = { retentionDays, compressionLevel: COMPRESSION_LEVEL }
  // Three quarters of the bundle, so loaded only when needed.
  const { default: client } = await import('@actions/artifact')

  const uploadAs = async (name: string): Promise<Artifact> => {
    const { id } = await client.uploadArtifact(name, [...content.files], content.folder, options)
    return { name, url: `${context.repositoryUrl}/actions/runs/${context.runId}/artifacts/${id}` }
  }
  const name = `logwich-${context.job.replace(/[^\w-]/g, '_')}-${context.key}-${context.runAttempt}`
  return uploadAs(name).catch((error: unknown) => {
    if (!messageOf(error).includes('(409)')) throw error
    return uploadAs(`${name}-${randomBytes(3).toString('hex')}`)
  })
}

/** The client refuses every other host, such as an Enterprise Server. `act` names no service unless told to. */
function hasArtifactService({ serverUrl }: RunnerContext): boolean {
  const { ACTIONS_RESULTS_URL: service, ACTIONS_RUNTIME_TOKEN: token } = process.env
  return (
    Boolean(service && token) && /^github\.com$|\.(ghe\.com|localhost)$/.test(new URL(serverUrl).hostname)
  )
}

function remedyFor(context: RunnerContext, error: unknown): string {
  return messageOf(error).includes('quota')
    ? 'Delete old artifacts, lower `retention-days`, or set `artifact: on-failure`.'
    : context.client.remedies.other
}
