import type { FeatureName, Features } from './features.js'
import { WEIGHTS } from './weights.js'

/** What each feature adds to a score. */
export function contributionsOf(features: Features): [FeatureName, number][] {
  return (Object.entries(features) as [FeatureName, number][]).map(([name, value]) => [
    name,
    value * WEIGHTS[name],
  ])
}

/** A guess that scores below zero says less than the exit code does. */
export function scoreOf(features: Features): number {
  return contributionsOf(features).reduce((sum, [, part]) => sum + part, 0)
}
