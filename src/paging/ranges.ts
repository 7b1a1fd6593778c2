import { InputError } from '../errors.js'
import type { LineRange } from '../report/report.js'

export const EVERYTHING: readonly LineRange[] = [{ from: 1, to: Infinity }]

/** Reads `21-1422`, `7`, `300-` or several of them with commas between. Sorts them and joins overlaps. */
export function parseRanges(text: string, option: string): LineRange[] {
  const ranges = text.split(',').map((part) => {
    const [, first, dash, last] = /^\(?(\d{1,15})(?:([-–:])(\d{0,15}))?\)?$/.exec(part.trim()) ?? []
    const from = Number(first)
    const to = dash === undefined ? from : last ? Number(last) : Infinity
    if (from >= 1 && to >= from) return { from, to }
    throw new InputError(
      `\`${option}\` ${text}: expected a range counted from 1, such as 21-1422, 7 or 300-.`,
    )
  })
  const joined: LineRange[] = []
  for (const range of ranges.sort((a, b) => a.from - b.from)) {
    const previous = joined.at(-1)
    if (previous && range.from <= previous.to + 1) previous.to = Math.max(previous.to, range.to)
    else joined.push(range)
  }
  return joined
}

export function formatRanges(ranges: readonly LineRange[]): string {
  return ranges.map(({ from, to }) => (from === to ? from : `${from}-${to === Infinity ? '' : to}`)).join()
}

export function rangesFrom(ranges: readonly LineRange[], first: number): LineRange[] {
  return ranges.filter(({ to }) => to >= first).map(({ from, to }) => ({ from: Math.max(from, first), to }))
}

/** What lies between rising indexes counted from 0, as ranges counted from 1. */
export function gapsBetween(indexes: readonly number[], total: number): LineRange[] {
  return [...indexes, total]
    .map((index, position) => ({ from: (indexes[position - 1] ?? -1) + 2, to: index }))
    .filter(({ from, to }) => from <= to)
}
