import fs from 'node:fs'
import { estimateTokens } from '../digest/tokens.js'
import { messageOf } from '../errors.js'
import { endsCut, firstCut, fullLimits, tighten } from '../json/limits.js'
import { readTable, type Table } from '../json/rows.js'
import { type Cut, type Limits, Shrinker, type Shrunk } from '../json/shrink.js'
import { stringify } from '../json/value.js'
import { contentId, countLines } from '../paging/content.js'
import { encodeCursor } from '../paging/cursor.js'
import { envelope } from '../paging/envelope.js'
import { fitsBudget, largestFitting } from '../paging/fit.js'
import { showCommand } from '../paging/hint.js'
import { gapsBetween } from '../paging/ranges.js'
import type { JsonInput } from '../paging/recognise.js'
import { keepLog, type StoredLog } from '../paging/store.js'
import type { Observation } from '../paging/options.js'
import type { Compacted, CompactOptions } from './options.js'

const DEFAULT_ARRAY_KEEP = 5

type View = Omit<Observation, 'warnings'>

interface Original {
  table: Table
  id: string
  isStored: boolean
  inEnvelope: boolean
}

async function store(
  json: string,
  options: CompactOptions,
): Promise<{ stored: StoredLog | null; warnings: string[] }> {
  if (!options.store) return { stored: null, warnings: [] }
  const { result, stored, warnings } = await keepLog(options, (file) => {
    try {
      if (file) fs.writeFileSync(file, json)
      return { fullLogSaved: true, warnings: [] }
    } catch (error) {
      return {
        fullLogSaved: false,
        warnings: [`The input was not stored (${messageOf(error)}). Free some disk space.`],
      }
    }
  })
  return { stored, warnings: [...result.warnings, ...warnings] }
}

function jsonPathOf(keys: string[]): string {
  return `$${keys.map((key) => (/^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`)).join('')}`
}

function view({ table, id, isStored, inEnvelope }: Original, shrunk: Shrunk, options: CompactOptions): View {
  const { select, sort, maxRows } = options
  const { value, shownRows, truncated } = shrunk
  const ranges = gapsBetween(shownRows, table.rows.length)
  const nextCursor = ranges[0]
    ? encodeCursor({ id, unit: 'row', ranges, offset: 0, query: { select, sort, maxRows } })
    : null
  const extent = {
    truncated,
    totalRows: table.rows.length,
    returnedRows: shownRows.length,
    nextCursor,
    observationId: id,
  }
  if (inEnvelope) {
    const rowsPath = table.rowsPath?.length ? jsonPathOf(table.rowsPath) : undefined
    const readOn = isStored ? showCommand(id, options) : undefined
    return { ...extent, output: envelope(extent, { sortedBy: sort, rowsPath, readOn, data: value }) }
  }
  const records = table.isLines && Array.isArray(value) ? [...value] : [value]
  if (isStored)
    records.push(`Read on: ${showCommand(id, options, ...(nextCursor ? ['--cursor', nextCursor] : []))}`)
  return { ...extent, output: records.map((record) => `${stringify(record)}\n`).join('') }
}

/** The records of JSON Lines are lines too, so the line options count where they are given. */
function rowEnds(table: Table, keep: number, { head, tail, maxLines }: CompactOptions): Cut {
  if (!table.isLines) return endsCut(keep, keep)
  const ends = endsCut(head ?? keep, tail ?? keep)
  return maxLines === undefined ? ends : { ...ends, wholeUpTo: maxLines || Infinity }
}

export async function compactJson(
  { json, bytes }: JsonInput,
  options: CompactOptions,
): Promise<Omit<Compacted, 'after'>> {
  const { select = [], sort, maxRows, arrayKeep = DEFAULT_ARRAY_KEEP, maxTokens = 0 } = options
  const table = readTable(json, { select, sort, maxRows })
  const { stored, warnings } = await store(json, options)
  // One JSON value has no room for a closing line, so there the envelope says how to read on.
  const inEnvelope = options.format === 'json' || (Boolean(options.store) && !table.isLines)
  const original = { table, id: contentId([json]), isStored: stored !== null, inEnvelope }

  const isRanked = sort !== undefined || maxRows !== undefined
  const rowsNote = isRanked && inEnvelope ? null : sort === undefined ? '' : ` (sorted by ${sort})`
  const shrinker = new Shrinker(table, rowsNote)
  const viewOf = async (limits: Limits): Promise<View> =>
    view(original, await shrinker.shrink(limits), options)

  let rows = rowEnds(table, arrayKeep, options)
  if (isRanked) {
    // The cursor gives the rows that do not fit, so rows go before their content does.
    const most = Math.min(table.rows.length, maxRows ?? Math.max(1, 2 * arrayKeep))
    const fits = async (count: number): Promise<boolean> =>
      maxTokens === 0 || fitsBudget((await viewOf(fullLimits(firstCut(count), arrayKeep))).output, maxTokens)
    rows = firstCut(Math.max(1, await largestFitting(most, fits)))
  }
  let result!: View
  for (const limits of tighten(fullLimits(rows, arrayKeep))) {
    result = await viewOf(limits)
    if (fitsBudget(result.output, maxTokens)) break
  }
  return {
    ...result,
    kind: table.isLines ? 'json-lines' : 'json',
    storedFile: stored?.file ?? null,
    before: { lines: countLines([Buffer.from(json)]), bytes, tokens: estimateTokens(json) },
    warnings: [...table.warnings, ...warnings],
  }
}
