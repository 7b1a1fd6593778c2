import { StringDecoder } from 'node:string_decoder'
import type { Chunks } from '../log/read.js'

/** A line is compared whole, so this bounds memory. */
export const MAX_LINE_LENGTH = 8 * 1024 * 1024

/**
 * A stream's lines, in batches. As for the runner, CR ends a line too. Empty lines are left out, and so are those
 * longer than `maxLength`, of which `onTooLong` is told.
 */
export async function* linesOf(
  chunks: Chunks,
  maxLength: number,
  onTooLong?: () => void,
): AsyncGenerator<string[]> {
  const decoder = new StringDecoder()
  /** Null inside a line that is too long. */
  let unfinished = '' as string | null
  for await (const chunk of chunks) {
    const text = decoder.write(chunk)
    const lines: (string | null)[] = text.split(text.includes('\r') ? /[\r\n]/ : '\n')
    const fits = unfinished !== null && unfinished.length + lines[0]!.length <= maxLength
    if (!fits) onTooLong?.()
    lines[0] = fits ? unfinished! + lines[0] : null
    unfinished = lines.pop()!
    yield lines.filter((line): line is string => Boolean(line))
  }
  if (unfinished !== null) yield [unfinished + decoder.end()].filter(Boolean)
}
