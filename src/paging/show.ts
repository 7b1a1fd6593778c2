import { DEFAULT_SETTINGS } from '../pipeline/settings.js'
import { checkStrings, InputError } from '../errors.js'
import type { List } from '../json/list.js'
import { type Json, stringify } from '../json/value.js'
import { SLOW_REGEX_ADVICE } from '../log/time-limit.js'
import { checkWholeNumber } from '../numbers.js'
import { defuseCommands } from '../report/defuse.js'
import { countLines } from './content.js'
import { type PageCursor, decodeCursor, type PageQuery } from './cursor.js'
import { linesOfFailure, storedFailure } from './failure-lines.js'
import { compileGrep, linesFor } from './lines.js'
import { type Observation, type ObservationOptions, checkCounts, type ShowTarget } from './options.js'
import { fillPage, type ContentPage, type PagePiece } from './page.js'
import { EVERYTHING, formatRanges, parseRanges } from './ranges.js'
import { extentOf, pageAsJson, pageAsText } from './render.js'
import { type OpenedTarget, withTarget } from './target.js'

export interface ShowOptions extends ObservationOptions {
  /** Such as `21-1422`, `7`, `300-` or `21-40,90-95`, numbered as in the digest's markers. Default: all. */
  lines?: string
  /**
   * The lines of the Nth FAIL line, which is the Nth of the report's `failures`, counted from 1. A stored log has the
   * numbers of the latest report on it, so the page may come from another log of that report, with a warning. Any
   * other log is judged on its text.
   */
  failure?: number
  /** Only the lines that match this JavaScript regex. A long line is cut to 1,000 characters around its match. */
  grep?: string
  /** Whether `grep` ignores letter case. */
  ignoreCase?: boolean
  /** Lines around each match. Default: 2. */
  context?: number
  /** Keep colour codes, runner timestamps and progress frames. */
  raw?: boolean
  /** Ranges of rows, written as `lines` are. JSON only. */
  rows?: string
  /**
   * The `nextCursor` of an earlier page or of `compact`. It carries its query, but not `maxTokens` or `format`. It is
   * refused for other content, such as a file that has since grown.
   */
  cursor?: string
}

const MAX_CONTEXT = 1000

type Request = Omit<PageCursor, 'id'> & { id?: string }

interface Listing {
  pieces: Iterable<PagePiece>
  total: number
  /** Set while the pieces are read, if a search runs out of time. */
  stuckAt?: number
  warnings: string[]
}

function newRequest(options: ShowOptions): Request {
  const { lines, rows, grep, ignoreCase, context, raw, select, sort, maxRows } = options
  const wantsRows = rows !== undefined || sort !== undefined || Boolean(select?.length)
  if (wantsRows && (lines !== undefined || grep !== undefined)) {
    throw new InputError(
      '`lines` and `grep` read lines; `rows`, `select` and `sort` read rows. Use one kind.',
    )
  }
  if (options.failure !== undefined && (wantsRows || lines !== undefined)) {
    throw new InputError(
      '`failure` chooses the lines itself. Leave out `lines`, `rows`, `select` and `sort`.',
    )
  }
  const ranges = rows ?? lines
  const byRow = wantsRows || (maxRows !== undefined && (lines ?? grep ?? options.failure) === undefined)
  const query: PageQuery = byRow ? { select, sort, maxRows } : { grep, ignoreCase, context, raw, maxRows }
  if (grep !== undefined) compileGrep(query)
  return {
    unit: byRow ? 'row' : 'line',
    ranges: ranges === undefined ? EVERYTHING : parseRanges(ranges, byRow ? 'rows' : 'lines'),
    offset: 0,
    query,
  }
}

/** Adding a cursor to the earlier request is fine; asking something else beside it is not. */
function continuedRequest(text: string, options: ShowOptions): Request {
  const cursor = decodeCursor(text)
  const refuse = (option: string): never => {
    throw new InputError(
      `\`cursor\` carries its own query, with a different \`${option}\`. Leave out one of the two.`,
    )
  }
  for (const name of ['grep', 'context', 'select', 'sort', 'raw'] as const) {
    if (options[name] !== undefined && String(options[name]) !== String(cursor.query[name])) refuse(name)
  }
  for (const unit of ['line', 'row'] as const) {
    const given = options[`${unit}s`]
    const end = given === undefined ? undefined : parseRanges(given, `${unit}s`).at(-1)!.to
    if (end !== undefined && (unit !== cursor.unit || end !== cursor.ranges.at(-1)!.to)) refuse(`${unit}s`)
  }
  return { ...cursor, query: { ...cursor.query, maxRows: options.maxRows ?? cursor.query.maxRows } }
}

function* rowPieces(rows: List<Json>, first: number): Generator<PagePiece> {
  for (let number = first; number <= rows.length; number++) {
    yield { number, offset: 0, text: stringify(rows.at(number - 1)), continues: false }
  }
}

async function list(opened: OpenedTarget, cursor: PageCursor): Promise<Listing> {
  if (cursor.unit === 'line') {
    const listing: Listing = {
      pieces: linesFor(opened.chunks(), cursor, (line) => {
        if (line > cursor.ranges.at(-1)!.to) return
        listing.stuckAt = line
        listing.warnings.push(
          `\`grep\` ${cursor.query.grep} took too long at line ${line}, so the search stopped there. ${SLOW_REGEX_ADVICE}`,
        )
      }),
      total: countLines(opened.chunks()),
      warnings: [],
    }
    return listing
  }
  const { recognised } = opened
  if (!('json' in recognised))
    throw new InputError(`${recognised.reason} Read it with \`lines\` or \`grep\`.`)
  const { readTable } = await import('../json/rows.js')
  const { select = [], sort, maxRows } = cursor.query
  const { rows, warnings } = readTable(recognised.json, { select, sort, maxRows })
  return { pieces: rowPieces(rows, cursor.ranges[0]!.from), total: rows.length, warnings }
}

/** One page of a log or of JSON rows, redacted. With a cursor for a stored log, `target` may be null. */
export async function show(target: ShowTarget | null, options: ShowOptions = {}): Promise<Observation> {
  const { maxTokens = DEFAULT_SETTINGS.maxTokens, context, maxRows, failure } = options
  checkWholeNumber('`failure`', failure, 1)
  checkCounts({ maxTokens, maxRows })
  checkStrings('`select`', options.select ?? [])
  checkWholeNumber('`context`', context, 0, MAX_CONTEXT)
  const request =
    options.cursor === undefined ? newRequest(options) : continuedRequest(options.cursor, options)
  const named = target ?? request.id
  if (named === undefined)
    throw new InputError('Name a file, an artifact folder or a stored id; - is standard input.')
  const known = failure === undefined || target === null ? undefined : storedFailure(target, failure, options)
  const where = known?.id ?? named
  const moved = known?.id ? [`FAIL ${failure} is in another log, so these are lines of ${known.id}.`] : []

  return withTarget(where, options, async (opened) => {
    if (request.id !== undefined && request.id !== opened.id) {
      const name = typeof where === 'string' ? where : 'the input'
      throw new InputError(
        `\`cursor\` is for other content: it belongs to ${request.id}, and ${name} is ${opened.id}. If that changed, start again without \`cursor\`.`,
      )
    }
    const cursor = { ...request, id: opened.id }
    if (failure !== undefined && options.cursor === undefined)
      cursor.ranges = [known ?? (await linesOfFailure(opened, failure, options))]
    const listing = await list(opened, cursor)
    const { total } = listing
    if (cursor.ranges[0]!.from > Math.max(1, total)) {
      const { unit, ranges } = cursor
      throw new InputError(
        `\`${unit}s\` ${formatRanges(ranges)} lies past the end: the last ${unit} is ${total}.`,
      )
    }
    const render = (filled: ContentPage): string => {
      const page = { ...filled, stuckAt: listing.stuckAt }
      if (options.format === 'json') return pageAsJson(page, cursor, total)
      const text = pageAsText(page, cursor, total)
      return options.defuse ? defuseCommands(text) : text
    }
    const page = await fillPage(listing.pieces, cursor, maxTokens, render)
    return {
      output: render(page),
      ...extentOf({ ...page, stuckAt: listing.stuckAt }, cursor, total),
      warnings: [...moved, ...opened.warnings, ...listing.warnings],
    }
  })
}
