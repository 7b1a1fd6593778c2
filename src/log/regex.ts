/** One regex that matches what any of the parts does, so that each part can be named or explained. */
export function anyOf(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map((part) => part.source).join('|'))
}

/** The same, in upper or lower case. */
export function anyWording(...parts: RegExp[]): RegExp {
  return new RegExp(anyOf(...parts), 'i')
}
