/** Reads redacted content in chunks and lines, and gives it its id. */
import { createHash } from 'node:crypto'
import fs from 'node:fs'

const CHUNK_BYTES = 1 << 20
const SEGMENT_BYTES = 1 << 20
const LF = 10

export const CONTENT_ID = /^[0-9a-f]{12}$/

/** A line of the content or, of a line over 1 MiB, one stretch. */
interface Segment {
  line: number
  bytes: Buffer
  endsLine: boolean
}

export function* fileChunks(file: string): Generator<Buffer> {
  const descriptor = fs.openSync(file, 'r')
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
      const length = fs.readSync(descriptor, chunk)
      if (length === 0) return
      yield chunk.subarray(0, length)
    }
  } finally {
    fs.closeSync(descriptor)
  }
}

/** A long text as UTF-8, without a second copy of it. The next chunk overwrites each one. */
export function* textChunks(text: string): Generator<Uint8Array> {
  const chunk = new Uint8Array(CHUNK_BYTES)
  for (let start = 0; start < text.length;) {
    const { read, written } = new TextEncoder().encodeInto(text.slice(start, start + CHUNK_BYTES + 1), chunk)
    start += read
    yield chunk.subarray(0, written)
  }
}

/** The id that redacted content is stored under, and that ties a cursor to it. */
export function contentId(chunks: Iterable<Uint8Array>): string {
  const hash = createHash('sha256')
  for (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex').slice(0, 12)
}

export function countLines(chunks: Iterable<Buffer | string>): number {
  let lines = 0
  let endsOpen = false
  for (const chunk of chunks) {
    const next = (from: number): number =>
      typeof chunk === 'string' ? chunk.indexOf('\n', from) : chunk.indexOf(LF, from)
    for (let at = next(0); at >= 0; at = next(at + 1)) lines++
    if (chunk.length > 0) endsOpen = next(chunk.length - 1) < 0
  }
  return endsOpen ? lines + 1 : lines
}

function characterStart(bytes: Buffer, at: number): number {
  let start = at
  while (start > at - 3 && (bytes[start]! & 0xc0) === 0x80) start--
  return start
}

/** The lines from `firstLine` on. Where a long one is split does not depend on the chunks. */
export function* segments(chunks: Iterable<Buffer>, firstLine: number): Generator<Segment> {
  let line = 1
  let rest: Buffer = Buffer.alloc(0)
  for (const chunk of chunks) {
    const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk
    let start = 0
    for (;;) {
      const newline = bytes.indexOf(LF, start)
      const endsLine = (newline < 0 ? bytes.length : newline) - start <= SEGMENT_BYTES
      if (endsLine && newline < 0) break
      const end = endsLine ? newline : characterStart(bytes, start + SEGMENT_BYTES)
      if (line >= firstLine) yield { line, bytes: bytes.subarray(start, end), endsLine }
      start = endsLine ? end + 1 : end
      if (endsLine) line++
    }
    rest = bytes.subarray(start)
  }
  if (rest.length > 0 && line >= firstLine) yield { line, bytes: rest, endsLine: true }
}
