import { InputError } from '../errors.js'
import type { List } from './list.js'
import { parseDate, severityOf, statedSeverity, timeOf } from './severity.js'
import { fieldOf, isContainer, type Json, JsonText } from './value.js'

type Key = number | bigint | string | undefined

function numberKey(text: string): number | bigint {
  return /^-?\d{16,100}$/.test(text) ? BigInt(text) : Number(text)
}

function fieldKey(value: Json | undefined): Key {
  if (value === undefined || value === null || value === '' || isContainer(value)) return undefined
  if (value instanceof JsonText) return numberKey(value.text)
  if (typeof value === 'boolean') return Number(value)
  return /^-?\d+(?:\.\d+)?$/.test(value) ? numberKey(value) : (parseDate(value) ?? value)
}

/** Rows without the key come last, and text after numbers, in either direction. */
function compare(a: Key, b: Key, direction: number): number {
  const kind = (key: Key): number => (key === undefined ? 2 : typeof key === 'string' ? 1 : 0)
  if (a === undefined || b === undefined || kind(a) !== kind(b)) return kind(a) - kind(b)
  return a < b ? -direction : a > b ? direction : 0
}

/**
 * The rows' indexes in the order of `sort`: `severity` (worst, then newest) or a field (highest first),
 * either with `:asc` or `:desc`. Ties keep their order.
 */
export function sortOrder(rows: List<Json>, sort: string): number[] {
  const field = sort.replace(/:(?:asc|desc)$/, '').replace(/^\$\./, '')
  const direction = sort.endsWith(':asc') ? 1 : -1
  const bySeverity = field === 'severity'
  const keyOf = bySeverity ? statedSeverity : (row: Json): Key => fieldKey(fieldOf(row, field))
  if (rows.length > 0 && !rows.some((row) => keyOf(row) !== undefined)) {
    const wanted = bySeverity ? 'a known level, severity or status' : `a value for "${field}"`
    throw new InputError(`\`sort\` ${sort}: no row has ${wanted}. Name one of the rows' fields.`)
  }
  const keys = [...rows.map(bySeverity ? severityOf : keyOf)]
  const times = bySeverity ? [...rows.map(timeOf)] : []
  return [...keys.keys()].sort(
    (a, b) => compare(keys[a], keys[b], direction) || compare(times[a], times[b], direction),
  )
}
