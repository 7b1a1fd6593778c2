/** The pause between two attempts of a command. A service that has just failed is seldom back at once. */

const FIRST_SECONDS = 2
const GROWTH = 2
const MOST_SECONDS = 60

/** How long to wait after this attempt, counted from 1: 2, 4, 8, 16, 32, and then 60 seconds each time. */
export function secondsAfter(attempt: number): number {
  return Math.min(FIRST_SECONDS * GROWTH ** (attempt - 1), MOST_SECONDS)
}

/** The line that tells whoever watches the log why nothing happens. */
export function pauseNotice(seconds: number): string {
  return `logwich: waiting ${seconds} seconds before the next attempt`
}

/** Ends early if the signal aborts. */
export function pause(seconds: number, signal: AbortSignal | undefined): Promise<'waited' | 'cancelled'> {
  if (signal?.aborted) return Promise.resolve('cancelled')
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', end)
      resolve(signal?.aborted ? 'cancelled' : 'waited')
    }
    const timer = setTimeout(end, seconds * 1000)
    signal?.addEventListener('abort', end)
  })
}
