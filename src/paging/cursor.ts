import { InputError } from '../errors.js'
import type { LineRange } from '../report/report.js'
import { formatRanges, parseRanges } from './ranges.js'

/** What was asked, apart from the ranges. */
export interface PageQuery {
  grep?: string
  ignoreCase?: boolean
  context?: number
  raw?: boolean
  select?: readonly string[]
  sort?: string
  maxRows?: number
}

/** Everything that is still to be read. */
export interface PageCursor {
  id: string
  unit: 'line' | 'row'
  ranges: readonly LineRange[]
  /** How many characters of the first line or row were already given. */
  offset: number
  query: PageQuery
}

const isString = (value: unknown): boolean => typeof value === 'string'
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0
const isTrue = (value: unknown): boolean => value === true

// Cursors are kept by users, so these letters and the layout below are fixed for version 1.
const FIELDS: [name: keyof PageQuery, letter: string, valid: (value: unknown) => boolean][] = [
  ['grep', 'g', isString],
  ['ignoreCase', 'i', isTrue],
  ['context', 'c', isCount],
  ['raw', 'r', isTrue],
  ['select', 's', (value) => Array.isArray(value) && value.every(isString)],
  ['sort', 'o', isString],
  ['maxRows', 'n', isCount],
]
// Version, id, unit and ranges, offset, the query if there is one, and the check letter.
const LAYOUT = /^v1\.([0-9a-f]{12})\.([LR])([\d_-]+)\.(\d{1,15})(?:\.([\w-]+))?\.([a-z])$/

/** A last letter that depends on the rest, so that a cursor copied in part is refused, not misread. */
function checkLetter(body: string): string {
  let sum = 0
  for (const character of body) sum = (sum * 7 + character.charCodeAt(0)) % 23
  return String.fromCharCode(97 + sum)
}

/** Short, because it counts towards the page's budget, and one word in any shell. */
export function encodeCursor({ id, unit, ranges, offset, query }: PageCursor): string {
  const given = FIELDS.filter(([name, , valid]) => valid(query[name]) && JSON.stringify(query[name]) !== '[]')
  const packed = JSON.stringify(Object.fromEntries(given.map(([name, letter]) => [letter, query[name]])))
  const parts = ['v1', id, (unit === 'line' ? 'L' : 'R') + formatRanges(ranges).replaceAll(',', '_'), offset]
  if (given.length > 0) parts.push(Buffer.from(packed).toString('base64url'))
  const body = parts.join('.')
  return `${body}.${checkLetter(body)}`
}

function unpackQuery(packed: string | undefined): PageQuery {
  if (packed === undefined) return {}
  const values = JSON.parse(Buffer.from(packed, 'base64url').toString()) as Record<string, unknown>
  const given = FIELDS.filter(([, letter, valid]) => valid(values[letter]))
  return Object.fromEntries(given.map(([name, letter]) => [name, values[letter]]))
}

export function decodeCursor(text: string): PageCursor {
  if (/^v(?!1\.)\d+\./.test(text)) {
    throw new InputError(
      `\`cursor\` ${text} comes from a newer logwich. Upgrade, or start without \`cursor\`.`,
    )
  }
  const damaged = new InputError(`\`cursor\` ${text} is not a cursor. Copy it whole from the end of a page.`)
  const [, id = '', unit, ranges = '', offset, packed, check] = LAYOUT.exec(text) ?? []
  if (check !== checkLetter(text.slice(0, -2))) throw damaged
  try {
    return {
      id,
      unit: unit === 'L' ? 'line' : 'row',
      ranges: parseRanges(ranges.replaceAll('_', ','), 'cursor'),
      offset: Number(offset),
      query: unpackQuery(packed),
    }
  } catch {
    throw damaged
  }
}
