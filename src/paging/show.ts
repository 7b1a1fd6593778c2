import { DEFAULT_SETTINGS, MAX_BREAD_LINES } from '../analysis/settings.js'
import { InputError } from '../errors.js'
import { type Json, stringify } from '../json/value.js'
import { defuseCommands } from '../report/defuse.js'
import { countLines } from './content.js'
import { type Cursor, decodeCursor, type Query } from './cursor.js'
import { compileGrep, linesFor } from './lines.js'
import { type Observation, type ObservationOptions, requireCounts, type ShowTarget } from './options.js'
import { fillPage, type Page, type Piece } from './page.js'
import { EVERYTHING, formatRanges, parseRanges } from './ranges.js'
import { extentOf, pageAsJson, pageAsText } from './render.js'
import { type Source, withSource } from './source.js'

export interface ShowOptions extends ObservationOptions {
  /** Such as `21-1422`, `7`, `300-` or `21-40,90-95`. */
  lines?: string
  /** A regular expression. */
  grep?: string
  ignoreCase?: boolean
  /** Lines around each match. Default: 2. */
  context?: number
  /** Keep colour codes, runner timestamps and progress frames. */
  raw?: boolean
  /** Ranges of rows, written as `lines` are. JSON only. */
  rows?: string
  /** The `nextCursor` of an earlier page or of `compact`. It carries its query. */
  cursor?: string
}

type Request = Omit<Cursor, 'id'> & { id?: string }

interface Listing {
  pieces: Iterable<Piece>
  total: number
  warnings: string[]
}

function newRequest(options: ShowOptions): Request {
  const { lines, rows, grep, ignoreCase, context, raw, select, sort, maxRows } = options
  const wantsRows = rows !== undefined || sort !== undefined || Boolean(select?.length)
  if (wantsRows && (lines !== undefined || grep !== undefined)) {
    throw new InputError(
      '--lines and --grep read lines; --rows, --select and --sort read rows. Use one kind.',
    )
  }
  const ranges = rows ?? lines
  const byRow = wantsRows || (maxRows !== undefined && lines === undefined && grep === undefined)
  const query: Query = byRow ? { select, sort, maxRows } : { grep, ignoreCase, context, raw, maxRows }
  if (grep !== undefined) compileGrep(query)
  return {
    unit: byRow ? 'row' : 'line',
    ranges: ranges === undefined ? EVERYTHING : parseRanges(ranges, byRow ? '--rows' : '--lines'),
    offset: 0,
    query,
  }
}

/** Adding `--cursor` to the earlier command is fine; asking something else beside it is not. */
function continuedRequest(text: string, options: ShowOptions): Request {
  const cursor = decodeCursor(text)
  const refuse = (flag: string): never => {
    throw new InputError(
      `--cursor carries its own query, with a different ${flag}. Leave out one of the two.`,
    )
  }
  for (const name of ['grep', 'context', 'select', 'sort', 'raw'] as const) {
    if (options[name] !== undefined && String(options[name]) !== String(cursor.query[name]))
      refuse(`--${name}`)
  }
  for (const unit of ['line', 'row'] as const) {
    const given = options[`${unit}s`]
    const end = given === undefined ? undefined : parseRanges(given, `--${unit}s`).at(-1)!.to
    if (end !== undefined && (unit !== cursor.unit || end !== cursor.ranges.at(-1)!.to)) refuse(`--${unit}s`)
  }
  return { ...cursor, query: { ...cursor.query, maxRows: options.maxRows ?? cursor.query.maxRows } }
}

function* rowPieces(rows: readonly Json[], first: number): Generator<Piece> {
  for (let number = first; number <= rows.length; number++) {
    yield { number, offset: 0, text: stringify(rows[number - 1]!), continues: false }
  }
}

async function list(source: Source, cursor: Cursor): Promise<Listing> {
  if (cursor.unit === 'line') {
    return { pieces: linesFor(source.chunks(), cursor), total: countLines(source.chunks()), warnings: [] }
  }
  const { recognised } = source
  if (!('json' in recognised)) throw new InputError(`${recognised.reason} Read it with --lines or --grep.`)
  const { readTable } = await import('../json/rows.js')
  const { select = [], sort, maxRows } = cursor.query
  const { rows, warnings } = readTable(recognised.json, { select, sort, maxRows })
  return { pieces: rowPieces(rows, cursor.ranges[0]!.from), total: rows.length, warnings }
}

/** One page of a log or of JSON rows, redacted. With a cursor for a stored log, `target` may be null. */
export async function show(target: ShowTarget | null, options: ShowOptions = {}): Promise<Observation> {
  const { maxTokens = DEFAULT_SETTINGS.maxTokens, context, maxRows } = options
  requireCounts(0, { '--max-tokens': maxTokens, '--context': context })
  requireCounts(1, { '--max-rows': maxRows })
  if ((context ?? 0) > MAX_BREAD_LINES) throw new InputError(`--context must be at most ${MAX_BREAD_LINES}.`)
  const request =
    options.cursor === undefined ? newRequest(options) : continuedRequest(options.cursor, options)
  const where = target ?? request.id
  if (where === undefined)
    throw new InputError('Name a file, an artifact folder or a stored id; - is standard input.')

  return withSource(where, options, async (source) => {
    if (request.id !== undefined && request.id !== source.id) {
      const name = typeof where === 'string' ? where : 'the input'
      throw new InputError(
        `--cursor is for other content: it belongs to ${request.id}, and ${name} is ${source.id}. If that changed, start again without --cursor.`,
      )
    }
    const cursor = { ...request, id: source.id }
    const { pieces, total, warnings } = await list(source, cursor)
    if (cursor.ranges[0]!.from > Math.max(1, total)) {
      const { unit, ranges } = cursor
      throw new InputError(
        `--${unit}s ${formatRanges(ranges)} lies past the end: the last ${unit} is ${total}.`,
      )
    }
    const render = (page: Page): string => {
      if (options.format === 'json') return pageAsJson(page, cursor, total)
      return options.defuse
        ? defuseCommands(pageAsText(page, cursor, total))
        : pageAsText(page, cursor, total)
    }
    const page = await fillPage(pieces, cursor, maxTokens, render)
    return {
      output: render(page),
      ...extentOf(page, cursor, total),
      warnings: [...source.warnings, ...warnings],
    }
  })
}
