import { JSONPathEnvironment, JSONPathError, type JSONValue } from 'json-p3'
import { InputError } from '../errors.js'
import { TimeLimit } from '../log/time-limit.js'
import { List } from './list.js'
import { MAX_JSON_DEPTH } from './scan.js'
import { type Json, type JsonDocument, JsonObject, stringify } from './value.js'

/** What is wanted of a value: all of it, or some of its items (by index) or members (by `.key`). */
type Wanted = true | { [step: string | number]: Wanted }

interface Selection {
  root: Json
  /** For a list whose items lost members, those items whole, so that rows sort by fields left out. */
  wholeItems: WeakMap<List<Json>, List<Json>>
  warnings: string[]
}

const jsonPath = new JSONPathEnvironment({ maxRecursionDepth: MAX_JSON_DEPTH + 3 })
const STARTS_WITH_NAME = /^\$(?:\.[^.*]|\[\s*['"])/

/** Keeps what the RFC 9535 paths match, in its place in the document. */
export function selectFields(text: string, document: JsonDocument, paths: readonly string[]): Selection {
  const { root, isLines } = document
  const selection: Selection = { root, wholeItems: new WeakMap(), warnings: [] }
  if (paths.length === 0) return selection
  const plain = isLines
    ? [...(root as List<Json>).map((record) => JSON.parse(stringify(record)) as JSONValue)]
    : (JSON.parse(text) as JSONValue)
  const wanted: { root: Wanted } = { root: {} }
  for (const path of paths) {
    let hasMatch = false
    // A filter can hold a regex.
    const finished = new TimeLimit().run(text.length, () => {
      for (const { location } of query(path, plain)) {
        markWanted(wanted, location)
        hasMatch = true
      }
    })
    if (!finished) selection.warnings.push(`\`select\` ${path} took too long, so matches may be missing.`)
    else if (!hasMatch) selection.warnings.push(`\`select\` ${path} matched nothing.`)
  }
  return { ...selection, root: project(root, wanted.root, selection.wholeItems) }
}

function* query(path: string, plain: JSONValue): Generator<{ location: (string | number)[] }> {
  try {
    const compiled = jsonPath.compile(path)
    // A name matches nothing in a list, so there it means that name in each row.
    const perRow = Array.isArray(plain) && STARTS_WITH_NAME.test(path)
    yield* (perRow ? jsonPath.compile(`$[*]${path.slice(1)}`) : compiled).lazyQuery(plain)
  } catch (error) {
    if (!(error instanceof JSONPathError)) throw error
    throw new InputError(`\`select\` ${path} is not a JSONPath such as $.items[*].name: ${error.message}`)
  }
}

function markWanted(wanted: { root: Wanted }, location: (string | number)[]): void {
  let parent: Exclude<Wanted, true> = wanted
  let step: string | number = 'root'
  for (const next of location) {
    const node: Wanted = (parent[step] ??= {})
    if (node === true) return
    parent = node
    step = typeof next === 'string' ? `.${next}` : next
  }
  parent[step] = true
}

function project(value: Json, wanted: Wanted, wholeItems: Selection['wholeItems']): Json {
  if (wanted === true) return value
  if (value instanceof List) {
    const indexes = Object.keys(wanted).map(Number)
    const whole = value.pick(indexes)
    const items = whole.map((item, at) => project(item, wanted[indexes[at]!]!, wholeItems))
    wholeItems.set(items, whole)
    return items
  }
  if (!(value instanceof JsonObject)) return null
  const { keys, values } = value
  // Of a key that is there twice, the path saw the last value.
  const kept = new Map(keys.indexesWhere((key) => `.${key}` in wanted).map((at) => [keys.at(at), at]))
  const keptKeys = List.of([...kept.keys()])
  const keptValues = keptKeys.map((key) => project(values.at(kept.get(key)!), wanted[`.${key}`]!, wholeItems))
  return new JsonObject(keptKeys, keptValues)
}
