/** A list whose items are made when they are asked for, so that a large document is never held as objects. */
export class List<T> implements Iterable<T> {
  constructor(
    readonly length: number,
    readonly at: (index: number) => T,
  ) {}

  static of<T>(items: readonly T[]): List<T> {
    return new List(items.length, (index) => items[index]!)
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let index = 0; index < this.length; index++) yield this.at(index)
  }

  map<U>(change: (item: T, index: number) => U): List<U> {
    return new List(this.length, (index) => change(this.at(index), index))
  }

  pick(indexes: ArrayLike<number>): List<T> {
    return new List(indexes.length, (index) => this.at(indexes[index]!))
  }

  indexesWhere(test: (item: T, index: number) => boolean): number[] {
    const indexes: number[] = []
    for (let index = 0; index < this.length; index++) if (test(this.at(index), index)) indexes.push(index)
    return indexes
  }

  some(test: (item: T) => boolean): boolean {
    for (const item of this) if (test(item)) return true
    return false
  }
}
