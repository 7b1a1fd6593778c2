import { setTimeout as sleep } from 'node:timers/promises'
import type { FoundRuns } from './find-runs.js'

const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 15_000
/** The runs of a commit appear some seconds after it was pushed. */
const FIRST_RUN_WITHIN_MS = 60_000

interface Waiting {
  /** A commit that may have been pushed so recently that GitHub still answers with the one before. */
  expectedCommit: string | undefined
  onWaiting: (found: FoundRuns) => void
  signal: AbortSignal | undefined
}

/** Looks again and again, less and less often, until every run has ended. */
export async function waitForRuns(
  look: () => Promise<FoundRuns>,
  { expectedCommit, onWaiting, signal }: Waiting,
): Promise<FoundRuns> {
  const started = Date.now()
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const found = await look()
    const hasBegun = found.runs.length > 0 && found.commit === (expectedCommit ?? found.commit)
    const mayBegin = !hasBegun && Date.now() - started < FIRST_RUN_WITHIN_MS
    if (!mayBegin && found.runs.every(({ conclusion }) => conclusion !== null)) return found
    onWaiting(mayBegin ? { ...found, runs: [] } : found)
    await sleep(pause, undefined, { signal })
  }
}
