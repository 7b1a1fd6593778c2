import { StringDecoder } from 'node:string_decoder'
import type { Chunks } from '../log/read.js'

/** A line is compared whole, so this bounds memory. */
const MAX_LINE_LENGTH = 8 * 1024 * 1024

/** The runner cannot tell us what it masks. The message says why, and completes "Masking is strict, because …". */
export class NoAnswer extends Error {}

/** A stream's lines, in batches. As for the runner, CR ends a line too. Empty lines are left out. */
export async function* linesOf(chunks: Chunks): AsyncGenerator<string[]> {
  const decoder = new StringDecoder()
  let unfinished = ''
  for await (const chunk of chunks) {
    const text = decoder.write(chunk)
    const lines = text.split(text.includes('\r') ? /[\r\n]/ : '\n')
    lines[0] = unfinished + lines[0]
    if (lines[0].length > MAX_LINE_LENGTH) throw new NoAnswer('a line is too long to compare')
    unfinished = lines.pop()!
    yield lines.filter(Boolean)
  }
  yield [unfinished + decoder.end()].filter(Boolean)
}
