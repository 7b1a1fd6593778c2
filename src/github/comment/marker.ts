/** What the first line of a comment records of the step and the run that wrote it. */
export interface Marker {
  /** A hash of the step's workflow file, job, matrix values and name. */
  key: string
  failed: boolean
  /** A log of unknown outcome has neither failed nor passed. */
  passed: boolean
  commit: string
  runId: number
  event: string
  attempt: number
  /** Tells apart steps that have one key. Empty in the markers of the first release. */
  script: string
  /** Another step is known to have the same key. */
  shared: boolean
}

const MARKER = /^<!-- logwich v\d+ ([^>\n]{1,1000})-->/

export function writeMarker(marker: Marker): string {
  const { key, failed, passed, commit, runId, event, attempt, script, shared } = marker
  const state = failed ? 'failed' : 'ok'
  const step = `attempt=${attempt} script=${script}${passed ? ' passed=1' : ''}${shared ? ' shared=1' : ''}`
  return `<!-- logwich v1 key=${key} state=${state} commit=${commit} run=${runId} event=${event} ${step} -->`
}

/**
 * Only a comment's very first line counts, so a marker in quoted text does not. Other versions and
 * unknown fields are accepted, so that releases share their comments.
 */
export function readMarker(body: string): Marker | null {
  const text = MARKER.exec(body)?.[1]
  if (text === undefined) return null
  const fields = new URLSearchParams(text.replaceAll(' ', '&'))
  return {
    key: fields.get('key') ?? '',
    failed: fields.get('state') === 'failed',
    passed: fields.has('passed'),
    commit: /^[0-9a-f]*/.exec(fields.get('commit') ?? '')?.[0] ?? '',
    runId: Number(fields.get('run')),
    event: fields.get('event') ?? '',
    attempt: Number(fields.get('attempt') ?? 1),
    script: fields.get('script') ?? '',
    shared: fields.has('shared'),
  }
}

export function markAsShared(body: string): string {
  return body.replace(MARKER, (marker) => marker.replace(/-->$/, 'shared=1 -->'))
}

export function isSameAttempt(a: Marker, b: Marker): boolean {
  return a.runId === b.runId && a.attempt === b.attempt
}
