import { SILENCE_MS, withApi } from './api.js'
import type { GitHubContext } from './context.js'
import { DeadlineError } from './problems.js'

/** Streams a job's log into `read`, which is called afresh if the download breaks off and is repeated. */
export function downloadJobLog<T>(
  context: GitHubContext,
  jobId: number,
  deadline: number,
  read: (log: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  return withApi(context, async (api) => {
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
        if (download.signal.aborted) throw new DeadlineError()
        throw Object.assign(new Error('The download broke off'), { status: 500 })
      }
    }

    try {
      // The reply redirects to a storage host. Fetch drops our token when it leaves the API's origin.
      const { data } = await api.rest.actions.downloadJobLogsForWorkflowRun({
        ...context.repository,
        job_id: jobId,
        request: { signal: download.signal, parseSuccessResponseBody: false },
      })
      return await read(watched(data as AsyncIterable<Uint8Array>))
    } finally {
      clearTimeout(silence)
      download.abort()
    }
  })
}
