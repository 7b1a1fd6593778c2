import { InputError } from '../errors.js'

export interface DigestSettings {
  head: number
  tail: number
  /** Zero lifts the budget. */
  maxTokens: number
  evidence: boolean
  patterns: readonly RegExp[]
}

export const DEFAULT_SETTINGS: DigestSettings = {
  head: 20,
  tail: 40,
  maxTokens: 2000,
  evidence: true,
  patterns: [],
}

export const MAX_BREAD_LINES = 1000
export const MIN_TOKENS = 100

type Limited = 'head' | 'tail' | 'maxTokens'

/** Refuses a setting that is out of range, under the name that the caller's users know it by. */
export function checkSettings(settings: DigestSettings, names: Record<Limited, string>): DigestSettings {
  for (const key of ['head', 'tail'] as const) {
    const lines = settings[key]
    if (!Number.isInteger(lines) || lines < 0 || lines > MAX_BREAD_LINES) {
      throw new InputError(`${names[key]} must be a whole number from 0 to ${MAX_BREAD_LINES}, not ${lines}.`)
    }
  }
  const { maxTokens } = settings
  if (!Number.isInteger(maxTokens) || (maxTokens !== 0 && maxTokens < MIN_TOKENS)) {
    throw new InputError(
      `${names.maxTokens} must be at least ${MIN_TOKENS}, or 0 for no limit, not ${maxTokens}.`,
    )
  }
  return settings
}
