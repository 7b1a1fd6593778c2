import { KeywordScanner } from '../scanner.js'
import { COMMAND_SHAPES } from './commands.js'
import { isLiteral } from './guesses.js'
import { HTTP_SHAPES } from './http.js'
import { LABEL_SHAPES } from './labels.js'
import type { SecretShape } from './shape.js'
import type { Span } from './spans.js'
import { TOKEN_SHAPES } from './tokens.js'

const SHAPES: SecretShape[] = [
  ...TOKEN_SHAPES,
  ...HTTP_SHAPES,
  ...COMMAND_SHAPES,
  ...LABEL_SHAPES,
  { words: ['add-mask'], pattern: /add-mask(?:::|\])(?<value>[^\r\n]+)/gi, isSecret: isLiteral },
]

/** A line with none of these, and not both `://` and `@`, holds no secret that we know by its shape. */
export const SHAPE_KEYWORDS = SHAPES.flatMap(({ words, keywords }) => keywords ?? words)

let wordScanner: KeywordScanner | undefined

/** Where a line, as a string of bytes, holds secrets that nobody told us about. */
export function shapedSecrets(line: string): Span[] {
  const spans: Span[] = []
  wordScanner ??= new KeywordScanner(SHAPES.map(({ words }) => words))
  wordScanner.scanLine(Buffer.from(`${line}\n`, 'latin1'), 0)
  const { hits } = wordScanner
  for (const { words, pattern, isSecret } of SHAPES) {
    if (!hits.has(words)) continue
    for (let match; (match = pattern.exec(line));) {
      const value = match.groups?.value ?? match[0]
      const end = pattern.lastIndex
      if (isSecret?.(value, match[0].slice(0, -value.length)) ?? true) spans.push([end - value.length, end])
    }
  }
  return spans
}
