/**
 * Parses JSON into an index of four bytes for each key and value, and reads values from the text on demand.
 * As objects, a document would take ten to twenty times its size.
 *
 * A node is a number. A string or a literal is its offset in the text. A container is `~position`, where
 * `index[position]` is its number of children, negated by `~` for an object, and the children follow.
 * An object's children are its keys and values in turn.
 */
import { List } from './list.js'
import { scanJson } from './scan.js'
import { type Json, type JsonDocument, JsonNumber, JsonObject } from './value.js'

const KEYWORDS: Record<string, Json> = { t: true, f: false, n: null }
const NUMBER = /[\d.eE+-]+/y

function stringAt(text: string, start: number): string {
  const plain = text.slice(start + 1, text.indexOf('"', start + 1))
  if (!plain.includes('\\')) return plain
  let end = start + 1
  while (text[end] !== '"') end += text[end] === '\\' ? 2 : 1
  return JSON.parse(text.slice(start, end + 1)) as string
}

function scalarAt(text: string, start: number): Json {
  if (text[start] === '"') return stringAt(text, start)
  NUMBER.lastIndex = start
  return NUMBER.test(text) ? new JsonNumber(text.slice(start, NUMBER.lastIndex)) : KEYWORDS[text[start]!]!
}

export function parseJson(text: string): JsonDocument {
  // Both have room for the densest text. Pages that are never written take no memory.
  const index = new Int32Array(text.length + 2)
  const pending = new Int32Array(text.length)
  let [indexLength, pendingLength] = [0, 0]
  const open: { firstChild: number; isObject: boolean }[] = []

  /** Moves a container's children from `pending` into the index, and returns its node. */
  function close(firstChild: number, isObject: boolean): number {
    const position = indexLength
    const count = pendingLength - firstChild
    index[indexLength++] = isObject ? ~count : count
    for (let child = firstChild; child < pendingLength; child++) index[indexLength++] = pending[child]!
    pendingLength = firstChild
    return ~position
  }

  function valueOf(node: number): Json {
    if (node >= 0) return scalarAt(text, node)
    const count = index[~node]!
    const child = (offset: number): Json => valueOf(index[~node + 1 + offset]!)
    if (count >= 0) return new List(count, child)
    return new JsonObject(
      new List(~count / 2, (member) => child(2 * member) as string),
      new List(~count / 2, (member) => child(2 * member + 1)),
    )
  }

  const addScalar = (_: string, start: number): void => void (pending[pendingLength++] = start)
  const records = scanJson(text, {
    open: (bracket) => void open.push({ firstChild: pendingLength, isObject: bracket === '{' }),
    close() {
      const { firstChild, isObject } = open.pop()!
      const node = close(firstChild, isObject)
      pending[pendingLength++] = node
    },
    key: addScalar,
    string: addScalar,
    literal: addScalar,
  })
  const isLines = records > 1
  return { root: valueOf(isLines ? close(0, false) : pending[0]!), isLines }
}
