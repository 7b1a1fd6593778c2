/** Finds the items of a long list that are worth keeping: errors, and those of a rare shape. */
import { withoutNumbers } from '../lines/normalise.js'
import { List } from './list.js'
import { ERROR_SEVERITY, severityOf } from './severity.js'
import { type Json, JsonNumber, JsonObject, stringify } from './value.js'

const RARE_SHARE = 0.05
const COMPARED_LENGTH = 500

function typeOf(value: Json): string {
  if (value instanceof JsonNumber) return 'number'
  return value === null ? 'null' : value instanceof List ? 'array' : typeof value
}

function shapeOf(item: Json): string {
  if (!(item instanceof JsonObject)) return typeOf(item)
  const members = item.keys.map((key, index) => `${key}:${typeOf(item.values.at(index))}`)
  return `{${[...members].sort().join()}}`
}

/** A number for each text, the same for equal texts, and how often each number occurs. */
function tally(texts: List<string>): { kinds: Uint32Array; counts: number[] } {
  const known = new Map<string, number>()
  const kinds = new Uint32Array(texts.length)
  const counts: number[] = []
  for (let index = 0; index < texts.length; index++) {
    const text = texts.at(index)
    if (!known.has(text)) known.set(text, counts.push(0) - 1)
    counts[(kinds[index] = known.get(text)!)]!++
  }
  return { kinds, counts }
}

/** Moves the first of each kind to the front, so that a thousand copies never crowd out a different one. */
function distinctFirst(indexes: number[], kinds: Uint32Array): number[] {
  const seen = new Set<number>()
  const [firsts, repeats]: [number[], number[]] = [[], []]
  for (const index of indexes) {
    const list = seen.has(kinds[index]!) ? repeats : firsts
    list.push(index)
    seen.add(kinds[index]!)
  }
  return firsts.concat(repeats)
}

/** The indexes of the texts that few others equal, the rarest first. None if most are rare. */
function rarities(texts: List<string>): number[] {
  const { kinds, counts } = tally(texts)
  const countAt = new List(texts.length, (index) => counts[kinds[index]!]!)
  const rare = countAt.indexesWhere((count) => count <= Math.max(1, texts.length * RARE_SHARE))
  if (rare.length > texts.length / 2) return []
  rare.sort((a, b) => countAt.at(a) - countAt.at(b))
  return distinctFirst(rare, kinds)
}

function errors(items: List<Json>): number[] {
  const severities = new Uint8Array(items.length)
  const worstFirst = items
    .indexesWhere((item, index) => (severities[index] = severityOf(item)) >= ERROR_SEVERITY)
    .sort((a, b) => severities[b]! - severities[a]!)
  const texts = items
    .pick(worstFirst)
    .map((item) => withoutNumbers(stringify(item).slice(0, COMPARED_LENGTH)))
  // Where errors are the rule, only one that is unlike the many stands out.
  const areTheRule = worstFirst.length > items.length / 2
  const chosen = areTheRule ? rarities(texts) : distinctFirst([...worstFirst.keys()], tally(texts).kinds)
  return chosen.map((position) => worstFirst[position]!)
}

/** Indexes of the items with an error level and of those with a rare shape, in turns, the most notable first. */
export function standouts(items: List<Json>): number[] {
  const lists = [errors(items), rarities(items.map(shapeOf))]
  const merged = new Set<number>()
  for (let rank = 0; lists.some((list) => rank < list.length); rank++) {
    for (const list of lists) if (rank < list.length) merged.add(list[rank]!)
  }
  return [...merged]
}
