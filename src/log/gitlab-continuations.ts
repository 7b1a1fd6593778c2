import { GITLAB_STAMP } from './line-prefix.js'

const LINE_START = new RegExp(String.raw`(?:^|\n)${GITLAB_STAMP}(?<goesOn>\+)?`, 'g')
const STAMP_LENGTH = '\n2026-01-01T00:00:00.000000Z 01O+'.length

/**
 * GitLab's runner breaks a line after 8 KB, or after a carriage return, and marks the rest with `+`.
 * Joining the parts again gives the lines that GitLab shows, and lets a secret be seen whole. Line numbers may
 * therefore differ from those that an editor shows for the file.
 */
export async function* joinContinuations(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let lastStream: string | undefined
  const join = (text: string): Buffer => {
    const joined = text.replace(LINE_START, (start: string, stream: string, goesOn?: string) => {
      const isRest = goesOn !== undefined && stream === lastStream
      lastStream = stream
      return isRest ? '' : start
    })
    return Buffer.from(joined, 'latin1')
  }
  let held = ''
  for await (const chunk of chunks) {
    const text = held + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1')
    // A stamp may be cut by the end of the chunk.
    const lastLine = Math.max(0, text.lastIndexOf('\n'))
    const cut = text.length - lastLine < STAMP_LENGTH ? lastLine : text.length
    held = text.slice(cut)
    yield join(text.slice(0, cut))
  }
  yield join(held)
}
