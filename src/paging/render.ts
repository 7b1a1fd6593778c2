import { List } from '../json/list.js'
import { type JsonFields, JsonText, objectOf } from '../json/value.js'
import { plural, withCommas } from '../numbers.js'
import type { PageCursor } from './cursor.js'
import { envelope, type ObservationExtent } from './envelope.js'
import { isPartial, type ContentPage, type PagePiece } from './page.js'
import { formatRanges } from './ranges.js'

/** A line or row given in parts counts with its last, so the pages' counts add up to the total. */
export function extentOf(
  { pieces, nextCursor, stuckAt }: ContentPage,
  { id }: PageCursor,
  totalRows: number,
): ObservationExtent {
  const returnedRows = pieces.filter((piece) => !piece.continues).length
  return {
    truncated: nextCursor !== null || stuckAt !== undefined,
    totalRows,
    returnedRows,
    nextCursor,
    observationId: id,
  }
}

/** `406:` was asked for, `405-` is context, and `406+` is a later part of a line that is larger than a page. */
function numbered(piece: PagePiece): string {
  return `${piece.number}${piece.offset > 0 ? '+' : piece.isContext ? '-' : ':'} ${piece.text}`
}

function scope({ pieces, stuckAt }: ContentPage, { unit, query, ranges }: PageCursor, total: number): string {
  const [first, last] = [pieces[0], pieces.at(-1)]
  if (!first || !last) {
    if (stuckAt !== undefined) return 'no match so far'
    const isAll = ranges[0]!.from === 1 && ranges[0]!.to >= total
    const where = isAll ? plural(total, unit) : `${unit}s ${formatRanges(ranges)} of ${withCommas(total)}`
    return `${query.grep === undefined ? 'nothing' : 'no match'} in ${where}`
  }
  const span = first === last ? `${unit} ${first.number}` : `${unit}s ${first.number}-${last.number}`
  const order = query.sort === undefined ? '' : `, sorted by ${query.sort}`
  return `${span} of ${withCommas(total)}${order}${last.continues ? ', continued' : ''}`
}

export function pageAsText(page: ContentPage, cursor: PageCursor, total: number): string {
  const { nextCursor, stuckAt } = page
  const end = stuckAt === undefined ? 'end' : `the search stopped at line ${stuckAt}`
  const onward = nextCursor === null ? end : `next page: --cursor ${nextCursor}`
  return [...page.pieces.map(numbered), `[${scope(page, cursor, total)}] ${onward}`, ''].join('\n')
}

function partFields(piece: PagePiece): JsonFields {
  return isPartial(piece) ? { offset: piece.offset, continues: piece.continues } : {}
}

export function pageAsJson(page: ContentPage, cursor: PageCursor, total: number): string {
  const extent = extentOf(page, cursor, total)
  const { pieces } = page
  if (cursor.unit === 'line') {
    const data = pieces.map((piece) =>
      objectOf({
        line: piece.number,
        text: piece.text,
        context: piece.isContext || undefined,
        ...partFields(piece),
      }),
    )
    return envelope(extent, { data: List.of(data) })
  }
  const part = pieces.find(isPartial)
  return envelope(extent, {
    sortedBy: cursor.query.sort,
    data: List.of(part ? [] : pieces.map(({ text }) => new JsonText(text))),
    part: part && objectOf({ row: part.number, text: part.text, ...partFields(part) }),
  })
}
