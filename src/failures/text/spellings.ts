/** Builds long regexes from short parts, each of which can be explained. */

/** The named groups of a match. One that took no part is undefined. */
export type Parts = Partial<Record<string, string>>

/** One regex that matches the parts one after the other. */
export function inSequence(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map(({ source }) => `(?:${source})`).join(''))
}

/** The named groups of the first spelling that matches. Several may use the same names. */
export function partsOf(text: string, ...spellings: RegExp[]): Parts | undefined {
  for (const spelling of spellings) {
    const match = spelling.exec(text)
    if (match) return match.groups ?? {}
  }
  return undefined
}

/** A trigger for any of some spellings. One regex cannot repeat a name, so read them with `partsOf`. */
export function triggerFor(spellings: RegExp[]): RegExp {
  return new RegExp(spellings.map(({ source }) => source.replace(/\(\?<\w+>/g, '(?:')).join('|'))
}
