import { checkWholeNumber } from '../numbers.js'

export interface DigestSettings {
  head: number
  tail: number
  /** Zero lifts the budget. */
  maxTokens: number
  evidence: boolean
  patterns: readonly RegExp[]
  onExplain?: ((explanation: string) => void) | undefined
}

export const DEFAULT_SETTINGS: DigestSettings = {
  head: 20,
  tail: 40,
  maxTokens: 2000,
  evidence: true,
  patterns: [],
}

/** The most that `head` or `tail` may be. */
export const MAX_END_LINES = 1000
export const MIN_TOKENS = 100

export function checkSettings(settings: DigestSettings): DigestSettings {
  checkWholeNumber('`head`', settings.head, 0, MAX_END_LINES)
  checkWholeNumber('`tail`', settings.tail, 0, MAX_END_LINES)
  if (settings.maxTokens !== 0) checkWholeNumber('`maxTokens`, unless 0,', settings.maxTokens, MIN_TOKENS)
  return settings
}
