import { gapMarker, type PrintedRow } from './excerpt.js'
import { lineCost } from './tokens.js'

export interface Offer extends PrintedRow {
  worth: number
  required?: boolean
}

/**
 * The worth that a token must bring. It rises with the digest's length, from `least` to `full` at the whole
 * budget, so the digest stops once what is left is worth little.
 */
const PRICE = { least: 0.01, full: 0.3, power: 4.5, most: 10_000 }
/** 2,000 tokens. Under a smaller budget, the price rises no faster than under this one. */
const AMPLE_BUDGET = 2000 * 100
/** What a gap costs the reader beyond its marker: 20 tokens, but at most this share of the budget. */
const GAP_PENALTY = { most: 20 * 100, share: 0.02 }
const SEARCH_STEPS = 12
/** Trimming is slow, so it is not tried on a choice that is over this many times the budget. */
const MAX_TRIMMED_BUDGETS = 4

/**
 * Picks the offers that are worth most within a budget, markers for the gaps included. At a given price
 * for a token the best choice is a shortest path through shown and hidden; the price is found by bisection.
 * A gap costs more than its marker, so the choice comes in whole blocks. Required offers must fit.
 * `spent` is what stands above the excerpt, such as FAIL lines. It raises the price, but takes none of `budget`.
 */
export function choose(offers: readonly Offer[], lineCount: number, budget: number, spent: number): Offer[] {
  const gapCost = markerCost(lineCount) + Math.min(GAP_PENALTY.most, budget * GAP_PENALTY.share)
  let best = offers.filter((offer) => offer.required)
  const leastRoom = costOf(best, lineCount)
  const roomAt = (price: number): number => {
    const length = Math.max(budget, AMPLE_BUDGET) * (price / PRICE.full) ** (1 / PRICE.power)
    return Math.min(budget, Math.max(leastRoom, length - spent))
  }
  let [cheap, dear] = [PRICE.least, PRICE.most]
  // An offer refused at one price is refused at any higher one, so each round searches fewer offers.
  let remaining = bestAt(cheap, offers, lineCount, gapCost)
  if (costOf(remaining, lineCount) <= roomAt(cheap)) return remaining
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const price = Math.sqrt(cheap * dear)
    const chosen = bestAt(price, remaining, lineCount, gapCost)
    if (costOf(chosen, lineCount) <= roomAt(price)) [best, dear] = [chosen, price]
    else [remaining, cheap] = [chosen, price]
  }
  if (costOf(remaining, lineCount) > budget * MAX_TRIMMED_BUDGETS) return best
  return trimmed(remaining, lineCount, roomAt(dear)) ?? best
}

/** What the given offers cost on their own, with the markers between them. */
export function costOf(offers: readonly PrintedRow[], lineCount: number): number {
  const marker = markerCost(lineCount)
  let [cost, next] = [0, 1]
  for (const offer of offers) {
    cost += offer.cost + (offer.from === next ? 0 : marker)
    next = offer.to + 1
  }
  return cost + (next > lineCount ? 0 : marker)
}

/** The most that a gap's marker can cost in a log of this length. */
function markerCost(lineCount: number): number {
  return lineCost(gapMarker({ from: lineCount + 1, to: 2 * lineCount + 1 }))
}

/** The offers whose worth exceeds their cost by most, with `gapCost` for each gap between them. */
function bestAt(price: number, offers: readonly Offer[], lineCount: number, gapCost: number): Offer[] {
  const perCost = price / 100
  const gap = perCost * gapCost
  // For each offer and the log's end: whether the best way to show it, and to hide it, shows the offer before.
  const shownAfterShown = new Uint8Array(offers.length + 1)
  const hiddenAfterShown = new Uint8Array(offers.length + 1)
  let [shown, hidden, nextLine] = [0, -Infinity, 1]
  for (let index = 0; index <= offers.length; index++) {
    const offer = offers[index]
    const continued = (offer?.from ?? lineCount + 1) === nextLine ? shown : shown - gap
    const resumed = hidden - gap
    shownAfterShown[index] = continued >= resumed ? 1 : 0
    hiddenAfterShown[index] = shown >= hidden ? 1 : 0
    if (offer === undefined) break
    hidden = offer.required ? -Infinity : Math.max(shown, hidden)
    shown = Math.max(continued, resumed) + offer.worth - perCost * offer.cost
    nextLine = offer.to + 1
  }
  const chosen = new Uint8Array(offers.length)
  for (let index = offers.length, state = 1; index > 0; index--) {
    chosen[index - 1] = state = (state ? shownAfterShown : hiddenAfterShown)[index]!
  }
  return offers.filter((_, index) => chosen[index])
}

/** `bestAt` takes or refuses whole blocks. This drops a block's least useful end rows until the rest fits. */
function trimmed(chosen: Offer[], lineCount: number, room: number): Offer[] | undefined {
  while (costOf(chosen, lineCount) > room) {
    const isEnd = ({ from, to }: Offer, index: number): boolean =>
      chosen[index - 1]?.to !== from - 1 || chosen[index + 1]?.from !== to + 1
    const ends = chosen.filter((offer, index) => !offer.required && isEnd(offer, index))
    if (ends.length === 0) return undefined
    const poorest = ends.reduce((a, b) => (a.worth / a.cost < b.worth / b.cost ? a : b))
    chosen.splice(chosen.indexOf(poorest), 1)
  }
  return chosen
}
