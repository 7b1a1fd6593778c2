import { defuseJson } from '../report/defuse.js'
import { List } from './list.js'

/** JSON that is written out as it stands. */
export class JsonText {
  constructor(readonly text: string) {}
}

/** A number as it was written, so that `12345678901234567890` and `1.10` come out the same. */
export class JsonNumber extends JsonText {}

/** Members in their written order. Any key is allowed, also twice. */
export class JsonObject {
  constructor(
    readonly keys: List<string>,
    readonly values: List<Json>,
  ) {}

  get(key: string): Json | undefined {
    const index = this.keys.indexesWhere((candidate) => candidate === key).at(-1)
    return index === undefined ? undefined : this.values.at(index)
  }
}

export type Json = null | boolean | string | JsonText | JsonObject | List<Json>

/** The records of JSON Lines are held as one array. */
export interface JsonDocument {
  root: Json
  isLines: boolean
}

export function isContainer(value: Json | undefined): value is JsonObject | List<Json> {
  return value instanceof JsonObject || value instanceof List
}

export function stringify(value: Json): string {
  if (value instanceof JsonText) return value.text
  if (value instanceof List) return `[${[...value.map(stringify)].join()}]`
  if (!(value instanceof JsonObject)) return defuseJson(JSON.stringify(value))
  const members = value.keys.map((key, index) => `${stringify(key)}:${stringify(value.values.at(index))}`)
  return `{${[...members].join()}}`
}

/** The length of `stringify(value)`, without building it. */
export function lengthOf(value: Json): number {
  if (!isContainer(value)) return stringify(value).length
  let length = 1
  for (const parts of value instanceof List ? [value] : [value.keys, value.values]) {
    for (const part of parts) length += lengthOf(part) + 1
  }
  return Math.max(2, length)
}

/** A member by its name, or else by a dotted path such as `metadata.name`. */
export function fieldOf(value: Json | undefined, path: string): Json | undefined {
  if (!(value instanceof JsonObject)) return undefined
  const member = value.get(path)
  const dot = path.indexOf('.')
  if (member !== undefined || dot < 0) return member
  return fieldOf(value.get(path.slice(0, dot)), path.slice(dot + 1))
}

export type JsonFields = Record<string, Json | number | undefined>

/** An object of our own making. Undefined fields are left out. */
export function objectOf(fields: JsonFields): JsonObject {
  const keys = List.of(Object.keys(fields).filter((key) => fields[key] !== undefined))
  const values = keys.map((key) => fields[key] as Json | number)
  return new JsonObject(
    keys,
    values.map((value) => (typeof value === 'number' ? new JsonNumber(String(value)) : value)),
  )
}
