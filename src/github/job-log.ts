import { type GitHubClient, SILENCE_MS, withApi } from './client.js'
import { BrokenReplyError, DeadlineError, describeError, isWorthRetrying, statusOf } from './problems.js'

export interface DownloadOptions {
  /** The time, as `Date.now()` gives it, at which even a download that makes progress is given up. */
  deadline: number
  /** A log can be missing for a moment after its job has ended. */
  retryIfMissing: boolean
}

/** Streams a job's log into `read`, which is called afresh if the download stalls or breaks off and is repeated. */
export function downloadJobLog<T>(
  client: GitHubClient,
  jobId: number,
  { deadline, retryIfMissing }: DownloadOptions,
  read: (log: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  const mayRetry = (error: unknown): boolean =>
    isWorthRetrying(error) ||
    (error instanceof DeadlineError && Date.now() < deadline) ||
    (retryIfMissing && statusOf(error) === 404)

  return withApi(
    client,
    async (api) => {
      const download = new AbortController()
      const silence = setTimeout(() => download.abort(), SILENCE_MS)

      async function* watched(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
        try {
          for await (const chunk of body) {
            if (Date.now() > deadline) download.abort()
            yield chunk
            silence.refresh()
          }
        } catch {
          throw download.signal.aborted ? new DeadlineError() : new BrokenReplyError('The download broke off')
        }
      }

      try {
        // The reply redirects to a storage host. Fetch drops our token when it leaves the API's origin.
        const { data } = await api.rest.actions.downloadJobLogsForWorkflowRun({
          ...client.repository,
          job_id: jobId,
          request: { signal: download.signal, parseSuccessResponseBody: false },
        })
        return await read(watched(data as AsyncIterable<Uint8Array>))
      } catch (error) {
        // No permission of the token would help, but a new link may.
        if (!isRefusedByStorage(client, error)) throw error
        throw new BrokenReplyError(`GitHub's log storage answered ${describeError(error)}`)
      } finally {
        clearTimeout(silence)
        download.abort()
      }
    },
    mayRetry,
  )
}

/** A lost runner leaves a part of its log, or none. `reason` is added as the error that it could not write. */
export async function downloadCutLog<T>(
  client: GitHubClient,
  jobId: number,
  reason: string,
  deadline: number,
  read: (log: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  async function* withReason(log: AsyncIterable<Uint8Array> | []): AsyncGenerator<Uint8Array> {
    yield* log
    yield Buffer.from(`\n##[error]${reason}\n`)
  }
  try {
    return await downloadJobLog(client, jobId, { deadline, retryIfMissing: false }, (log) =>
      read(withReason(log)),
    )
  } catch (error) {
    if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error
    return read(withReason([]))
  }
}

function isRefusedByStorage({ apiUrl }: GitHubClient, error: unknown): boolean {
  const url = (error as { response?: { url?: string } }).response?.url
  return statusOf(error) === 403 && url !== undefined && new URL(url).origin !== new URL(apiUrl).origin
}
