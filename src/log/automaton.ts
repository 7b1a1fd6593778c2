/**
 * Builds the table of an Aho-Corasick automaton. Each state has a row: first the combination of sets with a
 * keyword that ends there, then for each column the offset of the next state's row. An offset is inverted (`~`)
 * if a keyword ends in that state, so that the scanner notices it without another look-up.
 */
import type { Combinations } from './keywords.js'

export interface SpelledKeyword {
  /** One character for each byte. */
  bytes: string
  combination: number
  /** The state that its bytes so far lead to. It starts at zero. */
  state: number
}

/** All keywords grow by one byte a round, so the states that a log visits most lie together at the start. */
export function automatonOf(
  keywords: SpelledKeyword[],
  columns: Uint8Array,
  combinations: Combinations,
): Int32Array {
  const width = Math.max(...columns) + 1
  const table = new Int32Array(width * keywords.reduce((sum, { bytes }) => sum + bytes.length, 1))
  /** For each state, the one for its longest proper suffix. */
  const suffixes = [0]
  let depth = 0
  let firstOfRound = 1

  function grow(keyword: SpelledKeyword): boolean {
    const edge = keyword.state + columns[keyword.bytes.charCodeAt(depth)]!
    let next = Math.max(table[edge]!, ~table[edge]!)
    // An edge to an older state is inherited, and leads to the suffix of the state that is missing here.
    if (next < firstOfRound * width) {
      const suffix = next
      next = (suffixes.push(suffix) - 1) * width
      table[next] = table[suffix]!
    }
    const isWhole = depth === keyword.bytes.length - 1
    if (isWhole) table[next] = combinations.union(table[next]!, keyword.combination)
    table[edge] = table[next] === 0 ? next : ~next
    keyword.state = next
    return !isWhole
  }

  function inheritEdges(suffix: number, index: number): void {
    table.copyWithin((firstOfRound + index) * width + 1, suffix + 1, suffix + width)
  }

  for (let growing = keywords; growing.length > 0; depth++) {
    growing = growing.filter(grow)
    suffixes.slice(firstOfRound).forEach(inheritEdges)
    firstOfRound = suffixes.length
  }
  return table
}
