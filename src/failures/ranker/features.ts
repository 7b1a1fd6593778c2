/**
 * Describes each guess of a step by named features: its shape, its wording and where it stands among
 * the others. Its score is the sum of each feature's value times its weight.
 */
import type { Candidate } from '../candidate.js'
import type { GuessShape } from '../format.js'
import { positionOf } from './position.js'
import { surveyOf, type Surroundings } from './survey.js'
import { namesFault, withCues, type CueName } from './wording.js'

export type FeatureName =
  `shape:${GuessShape}` | 'names-no-fault' | 'neutral' | CueName | keyof ReturnType<typeof positionOf>

/** A feature that is absent is left out. */
export type Features = Partial<Record<FeatureName, number>>

const MISHAPS: CueName[] = ['demand', 'inability', 'negation', 'failure', 'lists-failures', 'error-code']

/** `guesses` are in the order of the log. */
export function featuresOf(guesses: Candidate[], around: Surroundings): Features[] {
  const all = guesses.map(withCues)
  const survey = surveyOf(all, around)
  return all.map((worded) => {
    const { shape } = worded.guess
    const features: Features = { [`shape:${shape}`]: 1 }
    for (const name of worded.cues) features[name] = 1
    if (shape === 'line' && !namesFault(worded)) features['names-no-fault'] = 1
    if (shape === 'line' && !namesFault(worded) && !MISHAPS.some((cue) => worded.cues.has(cue)))
      features.neutral = 1
    for (const [name, value] of Object.entries(positionOf(worded, around, survey))) {
      if (value) features[name as FeatureName] = Number(value)
    }
    return features
  })
}
