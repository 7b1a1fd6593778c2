/** Compares a text with a version of it that has gaps, such as a line with the runner's `***` in it. */

export interface Filling {
  text: string
  /** The indexes of the gaps that it fills. There are several where the text can be divided in more than one way. */
  gaps: number[]
}

/**
 * What `text` has between the fixed parts, or null if it does not fit them. The parts `['user ', ' pw ', '']` give
 * `al` and `x1` for `user al pw x1`.
 */
export function fillingsOf(text: string, parts: readonly string[]): Filling[] | null {
  const [first = '', ...inner] = parts
  const last = inner.pop()
  if (last === undefined) return text === first ? [] : null
  if (!text.startsWith(first) || !text.endsWith(last) || text.length < first.length + last.length) return null
  const middle = text.slice(first.length, text.length - last.length)

  const earliest: number[] = []
  let from = 0
  for (const part of inner) {
    const start = middle.indexOf(part, from)
    if (start < 0) return null
    earliest.push(start)
    from = start + part.length
  }

  // From the right: a part divides two fillings only if its latest place is also its earliest.
  const fillings: Filling[] = []
  let gaps = [inner.length]
  let end = middle.length
  let latest = middle.length
  for (let index = inner.length - 1; index >= 0; index--) {
    const { length } = inner[index]!
    latest = middle.lastIndexOf(inner[index]!, latest - length)
    if (latest === earliest[index]) {
      fillings.push({ text: middle.slice(latest + length, end), gaps })
      gaps = []
      end = latest
    }
    gaps.push(index)
  }
  return [...fillings, { text: middle.slice(0, end), gaps }].reverse()
}

/** The values that the runner hid to turn `text` into `masked`. Null if `masked` is not that text. */
export function valuesMaskedIn(text: string, masked: string): string[] | null {
  if (text === masked) return []
  const fillings = fillingsOf(text, masked.split(/\*{3,}/))
  // The text's own stars, as in `make: *** [all]`, are no secret. Nor is U+FFFD, which stands for bytes that we lack.
  return fillings && fillings.flatMap(({ text }) => withoutOuterStars(text).split('\ufffd')).filter(Boolean)
}

function withoutOuterStars(text: string): string {
  return /[^*](?:[^]*[^*])?/.exec(text)?.[0] ?? ''
}
