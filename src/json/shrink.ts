import { describeBinary } from '../log/binary.js'
import { wholeCharacters } from '../log/clip.js'
import { plural } from '../numbers.js'
import { decodeBlob } from './base64.js'
import { List } from './list.js'
import type { JsonTable } from './rows.js'
import { standouts } from './standouts.js'
import { isContainer, type Json, JsonObject, JsonText, lengthOf, stringify } from './value.js'

/** Which items of an array stay. */
export interface ArrayCut {
  /** An array of up to this many stays whole. */
  wholeUpTo: number
  head: number
  tail: number
  standouts: number
}

export interface ShrinkLimits {
  rows: ArrayCut
  /** Every array but the rows. */
  arrays: ArrayCut
  stringLength: number
  keys: number
  depth: number
}

export interface Shrunk {
  /** The document as JSON; of JSON Lines, each record. */
  records: string[]
  /** Indexes into the table's rows, rising. */
  shownRows: number[]
  truncated: boolean
}

/** Where a value is: the index of each member or item on the way down to it. */
type Path = readonly number[]

const IMPORTANT_KEY = /^(?:level|severity|status|errors?|message|msg)$/i

function omission(count: number, noun: string, note = ''): string {
  return `[… ${plural(count, noun)} omitted${note} …]`
}

/** No longer than it would be with a marker in it. */
function isTiny(items: List<Json>): boolean {
  return items.length <= 3 && !items.some(isContainer) && lengthOf(items) <= 24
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
  /** By the array's path. */
  private readonly standouts = new Map<string, number[]>()
  private readonly blobs = new Map<string, string>()
  private shownRows: number[] = []
  private truncated = false

  /** `rowsNote` is added to the markers between rows; null leaves those markers out. */
  constructor(
    private readonly table: JsonTable,
    private readonly rowsNote: string | null,
  ) {}

  async shrink(limits: ShrinkLimits): Promise<Shrunk> {
    this.shownRows = this.table.rowsPath === null && limits.depth > 0 ? [0] : []
    this.truncated = false
    const { root, rows, isLines } = this.table
    const records = isLines ? await this.items(rows, limits, []) : [await this.value(root, limits, [])]
    return { records, shownRows: this.shownRows, truncated: this.truncated }
  }

  private async value(value: Json, limits: ShrinkLimits, path: Path): Promise<string> {
    if (value instanceof List) return `[${(await this.items(value, limits, path)).join()}]`
    if (value instanceof JsonObject) return `{${(await this.members(value, limits, path)).join()}}`
    const text = value instanceof JsonText ? value.text : value
    if (typeof text !== 'string') return stringify(value)
    const short = (await this.describeBlob(text)) ?? this.string(text, limits)
    this.truncated ||= short !== text
    return stringify(short === text ? value : short)
  }

  private string(text: string, { stringLength }: ShrinkLimits): string {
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

  private async members({ keys, values }: JsonObject, limits: ShrinkLimits, path: Path): Promise<string[]> {
    const kept: string[] = []
    for (const index of this.chooseKeys(keys, path.length < limits.depth ? limits.keys : 0, path.length)) {
      const key = stringify(this.string(keys.at(index), limits))
      kept.push(`${key}:${await this.value(values.at(index), limits, [...path, index])}`)
    }
    if (kept.length < keys.length) {
      kept.push(`"…":"${omission(keys.length - kept.length, 'key')}"`)
      this.truncated = true
    }
    return kept
  }

  private chooseKeys(keys: List<string>, count: number, depth: number): number[] {
    const first = [...Array(Math.min(count, keys.length)).keys()]
    if (keys.length <= count) return first
    const towardsRows = keys.indexesWhere((key) => key === this.table.rowsPath?.[depth])
    const important = keys.indexesWhere((key) => IMPORTANT_KEY.test(key))
    return [...new Set([...towardsRows, ...important, ...first])].slice(0, count).sort((a, b) => a - b)
  }

  private async items(items: List<Json>, limits: ShrinkLimits, path: Path): Promise<string[]> {
    const isRows = items === this.table.rows
    if (!isRows && isTiny(items)) return [...items.map(stringify)]
    // At the depth limit an item would be nothing but a marker.
    const depth = path.length
    const isTooDeep = depth >= limits.depth || (depth + 1 === limits.depth && items.some(isContainer))
    const shown = isTooDeep ? [] : this.chooseItems(items, isRows ? limits.rows : limits.arrays, path.join())
    if (isRows) this.shownRows = shown
    this.truncated ||= shown.length < items.length

    const note = isRows ? this.rowsNote : ''
    const kept: string[] = []
    let next = 0
    for (const index of [...shown, items.length]) {
      if (index > next && note !== null) kept.push(stringify(omission(index - next, 'item', note)))
      if (index < items.length) kept.push(await this.value(items.at(index), limits, [...path, index]))
      next = index + 1
    }
    return kept
  }

  private chooseItems(items: List<Json>, cut: ArrayCut, path: string): number[] {
    if (items.length <= Math.max(cut.wholeUpTo, cut.head + cut.tail)) return [...Array(items.length).keys()]
    const tailStart = items.length - cut.tail
    if (cut.standouts > 0 && !this.standouts.has(path)) this.standouts.set(path, standouts(items))
    const middle = (this.standouts.get(path) ?? [])
      .filter((index) => index >= cut.head && index < tailStart)
      .slice(0, cut.standouts)
    return [
      ...Array(cut.head).keys(),
      ...middle.sort((a, b) => a - b),
      ...Array.from({ length: cut.tail }, (_, offset) => tailStart + offset),
    ]
  }
}
