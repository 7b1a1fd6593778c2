import { createHash } from 'node:crypto'
import { filetypemime } from 'magic-bytes.js'
import { withCommas } from '../numbers.js'
import { SNIFF_LENGTH } from './sniff.js'

/** Size, SHA-256 and type, to stand for bytes that are no use as text. */
export async function describeBinary(data: Uint8Array | AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256')
  let size = 0
  let type: string | undefined
  for await (const chunk of data instanceof Uint8Array ? [data] : data) {
    if (size === 0) type = filetypemime(chunk.subarray(0, SNIFF_LENGTH))[0]
    size += chunk.length
    hash.update(chunk)
  }
  const kind = type ?? 'application/octet-stream'
  return `${withCommas(size)} bytes, sha256 ${hash.digest('hex')}, ${kind}`
}
