import { InputError, messageOf } from '../errors.js'
import { cleanLine, INVISIBLE } from '../log/clean.js'
import { wholeCharacters } from '../log/clip.js'
import { segments } from './content.js'
import type { Cursor, Query } from './cursor.js'
import type { Piece } from './page.js'

const DEFAULT_CONTEXT = 2
/** A longer line is shown around its match, which could otherwise lie hundreds of pages on. */
const MATCH_WINDOW = 1000

function* linePieces(chunks: Iterable<Buffer>, firstLine: number, raw: boolean): Generator<Piece> {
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

export function compileGrep({ grep = '', ignoreCase }: Query): RegExp {
  try {
    return new RegExp(grep, ignoreCase ? 'i' : '')
  } catch (error) {
    throw new InputError(`--grep: ${messageOf(error)}. Put \\ before characters such as ( and [.`)
  }
}

function windowAt({ text, offset, continues }: Piece, index: number): string {
  const from = Math.max(0, Math.min(index - MATCH_WINDOW / 4, text.length - MATCH_WINDOW))
  const to = from + MATCH_WINDOW
  const middle = wholeCharacters(text.slice(from, to))
  return `${offset + from > 0 ? '…' : ''}${middle}${continues || to < text.length ? '…' : ''}`
}

/** One piece a line, marked as context unless it matches. */
function* searched(pieces: Iterable<Piece>, pattern: RegExp): Generator<Piece> {
  let line: Piece | undefined
  let overlap = ''
  for (const piece of pieces) {
    const stretch = overlap ? { ...piece, text: overlap + piece.text } : piece
    const index = stretch.text.search(pattern)
    if (!line || (line.isContext && index >= 0)) {
      line = {
        number: piece.number,
        offset: 0,
        text: windowAt(stretch, index),
        continues: false,
        isContext: index < 0,
      }
    }
    overlap = piece.continues ? piece.text.slice(-MATCH_WINDOW) : ''
    if (piece.continues) continue
    yield line
    line = undefined
  }
}

function* withContext(lines: Iterable<Piece>, context: number): Generator<Piece> {
  const before: Piece[] = []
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
export function linesFor(chunks: Iterable<Buffer>, { ranges, query }: Cursor): Iterable<Piece> {
  const { grep, context = DEFAULT_CONTEXT, raw = false } = query
  const first = ranges[0]!.from
  if (grep === undefined) return linePieces(chunks, first, raw)
  // A match just before the page still owes it context.
  return withContext(searched(linePieces(chunks, first - context, raw), compileGrep(query)), context)
}
