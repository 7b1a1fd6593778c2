const MAX_MASKS = 25_000
const MAX_MASK_CHARACTERS = 1_200_000
export const MASK_LIMITS = '25,000 values or 1.2 million characters'

/** Values that turned out to be secret while a log was read. Their number is limited, to bound memory. */
export class MaskSet {
  readonly values = new Set<string>()
  private characters = 0

  /** If so, `values` is incomplete. */
  get isOverLimit(): boolean {
    return this.values.size > MAX_MASKS || this.characters > MAX_MASK_CHARACTERS
  }

  add(value: string): void {
    if (this.isOverLimit || this.values.has(value)) return
    // A copy, since V8 would keep the whole text that the value was cut from.
    this.values.add(Buffer.from(value).toString())
    this.characters += value.length
  }
}
