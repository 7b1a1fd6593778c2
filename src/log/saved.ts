/** Opens a log as people save it: perhaps packed with gzip, perhaps in UTF-16. */
import { addAbortSignal, pipeline } from 'node:stream'
import { InputError, messageOf } from '../errors.js'
import { LogFile } from './file.js'
import { bytesOf, chunksOf, type LogInput, peek, UnreadableInput } from './input.js'

/** The input as UTF-8 bytes. `encoding` overrules a byte-order mark. */
export async function* savedBytesOf(input: LogInput, encoding?: string): AsyncGenerator<Uint8Array> {
  let isDecoded = false
  async function* noteStrings(): AsyncGenerator<Uint8Array | string> {
    for await (const chunk of chunksOf(input)) {
      isDecoded ||= typeof chunk === 'string'
      yield chunk
    }
  }
  const saved = await peek(bytesOf(noteStrings()), 2)
  const signal = input instanceof LogFile ? input.limits.signal : undefined
  const { start, all } = startsWith(saved.start, 0x1f, 0x8b)
    ? await peek(gunzip(saved.all, signal), 2)
    : saved
  // An unknown encoding is refused even where strings leave nothing to decode.
  if (isDecoded) await bytesOf('', encoding).next()
  yield* isDecoded ? all : bytesOf(all, encoding ?? encodingNamedBy(start))
}

function startsWith(bytes: Uint8Array, first: number, second: number): boolean {
  return bytes[0] === first && bytes[1] === second
}

function encodingNamedBy(mark: Uint8Array): string | undefined {
  if (startsWith(mark, 0xff, 0xfe)) return 'utf-16le'
  return startsWith(mark, 0xfe, 0xff) ? 'utf-16be' : undefined
}

/** One chunk may unpack to a thousand times its size, so stopping the file is not soon enough. */
async function* gunzip(
  packed: AsyncIterable<Uint8Array>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Uint8Array> {
  const { createGunzip } = await import('node:zlib')
  try {
    const unpacked = createGunzip({ chunkSize: 256 * 1024 })
    if (signal) addAbortSignal(signal, unpacked)
    // An error of either stream comes out of the iteration, so the callback has nothing to do.
    yield* pipeline(packed, unpacked, () => {})
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new UnreadableInput(
      `The input is gzip, but cut short or damaged (${messageOf(error)}). Save it again.`,
    )
  }
}
