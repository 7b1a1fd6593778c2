/** Checks the numbers that users give, and writes those that they read. */
import { InputError } from './errors.js'

/** Throws an InputError that begins with `name`, unless the value is left out or is a whole number in range. */
export function checkWholeNumber(name: string, value: unknown, least = 0, most = Infinity): void {
  if (value === undefined) return
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least && value <= most) return
  const range = most < Infinity ? ` from ${least} to ${most}` : least > 0 ? ` of at least ${least}` : ''
  const kind = least === 0 && !range ? 'a whole number, 0 or more' : `a whole number${range}`
  const given = typeof value === 'number' ? value : JSON.stringify(value)
  throw new InputError(`${name} must be ${kind}, not ${given}.`)
}

/** As `checkWholeNumber`, for a size or a time, which may have a fraction. */
export function checkAmount(name: string, value: unknown): void {
  if (value === undefined || (typeof value === 'number' && value >= 0)) return
  const given = typeof value === 'number' ? value : JSON.stringify(value)
  throw new InputError(`${name} must be a number, 0 or more, not ${given}.`)
}

/** As `checkWholeNumber`, for a flag or an input. */
export function parseWholeNumber(name: string, text: string, least = 0, most = Infinity): number {
  const value = /^-?\d{1,15}$/.test(text) ? Number(text) : text
  checkWholeNumber(name, value, least, most)
  return value as number
}

/** `toLocaleString` would load ICU data, which costs a tenth of a short run. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')
}

export function plural(value: number, noun: string): string {
  return `${withCommas(value)} ${noun}${value === 1 ? '' : 's'}`
}

/** The index of the first item that has reached some point, or their count if none has. The items are in order. */
export function indexReaching<Item>(items: readonly Item[], hasReached: (item: Item) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (hasReached(items[middle]!)) high = middle
    else low = middle + 1
  }
  return low
}
