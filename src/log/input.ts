import { InputError } from '../errors.js'

/**
 * A log's text, its bytes, or a stream of either. Bytes may be gzip, or UTF-16 with a byte-order mark. Chunks must
 * not be written to after they are yielded.
 */
export type LogInput = string | Uint8Array | AsyncIterable<Uint8Array | string>

/** The input's bytes cannot be made into text. The message does not say which input. */
export class UnreadableInput extends InputError {}

export function chunksOf(
  input: LogInput,
): Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string> {
  if (typeof input === 'string' || ArrayBuffer.isView(input)) return [input]
  if (Symbol.asyncIterator in Object(input)) return input
  throw new InputError('The input must be a string, bytes or a stream. Pass a value through JSON.stringify.')
}

/** The input as UTF-8 bytes. */
export async function* bytesOf(input: LogInput, encoding?: string): AsyncGenerator<Uint8Array> {
  const decoder = encoding === undefined ? undefined : decoderFor(encoding)
  for await (const chunk of chunksOf(input)) {
    if (typeof chunk === 'string') yield Buffer.from(chunk)
    else yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk
  }
  if (decoder) yield Buffer.from(decoder.decode())
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding)
  } catch {
    throw new InputError(`Unknown encoding "${encoding}". Try utf-8, utf-16le, utf-16be or windows-1252.`)
  }
}

/** The first `length` bytes or more, and a stream that still yields everything. */
export async function peek(
  chunks: AsyncGenerator<Uint8Array>,
  length: number,
): Promise<{ start: Uint8Array; all: AsyncGenerator<Uint8Array> }> {
  const taken: Uint8Array[] = []
  for (let size = 0; size < length;) {
    const next = await chunks.next()
    if (next.done) break
    taken.push(next.value)
    size += next.value.length
  }
  const start = taken.length === 1 ? taken[0]! : Buffer.concat(taken)
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield start
      yield* chunks
    } finally {
      await chunks.return(undefined)
    }
  }
  return { start, all: all() }
}
