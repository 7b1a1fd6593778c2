const TELLING = /\b(?:error|fail|fatal|panic|assert|expected)|Error\b|Exception\b|ERROR|FAIL|FATAL/

/** Where the first word of failure stands in a text, or -1. */
export function tellingIndex(text: string): number {
  return text.search(TELLING)
}

/** Cuts a line to its start, its end, and the first word of failure if that lies between them. */
export function clipLine(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const room = Math.max(0, maxLength - 2)
  const edge = Math.floor(room / 5)
  const end = wholeCharacters(text.slice(text.length - edge))
  const telling = tellingIndex(text)
  if (telling < room / 2) return `${wholeCharacters(text.slice(0, room - edge))}…${end}`
  const start = wholeCharacters(text.slice(0, edge))
  const from = Math.max(edge, telling - Math.floor(edge / 2))
  if (text.length - from <= room - edge) return `${start}…${wholeCharacters(text.slice(edge - room))}`
  return `${start}…${wholeCharacters(text.slice(from, from + room - 2 * edge))}…${end}`
}

/** Drops half a surrogate pair from either end of a slice. */
export function wholeCharacters(slice: string): string {
  return slice.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
}
