import { similarityKey } from '../digest/fold.js'
import { ERROR, severityOf } from './severity.js'
import { type Json, JsonNumber, JsonObject, stringify } from './value.js'

const RARE_SHARE = 0.05
const COMPARED_LENGTH = 500

function typeOf(value: Json): string {
  if (value instanceof JsonNumber) return 'number'
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

function shapeOf(item: Json): string {
  if (!(item instanceof JsonObject)) return typeOf(item)
  const members = item.members.map(([key, value]) => `${key}:${typeOf(value)}`)
  return `{${members.sort().join()}}`
}

/** Moves the first of each kind to the front, so that a thousand copies never crowd out a different one. */
function distinctFirst(indexes: number[], kindOf: (index: number) => string): number[] {
  const seen = new Set<string>()
  const firsts = new Set(indexes.filter((index) => seen.size < seen.add(kindOf(index)).size))
  return [...firsts, ...indexes.filter((index) => !firsts.has(index))]
}

function errors(items: readonly Json[]): number[] {
  const severities = items.map(severityOf)
  const worstFirst = [...items.keys()]
    .filter((index) => severities[index]! >= ERROR)
    .sort((a, b) => severities[b]! - severities[a]!)
  const kindOf = (index: number): string => similarityKey(stringify(items[index]!).slice(0, COMPARED_LENGTH))
  if (worstFirst.length <= items.length / 2) return distinctFirst(worstFirst, kindOf)
  // Where errors are the rule, only one that is unlike the many stands out.
  return rarities(worstFirst, kindOf)
}

function rarities(indexes: number[], kindOf: (index: number) => string): number[] {
  const kinds = new Map(indexes.map((index) => [index, kindOf(index)]))
  const counts = new Map<string, number>()
  for (const kind of kinds.values()) counts.set(kind, (counts.get(kind) ?? 0) + 1)
  const countOf = (index: number): number => counts.get(kinds.get(index)!)!
  const rare = indexes.filter((index) => countOf(index) <= Math.max(1, indexes.length * RARE_SHARE))
  if (rare.length > indexes.length / 2) return []
  rare.sort((a, b) => countOf(a) - countOf(b))
  return distinctFirst(rare, (index) => kinds.get(index)!)
}

/** Indexes of the items with an error level and of those with a rare shape, in turns, the most telling first. */
export function standouts(items: readonly Json[]): number[] {
  const lists = [errors(items), rarities([...items.keys()], (index) => shapeOf(items[index]!))]
  const merged = new Set<number>()
  for (let rank = 0; lists.some((list) => rank < list.length); rank++) {
    for (const list of lists) if (rank < list.length) merged.add(list[rank]!)
  }
  return [...merged]
}
