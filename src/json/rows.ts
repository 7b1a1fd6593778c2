/** Finds the main list of a JSON document. Its items are the rows that are sorted, cut and paged. */
import { List } from './list.js'
import { parseJson } from './parse.js'
import { selectFields } from './select.js'
import { sortOrder } from './sort.js'
import { type Json, type JsonDocument, JsonObject, lengthOf } from './value.js'

/** What decides which rows there are, and their order. */
interface RowQuery {
  select: readonly string[]
  sort: string | undefined
  maxRows: number | undefined
}

/** A document after selecting and sorting. */
export interface JsonTable extends JsonDocument {
  /** The main list, itself a node of `root`; in a document with no list, `[root]`. */
  rows: List<Json>
  /** The keys from `root` down to `rows`. Null in a document with no list. */
  rowsPath: string[] | null
  warnings: string[]
}

interface FoundList {
  rows: List<Json>
  /** The members from the root down to the list. */
  path: { key: string; index: number }[]
}

/** What may stand around even an empty list of rows. */
const WRAPPER_LENGTH = 1000
/** A list is the document's own if it is at least this share of what it competes with. */
const LEAST_SHARE = 1 / 20

function* listsIn(value: Json, path: FoundList['path'] = []): Generator<FoundList> {
  if (value instanceof List) yield { rows: value, path }
  if (!(value instanceof JsonObject)) return
  for (let index = 0; index < value.keys.length; index++) {
    yield* listsIn(value.values.at(index), [...path, { key: value.keys.at(index), index }])
  }
}

/** APIs wrap their rows, as in `{"total": 3, "items": […]}`: the largest list outside any other is it. */
function mainList(root: Json): FoundList | undefined {
  const [first, second] = listsIn(root)
  if (!first || (!second && first.path.length <= 1)) return first
  let largest = { list: first, length: 0 }
  let allLists = 0
  for (const list of listsIn(root)) {
    const length = lengthOf(list.rows)
    if (length > largest.length) largest = { list, length }
    allLists += length
  }
  // In a map of many records, such as a lock file, one record's list is not the document's.
  const rivals = largest.list.path.length > 1 ? lengthOf(root) - WRAPPER_LENGTH : allLists
  return largest.length >= rivals * LEAST_SHARE ? largest.list : undefined
}

function withListAt(value: Json, [step, ...below]: FoundList['path'], rows: List<Json>): Json {
  if (!step) return rows
  const { keys, values } = value as JsonObject
  const member = withListAt(values.at(step.index), below, rows)
  return new JsonObject(keys, new List(keys.length, (at) => (at === step.index ? member : values.at(at))))
}

export function readTable(text: string, { select, sort, maxRows }: RowQuery): JsonTable {
  const document = parseJson(text)
  const { root, wholeItems, warnings } = selectFields(text, document, select)
  const list = mainList(root)
  let rows = list?.rows ?? List.of([root])
  if (sort !== undefined) {
    rows = rows.pick(sortOrder(list ? (wholeItems.get(rows) ?? rows) : List.of([document.root]), sort))
  }
  if (!list && maxRows !== undefined) warnings.push('`maxRows` found no list: the whole document is one row.')
  return {
    root: list ? withListAt(root, list.path, rows) : root,
    isLines: document.isLines,
    rows,
    rowsPath: list?.path.map(({ key }) => key) ?? null,
    warnings,
  }
}
