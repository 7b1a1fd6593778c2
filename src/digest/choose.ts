import type { LineRange } from '../log/range.js'
import { gapMarker } from './fold.js'
import { lineCost } from './tokens.js'

interface Costed extends LineRange {
  /** In hundredths of a token. */
  cost: number
}

export interface Offer extends Costed {
  worth: number
  required: boolean
}

interface Addition {
  first: number
  last: number
  cost: number
}

/**
 * The worth that a token must bring. It rises with the digest's length, from `least` to `full` at the whole
 * budget, so the digest stops once what is left is worth little.
 */
const PRICE = { least: 0.005, full: 0.4, power: 4.5, most: 10_000 }
/** A budget below this is tight already, so the price rises no faster than under this one. */
const AMPLE_BUDGET = 2000 * 100
/** What a gap costs the reader beyond its marker: a share of the budget, up to some tokens. */
const GAP_PENALTY = { share: 0.015, most: 30 * 100 }
const SEARCH_STEPS = 12
/** Room that is left is filled from the best `budgets` of offers, a few rows at a time, at a share of the price. */
const TOP_UP = { budgets: 2, rounds: 20, rows: 6, priceShare: 0.3 }

/**
 * Picks the offers that are worth most within a budget, markers for the gaps included. At a given price
 * for a token the best choice is a shortest path through shown and hidden; the price is found by bisection.
 * A gap costs more than its marker, so the choice comes in whole blocks. Required offers must fit.
 * `spent` is how long the digest counts as being before anything is chosen.
 */
export function choose<O extends Offer>(
  offers: readonly O[],
  lineCount: number,
  budget: number,
  spent: number,
): O[] {
  const penalty = Math.min(GAP_PENALTY.most, budget * GAP_PENALTY.share)
  let best = offers.filter((offer) => offer.required)
  const leastRoom = costOf(best, lineCount)
  const roomAt = (price: number): number => {
    const length = Math.max(budget, AMPLE_BUDGET) * (price / PRICE.full) ** (1 / PRICE.power)
    return Math.min(budget, Math.max(leastRoom, length - spent))
  }
  let [cheap, dear] = [PRICE.least, PRICE.most]
  // What is refused at one price is refused at every higher one, so the field narrows as the search goes.
  let field = new Chooser(offers, lineCount, penalty).at(cheap)
  if (costOf(field, lineCount) <= roomAt(cheap)) return field
  let reserve = field
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const price = Math.sqrt(cheap * dear)
    const chosen = new Chooser(field, lineCount, penalty).at(price)
    if (costOf(chosen, lineCount) <= roomAt(price)) [best, dear] = [chosen, price]
    else [field, cheap] = [chosen, price]
    if (costOf(field, lineCount) > budget * TOP_UP.budgets) reserve = field
  }
  return new Chooser(reserve, lineCount, penalty).toppedUp(
    new Set(best),
    roomAt(dear),
    dear * TOP_UP.priceShare,
  )
}

/** Makes some of the offers required, unless the required ones would then cost more than `room`. */
export function requireIfFits(
  some: Offer[],
  offers: readonly Offer[],
  lineCount: number,
  room: number,
): boolean {
  const wanted = new Set(some)
  const fits =
    costOf(
      offers.filter((offer) => offer.required || wanted.has(offer)),
      lineCount,
    ) <= room
  if (fits) for (const offer of some) offer.required = true
  return fits
}

/** What the given offers cost on their own, with the markers between them. */
export function costOf(offers: readonly Costed[], lineCount: number): number {
  const marker = markerCost(lineCount)
  let [cost, next] = [0, 1]
  for (const offer of offers) {
    cost += offer.cost + (offer.from === next ? 0 : marker)
    next = offer.to + 1
  }
  return cost + (next > lineCount ? 0 : marker)
}

/** No marker of the log costs more. */
function markerCost(lineCount: number): number {
  return lineCost(gapMarker({ from: lineCount + 1, to: 2 * lineCount + 1 }))
}

class Chooser<O extends Offer> {
  private readonly marker: number
  /** Whether each offer starts where the one before it ends. The extra last entry is the log's end. */
  private readonly adjoins: Uint8Array

  constructor(
    private readonly offers: readonly O[],
    lineCount: number,
    private readonly gapPenalty: number,
  ) {
    this.marker = markerCost(lineCount)
    this.adjoins = new Uint8Array(offers.length + 1).map((_, index) =>
      Number((offers[index - 1]?.to ?? 0) + 1 === (offers[index]?.from ?? lineCount + 1)),
    )
  }

  costOf(chosen: Uint8Array): number {
    let cost = 0
    for (let index = 0; index <= chosen.length; index++) {
      if (chosen[index] === 0) continue
      cost += this.offers[index]?.cost ?? 0
      if (!this.adjoins[index] || chosen[index - 1] === 0) cost += this.marker
    }
    return cost
  }

  at(price: number): O[] {
    const { offers, adjoins } = this
    const perCost = price / 100
    const gap = perCost * (this.marker + this.gapPenalty)
    // For each offer, whether the best way to show it, and to hide it, shows the one before.
    const shownAfterShown = new Uint8Array(offers.length + 1)
    const hiddenAfterShown = new Uint8Array(offers.length + 1)
    let shown = 0
    let hidden = -Infinity
    for (let index = 0; index <= offers.length; index++) {
      const offer = offers[index]
      const continued = adjoins[index] ? shown : shown - gap
      const resumed = hidden - gap
      shownAfterShown[index] = continued >= resumed ? 1 : 0
      hiddenAfterShown[index] = shown >= hidden ? 1 : 0
      if (offer === undefined) break
      hidden = offer.required ? -Infinity : Math.max(shown, hidden)
      shown = Math.max(continued, resumed) + offer.worth - perCost * offer.cost
    }
    const chosen = new Uint8Array(offers.length)
    for (let index = offers.length, state = 1; index > 0; index--) {
      chosen[index - 1] = state = (state ? shownAfterShown : hiddenAfterShown)[index]!
    }
    return offers.filter((_, index) => chosen[index])
  }

  /** A block too big for the room that is left is refused whole at any price; this takes part of it. */
  toppedUp(taken: ReadonlySet<O>, budget: number, price: number): O[] {
    const chosen = Uint8Array.from(this.offers, (offer) => Number(taken.has(offer)))
    let room = budget - this.costOf(chosen)
    for (let round = 0; round < TOP_UP.rounds; round++) {
      const best = this.bestAddition(chosen, room, price)
      if (best === undefined) break
      chosen.fill(1, best.first, best.last + 1)
      room -= best.cost
    }
    return this.offers.filter((_, index) => chosen[index])
  }

  /** The few adjacent offers that add most for their cost. */
  private bestAddition(chosen: Uint8Array, room: number, price: number): Addition | undefined {
    const { offers, adjoins } = this
    let best: Addition | undefined
    let bestRate = price / 100
    for (let first = 0; first < offers.length; first++) {
      const joinsAbove = chosen[first - 1] === 0 ? 0 : adjoins[first]!
      let rowsCost = 0
      let worth = 0
      for (let last = first; last < first + TOP_UP.rows && chosen[last] === 0; last++) {
        if (last > first && !adjoins[last]) break
        rowsCost += offers[last]!.cost
        worth += offers[last]!.worth
        const gaps = 1 - joinsAbove - (chosen[last + 1] === 0 ? 0 : adjoins[last + 1]!)
        const cost = rowsCost + gaps * this.marker
        const burden = cost + gaps * this.gapPenalty
        const rate = burden <= 0 ? Infinity : worth / burden
        if (cost <= room && rate > bestRate) [best, bestRate] = [{ first, last, cost }, rate]
      }
    }
    return best
  }
}
