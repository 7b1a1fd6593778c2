/**
 * Shells and languages quote a value in too many ways to list, and they nest: `it's` may be printed as
 * `it\'s`, `'it'\''s'` or `"'it'\"'\"'s'"`. So a value and a line are compared without their quoting.
 */
import { type Span, toByteString } from './spans.js'

const ESCAPES = [
  /(?<octal>[0-3][0-7]{2})/,
  /x(?<hex>[\da-fA-F]{2})/,
  /u(?<highSurrogate>[dD][89abAB][\da-fA-F]{2})\\{1,16}u(?<lowSurrogate>[\da-fA-F]{4})/,
  /u(?<unit>[\da-fA-F]{4})/,
  // zsh writes a byte above 127 as a key pressed with Meta, and perhaps with Control.
  /M-(?:\\C-\\?(?<metaControl>.)|\\(?<metaSpace>[tn])|\\?(?<meta>.))/,
  /[tnr]/,
]
const QUOTING_CHARACTER = /[\\'"`$\t\r\n]/
const QUOTING = new RegExp(
  String.raw`\\{1,16}(?:${ESCAPES.map(({ source }) => source).join('|')})|${QUOTING_CHARACTER.source}`,
  'g',
)
const MAX_EDGE_LENGTH = 16

/** A string of bytes with its escapes decoded and its quoting dropped. */
export class Unquoted {
  readonly text: string
  /** For each character of `text`, where it starts and ends in the original. */
  private readonly starts: number[] = []
  private readonly ends: number[] = []

  constructor(private readonly original: string) {
    let copied = 0
    const copyUpTo = (end: number): void => {
      for (; copied < end; copied++) this.map(copied, copied + 1)
    }
    let text = ''
    for (const { 0: quoting, index, groups } of original.matchAll(QUOTING)) {
      const bytes = decodeEscape(groups!)
      const kept = QUOTING_CHARACTER.test(bytes) ? '' : bytes
      text += original.slice(copied, index) + kept
      copyUpTo(index)
      copied += quoting.length
      for (let count = 0; count < kept.length; count++) this.map(index, copied)
    }
    this.text = text + original.slice(copied)
    copyUpTo(original.length)
  }

  /** Where a span of `text` came from. If `value` begins or ends with quoting, that on the same side is included. */
  originalSpan([start, end]: Span, value: string): Span {
    let from = this.starts[start]!
    let to = this.ends[end - 1]!
    if (QUOTING_CHARACTER.test(value.slice(0, 1)))
      from = Math.max(this.ends[start - 1] ?? 0, from - MAX_EDGE_LENGTH)
    if (QUOTING_CHARACTER.test(value.slice(-1))) {
      to = Math.min(this.starts[end] ?? this.original.length, to + MAX_EDGE_LENGTH)
    }
    return [from, to]
  }

  private map(start: number, end: number): void {
    this.starts.push(start)
    this.ends.push(end)
  }
}

function decodeEscape(groups: Record<string, string | undefined>): string {
  const { octal, hex, unit, highSurrogate, lowSurrogate, meta, metaControl, metaSpace } = groups
  const fromHex = (digits: string): string => String.fromCharCode(parseInt(digits, 16))
  if (octal) return String.fromCharCode(parseInt(octal, 8))
  if (hex) return fromHex(hex)
  if (unit) return toByteString(fromHex(unit))
  if (highSurrogate && lowSurrogate) return toByteString(fromHex(highSurrogate) + fromHex(lowSurrogate))
  if (meta) return String.fromCharCode(meta.charCodeAt(0) | 128)
  if (metaControl) return String.fromCharCode(metaControl.charCodeAt(0) ^ 192)
  if (metaSpace) return metaSpace === 't' ? '\x89' : '\x8a'
  return ''
}
