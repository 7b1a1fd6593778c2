/** Texts with how often each occurs, for pairing the lines of two steps one to one. */
export class Multiset {
  private readonly counts = new Map<string, number>()

  constructor(texts: readonly string[]) {
    for (const text of texts) this.counts.set(text, (this.counts.get(text) ?? 0) + 1)
  }

  /** Removes one occurrence. False if none is left. */
  take(text: string): boolean {
    const count = this.counts.get(text)
    if (count) this.counts.set(text, count - 1)
    return Boolean(count)
  }

  /** Whether the text was there, even if all its occurrences have been taken. */
  had(text: string): boolean {
    return this.counts.has(text)
  }
}
