import type { LineRange } from '../report/report.js'
import { gapMarker } from './fold.js'
import { lineCost } from './tokens.js'

export interface Offer extends LineRange {
  /** In hundredths of a token. */
  cost: number
  worth: number
  required: boolean
}

interface Addition {
  first: number
  last: number
  cost: number
}

/** Worth for each unit of cost below which a row is left out even if there is room. */
const MIN_PRICE = 0.0001
/** What a gap costs the reader beyond its marker: a share of the budget, up to 20 tokens. */
const GAP_PENALTY = { share: 1 / 30, most: 2000 }
const SEARCH_STEPS = 12
/** Room that is left is filled from the best offers, up to this many budgets of them. */
const RESERVE = 2
const MAX_TOP_UPS = 20
const MAX_ADDITION = 6

/**
 * Picks the offers that are worth most within a budget, markers for the gaps included. At a given price
 * for a token the best choice is a shortest path through shown and hidden; the price is found by bisection.
 * A gap costs more than its marker, so the choice comes in whole blocks. Required offers must fit.
 */
export function choose<O extends Offer>(offers: readonly O[], lineCount: number, budget: number): O[] {
  const penalty = Math.min(GAP_PENALTY.most, budget * GAP_PENALTY.share)
  let [cheap, dear] = [MIN_PRICE, 100]
  // What is refused at one price is refused at every higher one, so the field narrows as the search goes.
  let field = new Chooser(offers, lineCount, penalty).at(cheap)
  if (costOf(field, lineCount) <= budget) return field
  let best = offers.filter((offer) => offer.required)
  let reserve = field
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const price = Math.sqrt(cheap * dear)
    const chosen = new Chooser(field, lineCount, penalty).at(price)
    if (costOf(chosen, lineCount) <= budget) [best, dear] = [chosen, price]
    else [field, cheap] = [chosen, price]
    if (costOf(field, lineCount) > budget * RESERVE) reserve = field
  }
  return new Chooser(reserve, lineCount, penalty).toppedUp(new Set(best), budget)
}

/** What the given offers cost on their own, with the markers between them. */
export function costOf(offers: readonly Offer[], lineCount: number): number {
  return new Chooser(offers, lineCount, 0).costOf(new Uint8Array(offers.length).fill(1))
}

class Chooser<O extends Offer> {
  /** No marker of this log costs more. */
  private readonly marker: number
  /** Whether each offer starts where the one before it ends. The extra last entry is the log's end. */
  private readonly adjoins: Uint8Array

  constructor(
    private readonly offers: readonly O[],
    lineCount: number,
    private readonly gapPenalty: number,
  ) {
    this.marker = lineCost(gapMarker({ from: lineCount + 1, to: 2 * lineCount + 1 }))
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
    const gap = price * (this.marker + this.gapPenalty)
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
      shown = Math.max(continued, resumed) + offer.worth - price * offer.cost
    }
    const chosen = new Uint8Array(offers.length)
    for (let index = offers.length, state = 1; index > 0; index--) {
      chosen[index - 1] = state = (state ? shownAfterShown : hiddenAfterShown)[index]!
    }
    return offers.filter((_, index) => chosen[index])
  }

  /** A block too big for the room that is left is refused whole at any price; this takes part of it. */
  toppedUp(taken: ReadonlySet<O>, budget: number): O[] {
    const chosen = Uint8Array.from(this.offers, (offer) => Number(taken.has(offer)))
    let room = budget - this.costOf(chosen)
    for (let round = 0; round < MAX_TOP_UPS; round++) {
      const best = this.bestAddition(chosen, room)
      if (best === undefined) break
      chosen.fill(1, best.first, best.last + 1)
      room -= best.cost
    }
    return this.offers.filter((_, index) => chosen[index])
  }

  /** The few adjacent offers that add most for their cost. */
  private bestAddition(chosen: Uint8Array, room: number): Addition | undefined {
    const { offers, adjoins } = this
    let best: Addition | undefined
    let bestRate = MIN_PRICE
    for (let first = 0; first < offers.length; first++) {
      const joinsAbove = chosen[first - 1] === 0 ? 0 : adjoins[first]!
      let rowsCost = 0
      let worth = 0
      for (let last = first; last < first + MAX_ADDITION && chosen[last] === 0; last++) {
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
