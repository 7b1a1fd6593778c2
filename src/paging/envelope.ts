import { type JsonFields, objectOf, stringify } from '../json/value.js'
import type { Observation } from './options.js'

export type ObservationExtent = Omit<Observation, 'output' | 'warnings'>

/** The `--format json` form of an observation. */
export function envelope(extent: ObservationExtent, fields: JsonFields): string {
  const { truncated, totalRows, returnedRows, nextCursor, observationId } = extent
  return `${stringify(objectOf({ truncated, totalRows, returnedRows, nextCursor, observationId, ...fields }))}\n`
}
