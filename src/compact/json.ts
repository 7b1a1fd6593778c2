import fs from 'node:fs'
import { lineCost } from '../digest/tokens.js'
import { messageOf } from '../errors.js'
import { endsCut, firstCut, fullLimits, tighten } from '../json/limits.js'
import { readTable, type JsonTable } from '../json/rows.js'
import { type ArrayCut, type ShrinkLimits, Shrinker, type Shrunk } from '../json/shrink.js'
import { JsonText, stringify } from '../json/value.js'
import { contentId, countLines, textChunks } from '../paging/content.js'
import { encodeCursor } from '../paging/cursor.js'
import { envelope } from '../paging/envelope.js'
import { fitsBudget, largestFitting } from '../paging/fit.js'
import { showCommandLine } from '../paging/hint.js'
import { gapsBetween } from '../paging/ranges.js'
import type { JsonInput } from '../paging/recognise.js'
import { keepLog, type StoredLog } from '../paging/store.js'
import type { Observation } from '../paging/options.js'
import type { Compacted, CompactOptions } from './options.js'

const DEFAULT_ARRAY_KEEP = 5

type View = Omit<Observation, 'warnings'>

interface Original {
  table: JsonTable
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
  const { records, shownRows, truncated } = shrunk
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
    const readOn = isStored ? showCommandLine(id, options) : undefined
    const data = new JsonText(table.isLines ? `[${records.join()}]` : records[0]!)
    return { ...extent, output: envelope(extent, { sortedBy: sort, rowsPath, readOn, data }) }
  }
  const cursor = nextCursor ? ['--cursor', nextCursor] : []
  const readOn = isStored ? [stringify(`Read on: ${showCommandLine(id, options, ...cursor)}`)] : []
  return { ...extent, output: [...records, ...readOn].map((record) => `${record}\n`).join('') }
}

/** The records of JSON Lines are lines too, so the line options count where they are given. */
function rowEnds(table: JsonTable, keep: number, { head, tail, maxLines }: CompactOptions): ArrayCut {
  if (!table.isLines) return endsCut(keep, keep)
  const ends = endsCut(head ?? keep, tail ?? keep)
  return maxLines === undefined ? ends : { ...ends, wholeUpTo: maxLines || Infinity }
}

/** As `estimateTokens`, without holding a list of all the lines. */
function tokensIn(json: string): number {
  let cost = 0
  for (let start = 0, end; start < json.length; start = end + 1) {
    end = json.indexOf('\n', start)
    if (end < 0) end = json.length
    cost += lineCost(json.slice(start, end))
  }
  return Math.ceil(cost / 100)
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
  const original = { table, id: contentId(textChunks(json)), isStored: stored !== null, inEnvelope }

  const isRanked = sort !== undefined || maxRows !== undefined
  const rowsNote = isRanked && inEnvelope ? null : sort === undefined ? '' : ` (sorted by ${sort})`
  const shrinker = new Shrinker(table, rowsNote)
  const viewOf = async (limits: ShrinkLimits): Promise<View> =>
    view(original, await shrinker.shrink(limits), options)

  let rows = rowEnds(table, arrayKeep, options)
  if (isRanked) {
    // Leave out whole rows before cutting inside them, since the cursor can fetch those rows.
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
    before: { lines: countLines([json]), bytes, tokens: tokensIn(json) },
    warnings: [...table.warnings, ...warnings],
  }
}
