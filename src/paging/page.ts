/** Fills one page up to its budget, and makes the cursor for the next. */
import { estimateTokens } from '../digest/tokens.js'
import { InputError } from '../errors.js'
import { type PageCursor, encodeCursor } from './cursor.js'
import { fitsBudget, largestFitting } from './fit.js'
import { rangesFrom } from './ranges.js'

/** A line or a row, or a stretch of one that is larger than a page. */
export interface PagePiece {
  number: number
  /** Where `text` starts within the line or row. */
  offset: number
  text: string
  continues: boolean
  /** Shown only because it is near a match. */
  isContext?: boolean
}

export interface ContentPage {
  pieces: PagePiece[]
  nextCursor: string | null
  /** The line at which a search ran out of time. */
  stuckAt?: number
}

/** Holds with no budget too, so that memory stays bounded. */
const MAX_PAGE_CHARACTERS = 4_000_000
const MAX_PAGE_PIECES = 50_000

export function isPartial(piece: PagePiece): boolean {
  return piece.offset > 0 || piece.continues
}

function* unread(pieces: Iterable<PagePiece>, { ranges, offset }: PageCursor): Generator<PagePiece> {
  for (const piece of pieces) {
    if (piece.number > ranges.at(-1)!.to) return
    if (!ranges.some(({ from, to }) => from <= piece.number && piece.number <= to)) continue
    const given = piece.number === ranges[0]!.from ? offset - piece.offset : 0
    if (given <= 0) yield piece
    else if (given < piece.text.length || !piece.continues)
      yield { ...piece, offset, text: piece.text.slice(given) }
  }
}

/** As many pieces as could fit, and the one after them. A part of a line has a page to itself. */
function gather(
  pieces: Iterable<PagePiece>,
  maxTokens: number,
  maxRows: number,
): { taken: PagePiece[]; next?: PagePiece } {
  const taken: PagePiece[] = []
  let [tokens, characters] = [0, 0]
  for (const piece of pieces) {
    // Rounding up each piece can double the estimate.
    const isFull = taken.length >= maxRows || characters > MAX_PAGE_CHARACTERS || tokens > 2 * maxTokens
    if (taken[0] && (isFull || isPartial(taken[0]) || isPartial(piece))) return { taken, next: piece }
    taken.push(piece)
    characters += piece.text.length
    if (maxTokens > 0) tokens += estimateTokens(piece.text) + 1
  }
  return { taken }
}

/** The first page of what a cursor leaves to be read, such that its rendering fits the budget. */
export async function fillPage(
  pieces: Iterable<PagePiece>,
  cursor: PageCursor,
  maxTokens: number,
  render: (page: ContentPage) => string,
): Promise<ContentPage> {
  const maxRows = Math.min(cursor.query.maxRows ?? Infinity, MAX_PAGE_PIECES)
  const { taken, next } = gather(unread(pieces, cursor), maxTokens, maxRows)
  const fits = (page: ContentPage): boolean => fitsBudget(render(page), maxTokens)
  const cursorAt = (at: Pick<PagePiece, 'number' | 'offset'> | undefined): string | null =>
    at ? encodeCursor({ ...cursor, ranges: rangesFrom(cursor.ranges, at.number), offset: at.offset }) : null

  const pageOf = (count: number): ContentPage => ({
    pieces: taken.slice(0, count),
    nextCursor: cursorAt(taken[count] ?? next),
  })
  const count = await largestFitting(taken.length, (count) => fits(pageOf(count)))
  const [first] = taken
  if (count > 0 || !first) return pageOf(count)

  const partOf = (length: number): ContentPage => {
    const text = first.text.slice(0, length).replace(/[\ud800-\udbff]$/, '')
    const nextCursor = cursorAt({ number: first.number, offset: first.offset + text.length })
    return { pieces: [{ ...first, text, continues: true }], nextCursor }
  }
  const longest = Math.max(0, Math.min(first.text.length - 1, maxTokens * 50))
  const page = partOf(await largestFitting(longest, (length) => fits(partOf(length))))
  if (page.pieces[0]!.text !== '') return page
  const needed = estimateTokens(render(page)) + 20
  throw new InputError(
    `\`maxTokens\` ${maxTokens} leaves no room beside the cursor. Give at least ${needed}.`,
  )
}
