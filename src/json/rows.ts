import { parseJson } from './parse.js'
import { selectFields } from './select.js'
import { sortOrder } from './sort.js'
import { type Json, type JsonDocument, JsonObject, stringify } from './value.js'

/** What decides which rows there are, and their order. */
export interface RowQuery {
  select: readonly string[]
  sort: string | undefined
}

/** A document after selecting and sorting. */
export interface Table extends JsonDocument {
  /** The main list, itself a node of `root`; in a document with no list, `[root]`. */
  rows: Json[]
  /** The keys from `root` down to `rows`. Null in a document with no list. */
  rowsPath: string[] | null
  warnings: string[]
}

interface List {
  rows: Json[]
  path: string[]
}

function* listsIn(value: Json, path: string[]): Generator<List> {
  if (Array.isArray(value)) yield { rows: value, path }
  else if (value instanceof JsonObject) {
    for (const [key, member] of value.members) yield* listsIn(member, [...path, key])
  }
}

/** APIs wrap their rows, as in `{"total": 3, "items": […]}`: the largest list outside any other is it. */
function mainList(root: Json): List | undefined {
  const lists = [...listsIn(root, [])]
  if (lists.length < 2) return lists[0]
  const sizes = lists.map((list) => stringify(list.rows).length)
  const largest = sizes.reduce((a, b) => Math.max(a, b))
  // In a map of many records, one record's list is not the document's.
  return largest * 20 >= sizes.reduce((a, b) => a + b) ? lists[sizes.indexOf(largest)] : undefined
}

export function readTable(text: string, { select, sort }: RowQuery): Table {
  const document = parseJson(text)
  const { root, originals, unmatched } = selectFields(document.root, select)
  const list = mainList(root)
  const rows = list?.rows ?? [root]
  if (sort !== undefined) {
    const unsorted = [...rows]
    const complete = rows.map((row) => originals.get(row) ?? row)
    sortOrder(complete, sort).forEach((from, to) => (rows[to] = unsorted[from]!))
  }
  const warnings = unmatched.map((path) => `--select ${path} matched nothing.`)
  return { root, isLines: document.isLines, rows, rowsPath: list?.path ?? null, warnings }
}
