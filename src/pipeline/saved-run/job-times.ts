/** Reads from the runner's timestamps when a saved job started and failed. */
import type { Timeline } from '../../log/timeline.js'
import type { JobTimes } from '../../report/analysed-log.js'

/** Holds the first line's timestamp, after a byte-order mark. */
export const START_LENGTH = 40
const TIMESTAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,16}Z/

/** In milliseconds since 1970, or NaN. */
export function firstTimeIn(text: string): number {
  return Date.parse(TIMESTAMP.exec(text)?.[0] ?? '')
}

export function timeOfFirstLine(start: Uint8Array): number {
  return firstTimeIn(Buffer.from(start.subarray(0, START_LENGTH)).toString())
}

export function timesOf(startedAt: number, { failed }: Timeline): JobTimes | undefined {
  // The runner marks no line when a Docker action fails.
  const failedAt = failed[0]?.failedAt ?? failed[0]?.followedAt
  return failedAt === undefined || Number.isNaN(startedAt) ? undefined : { startedAt, failedAt }
}
