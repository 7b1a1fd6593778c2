/** Start and end offsets in a text. */
export type Span = [start: number, end: number]

export const MASK = '***'

/** The text from `from` to `to`, with each of the ordered spans replaced. */
export function masked(text: string, spans: readonly Span[], from = 0, to = text.length): string {
  let result = ''
  let at = from
  for (const [start, end] of spans) {
    if (end <= from || start >= to) continue
    result += text.slice(at, Math.max(at, start)) + MASK
    at = Math.min(end, to)
  }
  return result + text.slice(at, to)
}

/** Sorts spans, and makes one of those that touch. */
export function mergeSpans(spans: Span[]): Span[] {
  const result: Span[] = []
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else if (end > start) result.push([start, end])
  }
  return result
}

/** A text's UTF-8 bytes, one character each. Redaction works on these, so that invalid UTF-8 survives it. */
export function toByteString(text: string): string {
  return /^[\0-\x7f]*$/.test(text) ? text : Buffer.from(text).toString('latin1')
}

export function fromByteString(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString()
}
