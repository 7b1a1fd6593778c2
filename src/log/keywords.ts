/**
 * Keywords let a watcher skip lines without decoding them. A watcher lists its sets of keywords, and is
 * told for each line which sets have a word in it:
 *
 *     const PANICS: KeywordSet = ['panicked at', '\npanic: ']
 *     if (hits.has(PANICS)) read(log.text(line))
 */

/**
 * Literals, found anywhere in a line and through colour codes. Case is ignored and any digit stands for
 * every digit. A leading `\n` means the start of the line, after any runner timestamp.
 */
export type KeywordSet = readonly string[]

/** The sets that have a keyword in one line. It may name too many, but never too few. */
export interface KeywordHits {
  /** Lines with the same hits share one object, so it can be the key of a cache. */
  readonly sets: ReadonlySet<KeywordSet>
  has(set: KeywordSet): boolean
}

class Hits implements KeywordHits {
  constructor(readonly sets: ReadonlySet<KeywordSet>) {}

  has(set: KeywordSet): boolean {
    // Nine lines in ten have no keyword.
    return this.sets.size > 0 && this.sets.has(set)
  }
}

/** Real logs have a few hundred combinations. Past this many, a new one counts as every set. */
const MAX_COMBINATIONS = 10_000

/** Numbers each combination of sets, so that the scanner can hold a line's hits in one integer. */
export class Combinations {
  static readonly NONE = 0
  readonly every: number
  private readonly hits: KeywordHits[] = []
  private readonly members: number[][] = []
  private readonly unions: Map<number, number>[] = []
  private readonly byMembers = new Map<string, number>()

  constructor(private readonly sets: readonly KeywordSet[]) {
    this.of([])
    this.every = this.of([...sets.keys()])
  }

  /** The number of the combination of the sets at these ascending indexes. */
  of(members: number[]): number {
    const key = members.join()
    const known = this.byMembers.get(key)
    if (known !== undefined) return known
    if (this.hits.length >= MAX_COMBINATIONS) return this.every
    const sets = new Set(members.map((index) => this.sets[index]!))
    this.byMembers.set(key, this.hits.length)
    this.members.push(members)
    this.unions.push(new Map())
    return this.hits.push(new Hits(sets)) - 1
  }

  union(a: number, b: number): number {
    if (a === Combinations.NONE || a === b) return b
    if (b === Combinations.NONE) return a
    let union = this.unions[a]!.get(b)
    if (union === undefined) {
      union = this.of([...new Set([...this.members[a]!, ...this.members[b]!])].sort((x, y) => x - y))
      this.unions[a]!.set(b, union)
    }
    return union
  }

  hitsOf(combination: number): KeywordHits {
    return this.hits[combination]!
  }
}
