// A scanner of our own, because redacting in place needs each token's position, and because the parsers
// that keep big numbers take seconds and a gigabyte over one large base64 string.

export const MAX_JSON_DEPTH = 500
export const MAX_JSON_VALUES = 3_000_000

/** `start` and `end` bound the token in the text. Strings arrive unescaped. */
export interface JsonVisitor {
  open?(bracket: '{' | '['): void
  close?(): void
  key?(name: string, start: number, end: number): void
  string?(value: string, start: number, end: number): void
  /** A number, `true`, `false` or `null`. */
  literal?(text: string, start: number, end: number): void
}

export class JsonFault extends Error {
  constructor(
    readonly kind: 'syntax' | 'depth' | 'values',
    readonly offset: number,
  ) {
    super(`JSON ${kind} fault at offset ${offset}`)
  }
}

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y
const PLAIN_CHARACTERS = /[^"\\\x00-\x1f]*/y

/**
 * Visits one JSON value, or several objects and arrays that each begin on a new line, and returns their
 * number. Throws a JsonFault at anything else.
 */
export function scanJson(text: string, visitor: JsonVisitor): number {
  let at = 0
  let values = 0

  function peek(): string | undefined {
    let next = text[at]
    while (next === ' ' || next === '\n' || next === '\r' || next === '\t') next = text[++at]
    return next
  }

  function skip(expected: string): boolean {
    if (peek() !== expected) return false
    at++
    return true
  }

  function fail(): never {
    throw new JsonFault('syntax', at)
  }

  function string(role: 'key' | 'string'): void {
    if (peek() !== '"') fail()
    const start = at++
    let escaped = false
    for (;;) {
      PLAIN_CHARACTERS.lastIndex = at
      if (PLAIN_CHARACTERS.test(text)) at = PLAIN_CHARACTERS.lastIndex
      if (text[at] !== '\\') break
      escaped = true
      at += 2
    }
    if (text[at] !== '"') fail()
    at++
    const value = escaped ? unescape(start) : text.slice(start + 1, at - 1)
    visitor[role]?.(value, start, at)
  }

  function unescape(start: number): string {
    try {
      return JSON.parse(text.slice(start, at)) as string
    } catch {
      return fail()
    }
  }

  function container(bracket: '{' | '[', depth: number): void {
    if (depth > MAX_JSON_DEPTH) throw new JsonFault('depth', at)
    const closing = bracket === '{' ? '}' : ']'
    at++
    visitor.open?.(bracket)
    if (!skip(closing)) {
      do {
        if (bracket === '{') {
          string('key')
          if (!skip(':')) fail()
        }
        value(depth)
      } while (skip(','))
      if (!skip(closing)) fail()
    }
    visitor.close?.()
  }

  function value(depth: number): void {
    if (++values > MAX_JSON_VALUES) throw new JsonFault('values', at)
    const first = peek()
    if (first === '{' || first === '[') return container(first, depth + 1)
    if (first === '"') return string('string')
    const start = (LITERAL.lastIndex = at)
    if (!LITERAL.test(text)) fail()
    at = LITERAL.lastIndex
    visitor.literal?.(text.slice(start, at), start, at)
  }

  const atRecord = (): boolean => peek() === '{' || peek() === '['
  const mayRepeat = atRecord()
  for (let count = 1; ; count++) {
    value(0)
    const end = at
    if (peek() === undefined) return count
    if (!mayRepeat || !atRecord() || !/[\r\n]/.test(text.slice(end, at))) fail()
  }
}

const LONGEST_UNFINISHED_LITERAL = 'fals'.length

/** Whether the start of an input reads as JSON so far. */
export function beginsAsJson(start: string): boolean {
  if (!/^\s*[[{"]/.test(start)) return false
  try {
    scanJson(start, {})
    return true
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error
    return error.kind === 'depth' || error.offset >= start.length - LONGEST_UNFINISHED_LITERAL
  }
}
