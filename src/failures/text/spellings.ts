/** Builds long regexes from short parts, each of which can be explained. */

/** The named groups of a match. One that took no part is undefined. */
export type Parts = Partial<Record<string, string>>

/** One way to print a thing: its regex, then the keywords that it needs and no earlier spelling has. */
export type Spelling = [pattern: RegExp, ...keywords: string[]]

/** A regex, or several that act as one. */
export type Trigger = Pick<RegExp, 'exec' | 'test'>

/** One regex that matches the parts one after the other. */
export function inSequence(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map(({ source }) => `(?:${source})`).join(''))
}

/** The named groups of the first regex that matches. Several may use the same names. */
export function partsOf(text: string, ...patterns: RegExp[]): Parts | undefined {
  const match = firstMatch(text, patterns)
  return match ? (match.groups ?? {}) : undefined
}

/** The keywords and trigger of a format with several spellings. Its `read` gets the first that matches. */
export function spellings(...all: Spelling[]): { keywords: string[]; trigger: Trigger } {
  const patterns = all.map(([pattern]) => pattern)
  return {
    keywords: all.flatMap(([, ...keywords]) => keywords),
    trigger: { exec: (text) => firstMatch(text, patterns), test: (text) => !!firstMatch(text, patterns) },
  }
}

/** One regex for any of some patterns, without their groups' names, which it could not repeat. */
export function triggerFor(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:')).join('|'))
}

function firstMatch(text: string, patterns: RegExp[]): RegExpExecArray | null {
  return patterns.find((pattern) => pattern.test(text))?.exec(text) ?? null
}
