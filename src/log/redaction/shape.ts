import { anyOf } from '../regex.js'

/** A kind of secret that is known by its look, or by what stands around it. */
export interface SecretShape {
  /** In lower case. The pattern is run, and so compiled, only for a line that holds one of these. */
  words: readonly string[]
  /** What the scanner looks for, where `words` alone are too common. */
  keywords?: readonly string[]
  /** Global. The secret is its group `value`, which ends the match, or else the whole match. */
  pattern: RegExp
  /** `label` is the part of the match before the value. */
  isSecret?: (value: string, label: string) => boolean
}

/** One global pattern made of parts in a row. */
export function inRow(parts: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(parts.map(({ source }) => `(?:${source})`).join(''), `g${flags}`)
}

/** Marks the part of a pattern that is the secret. */
export function secretValue(...choices: RegExp[]): RegExp {
  return new RegExp(`(?<value>${anyOf(...choices).source})`)
}
