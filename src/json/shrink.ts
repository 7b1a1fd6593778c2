import { withCommas } from '../digest/fold.js'
import { describeBinary } from '../log/binary.js'
import { wholeCharacters } from '../log/clip.js'
import { decodeBlob } from './base64.js'
import type { Table } from './rows.js'
import { standouts } from './standouts.js'
import { isContainer, type Json, JsonNumber, JsonObject, stringify } from './value.js'

/** Which items of an array stay. */
export interface Cut {
  /** An array of up to this many stays whole. */
  wholeUpTo: number
  head: number
  tail: number
  standouts: number
}

export interface Limits {
  rows: Cut
  /** Every array but the rows. */
  arrays: Cut
  stringLength: number
  keys: number
  depth: number
}

export interface Shrunk {
  value: Json
  /** Indexes into the table's rows, rising. */
  shownRows: number[]
  truncated: boolean
}

const TELLING_KEY = /^(?:level|severity|status|errors?|message|msg)$/i

function omission(count: number, noun: string, note = ''): string {
  return `[… ${withCommas(count)} ${noun}${count === 1 ? '' : 's'} omitted${note} …]`
}

/** No longer than it would be with a marker in it. */
function isTiny(items: Json[]): boolean {
  return items.length <= 3 && !items.some(isContainer) && stringify(items).length <= 24
}

/** Keeps both ends: an error's cause is as often last as first. */
function cutString(text: string, length: number): string {
  const start = wholeCharacters(text.slice(0, Math.ceil(length * 0.7)))
  const end = wholeCharacters(text.slice(-Math.floor(length * 0.3)))
  const cut = start + omission(text.length - start.length - end.length, 'character') + end
  return cut.length < text.length ? cut : text
}

/** Shrinks one table, under as many different limits as it takes to meet a budget. */
export class Shrinker {
  private readonly standouts = new Map<Json[], number[]>()
  private readonly blobs = new Map<string, string>()
  private shownRows: number[] = []
  private truncated = false

  /** `rowsNote` is added to the markers between rows; null leaves those markers out. */
  constructor(
    private readonly table: Table,
    private readonly rowsNote: string | null,
  ) {}

  async shrink(limits: Limits): Promise<Shrunk> {
    this.shownRows = this.table.rowsPath === null && limits.depth > 0 ? [0] : []
    this.truncated = false
    const value = await this.value(this.table.root, limits, 0)
    return { value, shownRows: this.shownRows, truncated: this.truncated }
  }

  private async value(value: Json, limits: Limits, depth: number): Promise<Json> {
    if (Array.isArray(value)) return this.array(value, limits, depth)
    if (value instanceof JsonObject) return this.object(value, limits, depth)
    const text = value instanceof JsonNumber ? value.text : value
    if (typeof text !== 'string') return value
    const short = (await this.describeBlob(text)) ?? this.string(text, limits)
    this.truncated ||= short !== text
    return short === text ? value : short
  }

  private string(text: string, { stringLength }: Limits): string {
    const short = text.length > stringLength ? cutString(text, stringLength) : text
    this.truncated ||= short !== text
    return short
  }

  private async describeBlob(text: string): Promise<string | undefined> {
    if (!this.blobs.has(text)) {
      const bytes = decodeBlob(text)
      if (!bytes) return undefined
      this.blobs.set(text, `[base64: ${await describeBinary(bytes)}]`)
    }
    return this.blobs.get(text)
  }

  private async object({ members }: JsonObject, limits: Limits, depth: number): Promise<Json> {
    const count = depth < limits.depth ? limits.keys : 0
    const kept: JsonObject['members'] = []
    for (const [key, member] of this.chooseMembers(members, count, depth)) {
      kept.push([this.string(key, limits), await this.value(member, limits, depth + 1)])
    }
    if (kept.length < members.length) {
      kept.push(['…', omission(members.length - kept.length, 'key')])
      this.truncated = true
    }
    return new JsonObject(kept)
  }

  private chooseMembers(members: JsonObject['members'], count: number, depth: number): JsonObject['members'] {
    if (members.length <= count) return members
    const towardsRows = members.filter(([key]) => key === this.table.rowsPath?.[depth])
    const telling = members.filter(([key]) => TELLING_KEY.test(key))
    const chosen = new Set(
      [...new Set([...towardsRows, ...telling, ...members.slice(0, count)])].slice(0, count),
    )
    return members.filter((member) => chosen.has(member))
  }

  private async array(items: Json[], limits: Limits, depth: number): Promise<Json> {
    const isRows = items === this.table.rows
    if (!isRows && isTiny(items)) return items
    // At the depth limit an item would be nothing but a marker.
    const hollow = depth >= limits.depth || (depth + 1 === limits.depth && items.some(isContainer))
    const shown = hollow ? [] : this.chooseItems(items, isRows ? limits.rows : limits.arrays)
    if (isRows) this.shownRows = shown
    this.truncated ||= shown.length < items.length

    const note = isRows ? this.rowsNote : ''
    const kept: Json[] = []
    let next = 0
    for (const index of [...shown, items.length]) {
      if (index > next && note !== null) kept.push(omission(index - next, 'item', note))
      if (index < items.length) kept.push(await this.value(items[index]!, limits, depth + 1))
      next = index + 1
    }
    return kept
  }

  private chooseItems(items: Json[], cut: Cut): number[] {
    if (items.length <= Math.max(cut.wholeUpTo, cut.head + cut.tail)) return [...items.keys()]
    const tailStart = items.length - cut.tail
    if (cut.standouts > 0 && !this.standouts.has(items)) this.standouts.set(items, standouts(items))
    const middle = (this.standouts.get(items) ?? [])
      .filter((index) => index >= cut.head && index < tailStart)
      .slice(0, cut.standouts)
    return [
      ...Array(cut.head).keys(),
      ...middle.sort((a, b) => a - b),
      ...Array.from({ length: cut.tail }, (_, offset) => tailStart + offset),
    ]
  }
}
