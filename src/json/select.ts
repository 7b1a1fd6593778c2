import { JSONPathEnvironment, JSONPathError, type JSONValue } from 'json-p3'
import { InputError } from '../errors.js'
import { MAX_JSON_DEPTH } from './scan.js'
import { isContainer, type Json, JsonObject, stringify } from './value.js'

/** The wanted keys or indexes under a node, or all of it. */
interface Wanted {
  whole: boolean
  children: Map<string | number, Wanted>
}

interface Selection {
  root: Json
  /** The complete node behind each one that lost members, so that rows sort by fields left out. */
  originals: Map<Json, Json>
  /** The paths that matched nothing. */
  unmatched: string[]
}

const jsonPath = new JSONPathEnvironment({ maxRecursionDepth: MAX_JSON_DEPTH + 3 })
const STARTS_WITH_NAME = /^\$(?:\.[^.*]|\[\s*['"])/

/** Keeps what the RFC 9535 paths match, in its place in the document. */
export function selectFields(root: Json, paths: readonly string[]): Selection {
  const originals = new Map<Json, Json>()
  if (paths.length === 0) return { root, originals, unmatched: [] }
  const plain = JSON.parse(stringify(root)) as JSONValue
  const wanted: Wanted = { whole: false, children: new Map() }
  const unmatched = paths.filter((path) => markMatches(path, plain, wanted) === 0)
  return { root: project(root, wanted, originals), originals, unmatched }
}

function markMatches(path: string, plain: JSONValue, wanted: Wanted): number {
  let matches = 0
  try {
    const query = jsonPath.compile(path)
    // A name matches nothing in a list, so there it means that name in each row.
    const perRow = Array.isArray(plain) && STARTS_WITH_NAME.test(path)
    for (const { location } of (perRow ? jsonPath.compile(`$[*]${path.slice(1)}`) : query).lazyQuery(plain)) {
      let node = wanted
      for (const step of location) {
        if (!node.children.has(step)) node.children.set(step, { whole: false, children: new Map() })
        node = node.children.get(step)!
      }
      node.whole = true
      matches++
    }
  } catch (error) {
    if (!(error instanceof JSONPathError)) throw error
    throw new InputError(`--select ${path} is not a JSONPath such as $.items[*].name: ${error.message}`)
  }
  return matches
}

function project(value: Json, wanted: Wanted, originals: Map<Json, Json>): Json {
  if (wanted.whole) return value
  if (!isContainer(value)) return null
  const keep = (step: string | number, child: Json): Json[] => {
    const below = wanted.children.get(step)
    return below ? [project(child, below, originals)] : []
  }
  const kept = Array.isArray(value)
    ? value.flatMap((item, index) => keep(index, item))
    : new JsonObject(
        [...new Map(value.members)].flatMap(([key, member]) =>
          keep(key, member).map((child): [string, Json] => [key, child]),
        ),
      )
  originals.set(kept, value)
  return kept
}
