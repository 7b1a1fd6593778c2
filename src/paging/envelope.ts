import { type Fields, objectOf, stringify } from '../json/value.js'
import type { Observation } from './options.js'

export type Extent = Omit<Observation, 'output' | 'warnings'>

/** The `--format json` form of an observation. */
export function envelope(extent: Extent, fields: Fields): string {
  const { truncated, totalRows, returnedRows, nextCursor, observationId } = extent
  return `${stringify(objectOf({ truncated, totalRows, returnedRows, nextCursor, observationId, ...fields }))}\n`
}
