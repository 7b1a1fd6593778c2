const LF = 10
const NEWLINE = Buffer.from('\n')
/** Input is taken in slices shorter than a piece, so that a line's fate never depends on how it arrived. */
const SLICE = 128 * 1024
const PIECE = 256 * 1024
/** How much of its surroundings comes with a piece: the longest secret that is seen whole across a cut. */
const CONTEXT = 16 * 1024

export interface LineSink {
  /** Whole lines, each ending in LF. If `unterminated`, the last LF is not the input's. */
  lines(bytes: Buffer, unterminated: boolean): void
  /** Bytes `from` to `to` are the next piece of a huge line. Both ends of `bytes` may be context. */
  piece(bytes: Buffer, from: number, to: number): void
  hugeLineEnded(unterminated: boolean): void
}

/** Cuts a stream into runs of whole lines, and a line too big to hold into pieces. */
export class LineSplitter {
  private pending: Buffer[] = []
  private pendingLength = 0
  /** How much of what is pending has been handed over already; not zero inside a huge line. */
  private context = 0

  constructor(private readonly sink: LineSink) {}

  write(chunk: Uint8Array): void {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)
    for (let at = 0; at < bytes.length; at += SLICE) this.writeSlice(bytes.subarray(at, at + SLICE))
  }

  end(): void {
    if (this.pendingLength > 0) this.endLine(true)
  }

  private writeSlice(slice: Buffer): void {
    const first = slice.indexOf(LF)
    if (first < 0) return this.hold(slice)
    this.hold(slice.subarray(0, first))
    this.endLine(false)
    const last = slice.lastIndexOf(LF)
    if (last > first) this.sink.lines(slice.subarray(first + 1, last + 1), false)
    this.hold(slice.subarray(last + 1))
  }

  private hold(bytes: Buffer): void {
    this.pending.push(bytes)
    this.pendingLength += bytes.length
    const cut = this.context + PIECE
    if (this.pendingLength < cut + CONTEXT) return
    const held = Buffer.concat(this.pending)
    this.sink.piece(held.subarray(0, cut + CONTEXT), this.context, cut)
    this.pending = [held.subarray(cut - CONTEXT)]
    this.pendingLength = held.length - cut + CONTEXT
    this.context = CONTEXT
  }

  private endLine(unterminated: boolean): void {
    if (this.context === 0) {
      this.sink.lines(Buffer.concat([...this.pending, NEWLINE]), unterminated)
    } else {
      this.sink.piece(Buffer.concat(this.pending), this.context, this.pendingLength)
      this.sink.hugeLineEnded(unterminated)
    }
    this.pending = []
    this.pendingLength = this.context = 0
  }
}
