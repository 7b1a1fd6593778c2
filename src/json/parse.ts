import { scanJson } from './scan.js'
import { type Json, type JsonDocument, JsonNumber, JsonObject } from './value.js'

const KEYWORDS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
])

export function parseJson(text: string): JsonDocument {
  const records: Json[] = []
  const parents: (JsonObject | Json[])[] = []
  let key = ''

  function add(value: Json): void {
    const parent = parents.at(-1) ?? records
    if (parent instanceof JsonObject) parent.members.push([key, value])
    else parent.push(value)
  }

  const count = scanJson(text, {
    open(bracket) {
      const container = bracket === '{' ? new JsonObject([]) : []
      add(container)
      parents.push(container)
    },
    close: () => void parents.pop(),
    key: (name) => void (key = name),
    string: add,
    literal: (word) => add(KEYWORDS.has(word) ? KEYWORDS.get(word)! : new JsonNumber(word)),
  })
  return count > 1 ? { root: records, isLines: true } : { root: records[0]!, isLines: false }
}
