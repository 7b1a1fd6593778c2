interface LineMerger {
  /** `stream` is 0 for standard output and 1 for standard error. */
  write(stream: number, chunk: Buffer): void
  /** Passes on the stream's unfinished line, if it has one. */
  flush(stream: number): void
}

/** Merges two streams by whole lines, as the runner does, so that neither can tear a line of the other. */
export function mergeLines(emit: (bytes: Buffer) => void): LineMerger {
  const [LF, CR] = [0x0a, 0x0d]
  /** A longer line is passed on in pieces, to bound memory. */
  const MAX_HELD_BYTES = 4 * 1024 * 1024
  const held = [0, 1].map(() => ({ chunks: [] as Buffer[], bytes: 0 }))
  /** The stream whose last bytes did not end with a line feed. */
  let unfinished: number | null = null

  function hold(stream: number, chunk: Buffer): void {
    if (chunk.length > 0) held[stream]!.chunks.push(chunk)
    held[stream]!.bytes += chunk.length
  }

  function flush(stream: number): void {
    const { chunks } = held[stream]!
    if (chunks.length === 0) return
    held[stream] = { chunks: [], bytes: 0 }
    if (unfinished !== null && unfinished !== stream) emit(Buffer.of(LF))
    unfinished = chunks.at(-1)!.at(-1) === LF ? null : stream
    emit(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks))
  }

  function write(stream: number, chunk: Buffer): void {
    // A carriage return ends a progress frame, unless a line feed may be about to follow it.
    const end = Math.max(chunk.lastIndexOf(LF), chunk.subarray(0, -1).lastIndexOf(CR)) + 1
    if (end > 0 || held[stream]!.chunks.at(-1)?.at(-1) === CR) {
      hold(stream, chunk.subarray(0, end))
      flush(stream)
    }
    hold(stream, chunk.subarray(end))
    if (held[stream]!.bytes > MAX_HELD_BYTES) flush(stream)
  }

  return { write, flush }
}
