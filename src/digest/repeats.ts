import { wordingOf } from './roles.js'
import type { RatedRow } from './rows.js'

/** This many copied rows, one after another, are a repeated passage. */
const PASSAGE_ROWS = 3
const ERRORS_OF_A_WORDING = 8

/** Sets `alike`, `copies` and `isStale` by comparing each row with those before it. */
export function markRepeats(rows: readonly RatedRow[]): void {
  const written = rows.filter(({ role }) => role !== 'blank' && role !== 'script')
  const [wordings, texts] = [new Map<string, number>(), new Map<string, number>()]
  let passage: RatedRow[] = []
  for (const [index, row] of written.entries()) {
    row.alike = count(wordings, wordingOf(row.text))
    row.copies = count(texts, row.text.trim())
    row.isStale ||= row.copies > 1
    // Errors that have a place or stand in a list are each something to fix.
    const isLoneError = row.role === 'error' && !row.hasLocation && written[index - 1]?.role !== 'error'
    row.isStale ||= isLoneError && row.alike >= ERRORS_OF_A_WORDING
    passage = row.copies > 0 ? [...passage.slice(1 - PASSAGE_ROWS), row] : []
    if (passage.length === PASSAGE_ROWS) for (const copied of passage) copied.isStale = true
  }
  for (const [index, row] of written.entries()) {
    const below = written[index + 1]
    const isTitle = row.role === 'error' && below?.role === 'error' && below.depth > row.depth
    if (isTitle && below.isStale) row.isStale = true
  }
}

/** Adds one to the key's count, and returns what it was before. */
function count(counts: Map<string, number>, key: string): number {
  const before = counts.get(key) ?? 0
  counts.set(key, before + 1)
  return before
}
