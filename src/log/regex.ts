/** One regex that matches what any of the parts does, so that each part can be named or explained. */
export function anyOf(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map((part) => part.source).join('|'))
}

/** One pattern for several ways to say a thing, in upper or lower case. */
export function anyWording(...parts: Pick<RegExp, 'source'>[]): Wording {
  return new Wording(parts.map((part) => part.source).join('|'))
}

/** A pattern that ignores case. V8 takes up to four times as long to compile one with the `i` flag. */
export class Wording {
  private inLowerCase: RegExp | undefined

  constructor(readonly source: string) {}

  test(text: string): boolean {
    return this.indexIn(text) >= 0
  }

  /** Where the first match starts, or -1. */
  indexIn(text: string): number {
    this.inLowerCase ??= new RegExp(lowerCaseOf(this.source))
    // The lower case of this one letter is two characters, which would shift all that follows.
    return text.replaceAll('İ', 'ı').toLowerCase().search(this.inLowerCase)
  }
}

/** Spares the escapes, since `\S` and `\s` differ. */
function lowerCaseOf(source: string): string {
  return source.replace(/\\.|[^\\]+/g, (part) => (part.startsWith('\\') ? part : part.toLowerCase()))
}
