/**
 * GitHub's background steps write into the job's log while other steps run, and no line says whose it is.
 * Only the step that waits for them tells that there were any, and how they ended:
 *
 *     Finished waiting for background step(s).
 *       Check types: Failed
 *       Run npm test: Succeeded
 */
import type { Step } from './step.js'
import type { LogWindow } from './watcher.js'

const MAX_RESULTS = 200
const RESULT = /^ {2}(?<name>.+): (?<result>Succeeded\w*|Failed|Canceled|Skipped|Abandoned|Unknown)$/

/** Reads the list below a `Finished waiting` line. */
export function readResults(heading: number, log: LogWindow): { failedNames: string[]; lastLine: number } {
  const failedNames: string[] = []
  let lastLine = heading
  for (; lastLine < heading + MAX_RESULTS; lastLine++) {
    const { name, result } = RESULT.exec(log.text(lastLine + 1) ?? '')?.groups ?? {}
    if (name === undefined) break
    if (result === 'Failed') failedNames.push(name)
  }
  return { failedNames, lastLine }
}

/**
 * The timeline cuts a log at each title, so a background step's exit code lands in whichever step started last.
 * Gives those steps the name and the lines of the ones that really failed. The last of `steps` has just ended.
 */
export function assignFailures(failedNames: readonly string[], steps: readonly Step[]): void {
  const starts = failedNames.map((failed) => steps.findLastIndex(({ name }) => name === failed))
  const isStartKnown = !starts.includes(-1)
  // The next step's title follows a background step's at once, so none began before the first title with no output below it.
  const firstSilent = Math.max(
    0,
    steps.findIndex(({ name, outputStart, outputEnd }) => name !== null && outputEnd < outputStart),
  )
  const stretch = steps.slice(isStartKnown ? Math.min(...starts) : 0)
  const last = stretch.at(-1)!
  const failed = stretch.filter(({ result, background }) => result !== 'passed' && !background)
  // An action fails with an error and no exit code, so amid other steps' lines it ends none.
  if (failed.length < failedNames.length && last.result === 'passed') {
    last.result = 'failed'
    last.failedAt = stretch.findLast(({ lastErrorLine }) => lastErrorLine > 0)?.failedAt
    failed.push(last)
  }
  for (const step of failed.slice(-failedNames.length)) {
    // Nothing says which of several failures is whose.
    step.name = failed.length === 1 && failedNames.length === 1 ? failedNames[0]! : null
    const sharedWith = (isStartKnown ? stretch : stretch.slice(firstSilent)).filter(
      ({ result, start }) => result === 'passed' && start < step.start,
    )
    step.background = { sharedWith, isStartKnown }
  }
}
