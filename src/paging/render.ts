import { withCommas } from '../digest/fold.js'
import { parseJson } from '../json/parse.js'
import { type Fields, objectOf } from '../json/value.js'
import { count } from '../report/markdown/syntax.js'
import type { Cursor } from './cursor.js'
import { envelope, type Extent } from './envelope.js'
import { isPart, type Page, type Piece } from './page.js'
import { formatRanges } from './ranges.js'

/** A line or row given in parts counts with its last, so the pages' counts add up to the total. */
export function extentOf({ pieces, nextCursor }: Page, { id }: Cursor, totalRows: number): Extent {
  const returnedRows = pieces.filter((piece) => !piece.continues).length
  return { truncated: nextCursor !== null, totalRows, returnedRows, nextCursor, observationId: id }
}

function numbered(piece: Piece): string {
  return `${piece.number}${piece.offset > 0 ? '+' : piece.isContext ? '-' : ':'} ${piece.text}`
}

function scope({ pieces }: Page, { unit, query, ranges }: Cursor, total: number): string {
  const [first, last] = [pieces[0], pieces.at(-1)]
  if (!first || !last) {
    const isAll = ranges[0]!.from === 1 && ranges[0]!.to >= total
    const where = isAll ? count(total, unit) : `${unit}s ${formatRanges(ranges)} of ${withCommas(total)}`
    return `${query.grep === undefined ? 'nothing' : 'no match'} in ${where}`
  }
  const span = first === last ? `${unit} ${first.number}` : `${unit}s ${first.number}-${last.number}`
  const order = query.sort === undefined ? '' : `, sorted by ${query.sort}`
  return `${span} of ${withCommas(total)}${order}${last.continues ? ', continued' : ''}`
}

export function pageAsText(page: Page, cursor: Cursor, total: number): string {
  const onward = page.nextCursor === null ? 'end' : `next page: --cursor ${page.nextCursor}`
  return [...page.pieces.map(numbered), `[${scope(page, cursor, total)}] ${onward}`, ''].join('\n')
}

function partFields(piece: Piece): Fields {
  return isPart(piece) ? { offset: piece.offset, continues: piece.continues } : {}
}

export function pageAsJson(page: Page, cursor: Cursor, total: number): string {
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
    return envelope(extent, { data })
  }
  const part = pieces.find(isPart)
  return envelope(extent, {
    sortedBy: cursor.query.sort,
    data: part ? [] : pieces.map(({ text }) => parseJson(text).root),
    part: part && objectOf({ row: part.number, text: part.text, ...partFields(part) }),
  })
}
