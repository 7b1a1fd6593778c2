/** Picks the lines for a page: a range, or the matches of a regex with their context. */
import { InputError, messageOf } from '../errors.js'
import { cleanLine, INVISIBLE } from '../log/clean.js'
import { wholeCharacters } from '../log/clip.js'
import { TimeLimit } from '../log/time-limit.js'
import { segments } from './content.js'
import type { PageCursor, PageQuery } from './cursor.js'
import type { PagePiece } from './page.js'

const DEFAULT_CONTEXT = 2
/** A longer line is shown around its match, which could otherwise lie hundreds of pages on. */
const MATCH_WINDOW = 1000
const BATCH_CHARACTERS = 200_000

type OnStuck = (line: number) => void

function* linePieces(chunks: Iterable<Buffer>, firstLine: number, raw: boolean): Generator<PagePiece> {
  let offset = 0
  for (const { line, bytes, endsLine } of segments(chunks, firstLine)) {
    const written = bytes.toString()
    const isWhole = endsLine && offset === 0
    const text = raw
      ? written
      : isWhole
        ? cleanLine(written)
        : written.replace(INVISIBLE, '').replaceAll('\r', ' ')
    yield { number: line, offset, text, continues: !endsLine }
    offset = endsLine ? 0 : offset + text.length
  }
}

export function compileGrep({ grep = '', ignoreCase }: PageQuery): RegExp {
  try {
    return new RegExp(grep, ignoreCase ? 'i' : '')
  } catch (error) {
    throw new InputError(`\`grep\`: ${messageOf(error)}. Put \\ before characters such as ( and [.`)
  }
}

function windowAt({ text, offset, continues }: PagePiece, index: number): string {
  const from = Math.max(0, Math.min(index - MATCH_WINDOW / 4, text.length - MATCH_WINDOW))
  const to = from + MATCH_WINDOW
  const middle = wholeCharacters(text.slice(from, to))
  return `${offset + from > 0 ? '…' : ''}${middle}${continues || to < text.length ? '…' : ''}`
}

/** A line in several pieces is searched with the end of the piece before, where a match may begin. */
function* batches(pieces: Iterable<PagePiece>): Generator<PagePiece[]> {
  let batch: PagePiece[] = []
  let characters = 0
  let overlap = ''
  for (const piece of pieces) {
    batch.push(overlap ? { ...piece, text: overlap + piece.text } : piece)
    overlap = piece.continues ? piece.text.slice(-MATCH_WINDOW) : ''
    if ((characters += piece.text.length + 10) < BATCH_CHARACTERS) continue
    yield batch
    batch = []
    characters = 0
  }
  yield batch
}

/** Each piece with the index of its match, or -1. It ends early at a line on which the pattern gets stuck. */
function* matches(
  pieces: Iterable<PagePiece>,
  pattern: RegExp,
  onStuck: OnStuck,
): Generator<[PagePiece, number]> {
  const limit = new TimeLimit()
  for (const batch of batches(pieces)) {
    const indexes = limit.map(
      batch.map(({ text }) => text),
      (text) => text.search(pattern),
    )
    for (const [position, index] of indexes.entries()) yield [batch[position]!, index]
    if (limit.isSpent) return onStuck((batch[indexes.length] ?? batch.at(-1)!).number)
  }
}

/** One piece a line, marked as context unless it matches. */
function* wholeLines(found: Iterable<[PagePiece, number]>): Generator<PagePiece> {
  let line: PagePiece | undefined
  for (const [piece, index] of found) {
    if (!line || (line.isContext && index >= 0)) {
      line = {
        number: piece.number,
        offset: 0,
        text: windowAt(piece, index),
        continues: false,
        isContext: index < 0,
      }
    }
    if (piece.continues) continue
    yield line
    line = undefined
  }
}

function* withContext(lines: Iterable<PagePiece>, context: number): Generator<PagePiece> {
  const before: PagePiece[] = []
  let shownUpTo = 0
  for (const line of lines) {
    if (!line.isContext) {
      yield* before.splice(0)
      shownUpTo = line.number + context
    }
    if (line.number <= shownUpTo) yield line
    else if (before.push(line) > context) before.shift()
  }
}

/** The lines that a cursor asks for, and perhaps others between and after its ranges. */
export function linesFor(
  chunks: Iterable<Buffer>,
  { ranges, query }: PageCursor,
  onStuck: OnStuck,
): Iterable<PagePiece> {
  const { grep, context = DEFAULT_CONTEXT, raw = false } = query
  const first = ranges[0]!.from
  if (grep === undefined) return linePieces(chunks, first, raw)
  // Start early: the page may begin with the context of a match just before it.
  const pieces = linePieces(chunks, first - context, raw)
  return withContext(wholeLines(matches(pieces, compileGrep(query), onStuck)), context)
}
