import { parseJson } from './parse.js'
import { selectFields } from './select.js'
import { sortOrder } from './sort.js'
import { type Json, type JsonDocument, JsonObject, stringify } from './value.js'

/** What decides which rows there are, and their order. */
interface RowQuery {
  select: readonly string[]
  sort: string | undefined
  maxRows: number | undefined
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

/** What may stand around even an empty list of rows. */
const WRAPPER_LENGTH = 1000

function* listsIn(value: Json, path: string[]): Generator<List> {
  if (Array.isArray(value)) yield { rows: value, path }
  else if (value instanceof JsonObject) {
    for (const [key, member] of value.members) yield* listsIn(member, [...path, key])
  }
}

/** APIs wrap their rows, as in `{"total": 3, "items": […]}`: the largest list outside any other is it. */
function mainList(root: Json): List | undefined {
  const lists = [...listsIn(root, [])]
  if (lists.length < 2 && !lists[0]?.path[1]) return lists[0]
  const sizes = lists.map((list) => stringify(list.rows).length)
  const size = sizes.reduce((a, b) => Math.max(a, b))
  const largest = lists[sizes.indexOf(size)]!
  // In a map of many records, such as a lock file, one record's list is not the document's.
  const rivals =
    largest.path.length > 1 ? stringify(root).length - WRAPPER_LENGTH : sizes.reduce((a, b) => a + b)
  return size * 20 >= rivals ? largest : undefined
}

export function readTable(text: string, { select, sort, maxRows }: RowQuery): Table {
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
  if (!list && maxRows !== undefined)
    warnings.push('--max-rows found no list: the whole document is one row.')
  return { root, isLines: document.isLines, rows, rowsPath: list?.path ?? null, warnings }
}
