/** Cuts a line to its start, its end, and the first word of failure if that lies between them. */
import { errorWordIndex } from '../lines/vocabulary/errors.js'
export function clipLine(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const room = Math.max(0, maxLength - 2)
  const edge = Math.floor(room / 5)
  const end = wholeCharacters(text.slice(text.length - edge))
  const errorAt = errorWordIndex(text)
  if (errorAt < room / 2) return `${wholeCharacters(text.slice(0, room - edge))}…${end}`
  const start = wholeCharacters(text.slice(0, edge))
  const from = Math.max(edge, errorAt - Math.floor(edge / 2))
  if (text.length - from <= room - edge) return `${start}…${wholeCharacters(text.slice(edge - room))}`
  return `${start}…${wholeCharacters(text.slice(from, from + room - 2 * edge))}…${end}`
}

/** Drops half a surrogate pair from either end of a slice. */
export function wholeCharacters(slice: string): string {
  return slice.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
}

/** Cuts the end off a text that is longer than `length`. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

/** How many characters two texts begin with alike. */
export function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
