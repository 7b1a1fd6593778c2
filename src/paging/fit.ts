/** Finds how much of something fits a budget of tokens. */
import { estimateTokens } from '../digest/tokens.js'

/** A budget of 0 is no budget. */
export function fitsBudget(text: string, maxTokens: number): boolean {
  return maxTokens === 0 || estimateTokens(text) <= maxTokens
}

/** The largest count up to `most` that was seen to fit, or 0. */
export async function largestFitting(
  most: number,
  fits: (count: number) => boolean | Promise<boolean>,
): Promise<number> {
  if (most === 0 || (await fits(most))) return most
  let [fitting, tooMany] = [0, most]
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2)
    if (await fits(middle)) fitting = middle
    else tooMany = middle
  }
  return fitting
}
