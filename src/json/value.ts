/** A number as it was written, so that `12345678901234567890` and `1.10` come out the same. */
export class JsonNumber {
  constructor(readonly text: string) {}
}

/** Members in their written order. Any key is allowed, also twice. */
export class JsonObject {
  constructor(readonly members: [key: string, value: Json][]) {}

  get(key: string): Json | undefined {
    return this.members.findLast((member) => member[0] === key)?.[1]
  }
}

export type Json = null | boolean | string | JsonNumber | JsonObject | Json[]

/** The records of JSON Lines are held as one array. */
export interface JsonDocument {
  root: Json
  isLines: boolean
}

export function isContainer(value: Json | undefined): value is JsonObject | Json[] {
  return value instanceof JsonObject || Array.isArray(value)
}

/** Escaping the bracket keeps a CI runner from finding a `##[command]`, and changes no value. */
function quote(text: string): string {
  return JSON.stringify(text).replaceAll('##[', '##\\u005b')
}

export function stringify(value: Json): string {
  if (value instanceof JsonNumber) return value.text
  if (Array.isArray(value)) return `[${value.map(stringify).join(',')}]`
  if (!(value instanceof JsonObject)) return typeof value === 'string' ? quote(value) : String(value)
  return `{${value.members.map(([key, member]) => `${quote(key)}:${stringify(member)}`).join(',')}}`
}

/** A member by its name, or else by a dotted path such as `metadata.name`. */
export function fieldOf(value: Json | undefined, path: string): Json | undefined {
  if (!(value instanceof JsonObject)) return undefined
  const member = value.get(path)
  const dot = path.indexOf('.')
  if (member !== undefined || dot < 0) return member
  return fieldOf(value.get(path.slice(0, dot)), path.slice(dot + 1))
}

export type Fields = Record<string, Json | number | undefined>

/** An object of our own making. Undefined fields are left out. */
export function objectOf(fields: Fields): JsonObject {
  return new JsonObject(
    Object.entries(fields).flatMap(([key, value]): JsonObject['members'] =>
      value === undefined ? [] : [[key, typeof value === 'number' ? new JsonNumber(String(value)) : value]],
    ),
  )
}
