/** Finds the files that git tracks by how their paths end. */

export interface EndingMatch {
  /** The tracked files that share the longest ending with the path. */
  files: readonly string[]
  segments: number
}

const SEPARATOR = 0

/**
 * A repository can hold a million files, so they stay the bytes that git
 * listed. Sorted by their last byte first, all paths with one ending stand together.
 */
export class FileIndex {
  /** Where each path ends in the listing, in that order. */
  private readonly ends: Uint32Array
  private readonly byEnding = new Map<string, readonly string[]>()

  /** `listing` is what `git ls-files -z` prints: each path followed by a NUL. */
  constructor(private readonly listing: Buffer) {
    const ends: number[] = []
    for (let end = listing.indexOf(SEPARATOR); end >= 0; end = listing.indexOf(SEPARATOR, end + 1)) {
      ends.push(end)
    }
    const byteAt = (offset: number): number => (offset < 0 ? SEPARATOR : listing[offset]!)
    ends.sort((a, b) => {
      let back = 1
      while (byteAt(a - back) === byteAt(b - back) && byteAt(a - back) !== SEPARATOR) back++
      return byteAt(a - back) - byteAt(b - back)
    })
    this.ends = Uint32Array.from(ends)
  }

  static of(files: readonly string[]): FileIndex {
    return new FileIndex(Buffer.from(files.map((file) => `${file}\0`).join('')))
  }

  get isEmpty(): boolean {
    return this.ends.length === 0
  }

  has(file: string): boolean {
    return this.endingWith(`\0${file}`).length > 0
  }

  match(segments: readonly string[]): EndingMatch {
    let best = { ending: '', segments: 0, ends: [] as Uint32Array[] }
    for (let count = 1; count <= segments.length; count++) {
      const ending = segments.slice(-count).join('/')
      const ends = [this.endingWith(`\0${ending}`), this.endingWith(`/${ending}`)]
      if (ends.every(({ length }) => length === 0)) break
      best = { ending, segments: count, ends }
    }
    let files = this.byEnding.get(best.ending)
    if (!files) {
      const inListedOrder = best.ends.flatMap((ends) => [...ends]).sort((a, b) => a - b)
      this.byEnding.set(best.ending, (files = inListedOrder.map((end) => this.pathBefore(end))))
    }
    return { files, segments: best.segments }
  }

  private pathBefore(end: number): string {
    return this.listing.toString('utf8', this.listing.lastIndexOf(SEPARATOR, end - 1) + 1, end)
  }

  /** Those of `ends` whose path has this ending, in which a NUL stands for the start of the path. */
  private endingWith(ending: string): Uint32Array {
    // No path holds a NUL, and comparing past one would read the path before.
    if (ending.includes('\0', 1)) return new Uint32Array()
    const wanted = Buffer.from(ending)
    const compare = (end: number): number => {
      for (let back = 1; back <= wanted.length; back++) {
        const difference = (this.listing[end - back] ?? SEPARATOR) - wanted[wanted.length - back]!
        if (difference !== 0) return difference
      }
      return 0
    }
    const firstAbove = (limit: number): number => {
      let [low, high] = [0, this.ends.length]
      while (low < high) {
        const middle = (low + high) >>> 1
        if (compare(this.ends[middle]!) > limit) high = middle
        else low = middle + 1
      }
      return low
    }
    return this.ends.subarray(firstAbove(-1), firstAbove(0))
  }
}
