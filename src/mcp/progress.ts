import type { ServerContext } from '@modelcontextprotocol/server'

const INTERVAL_SECONDS = 2

/** Tells a client that asked for progress how long `work` has run, so that it does not give up on the call. */
export async function withProgress<T>({ mcpReq }: ServerContext, work: () => Promise<T>): Promise<T> {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined) return work()
  let seconds = 0
  const timer = setInterval(() => {
    if (mcpReq.signal.aborted) return
    seconds += INTERVAL_SECONDS
    const params = { progressToken, progress: seconds, message: `Still working after ${seconds} s` }
    // Sending fails once the client has gone, and that cancels the call.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
  }, INTERVAL_SECONDS * 1000)
  try {
    return await work()
  } finally {
    clearInterval(timer)
  }
}
