/** Text printed as hex: in one run, as `<Buffer 5a 6b …>`, or in the rows of `xxd`, `od` and `hexdump -C`. */
import type { Span } from './spans.js'

/** Fewer bytes would turn up in hashes by chance. */
export const MIN_HEX_BYTES = 6
const HEX_RUN = new RegExp(String.raw`(?<![\da-f])(?:[\da-f]{2} {0,2}){${MIN_HEX_BYTES},65536}`, 'gi')

/** How the start of a string of bytes looks in each layout. `xxd` groups bytes in twos, from either of the first two. */
export function hexKeywords(bytes: string): string[] {
  const hex = Buffer.from(bytes.slice(0, MIN_HEX_BYTES), 'latin1').toString('hex')
  const grouped = (from: number, group: RegExp): string =>
    hex
      .slice(from, from + 8)
      .match(group)!
      .join(' ')
  return [hex, grouped(0, /../g), grouped(0, /..../g), grouped(2, /..../g)]
}

/** Decodes each run of hex in a line, and returns the places of what `search` finds in its bytes. */
export function spansInHex(line: string, search: (bytes: string) => Span[]): Span[] {
  return [...line.matchAll(HEX_RUN)].flatMap(({ 0: run, index }) => {
    const bytes = Buffer.from(run.replaceAll(' ', ''), 'hex').toString('latin1')
    const found = search(bytes).filter(([start, end]) => end - start >= MIN_HEX_BYTES)
    const places = found.length > 0 ? [...run.matchAll(/\w\w/g)].map((pair) => index + pair.index) : []
    return found.map(([start, end]): Span => [places[start]!, places[end - 1]! + 2])
  })
}
