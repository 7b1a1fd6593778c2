/** What a comment remembers of the run that wrote it. */
export interface Marker {
  key: string
  failed: boolean
  commit: string
  runId: number
  event: string
}

export function writeMarker({ key, failed, commit, runId, event }: Marker): string {
  const state = failed ? 'failed' : 'ok'
  return `<!-- logwich v1 key=${key} state=${state} commit=${commit} run=${runId} event=${event} -->`
}

/**
 * Only a comment's very first line counts, so a marker in quoted text does not. Other versions and
 * unknown fields are accepted, so that releases share their comments.
 */
export function readMarker(body: string): Marker | null {
  const text = /^<!-- logwich v\d+ ([^>\n]{1,1000})-->/.exec(body)?.[1]
  if (text === undefined) return null
  const fields = new URLSearchParams(text.replaceAll(' ', '&'))
  return {
    key: fields.get('key') ?? '',
    failed: fields.get('state') === 'failed',
    commit: /^[0-9a-f]*/.exec(fields.get('commit') ?? '')?.[0] ?? '',
    runId: Number(fields.get('run')),
    event: fields.get('event') ?? '',
  }
}
