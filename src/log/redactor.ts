import { INVISIBLE } from './clean.js'
import { PrivateKeyTracker } from './private-key.js'
import { SHAPE_KEYWORDS, shapedSecrets, type Span } from './secret-shapes.js'
import { formsOf } from './secrets.js'

const MASK = '***'
const KEYWORD_LENGTH = 8
const PIECE_LENGTH = 128
/** With more forms than this, an automaton for them would cost more than checking every line. */
const MAX_KEYWORDS = 2000

/** Replaces known values, in all their forms, and well-known secret shapes with `***`. */
export class Redactor {
  /** A line needs a closer look only if it holds one of these, or a URL and an `@`. */
  readonly keywords: readonly string[]
  /** Forms as strings of bytes, by their first two. */
  private readonly forms = new Map<number, string[]>()

  constructor(secrets: readonly string[] = []) {
    const forms = [
      ...new Set(secrets.flatMap(formsOf).flatMap((form) => piecesOf(form.replace(INVISIBLE, '')))),
    ]
    for (const form of forms.map(toByteString)) {
      const known = this.forms.get(pairAt(form, 0))
      if (known) known.push(form)
      else this.forms.set(pairAt(form, 0), [form])
    }
    const starts = forms.map((form) => Array.from(form).slice(0, KEYWORD_LENGTH).join(''))
    this.keywords = forms.length > MAX_KEYWORDS ? ['\n'] : [...SHAPE_KEYWORDS, ...starts]
  }

  redact(text: string): string {
    const keys = new PrivateKeyTracker()
    return text.replace(/[^\n]+/g, (line) => {
      const bytes = toByteString(line)
      const spans = this.spansIn(bytes, keys)
      return spans.length === 0 ? line : Buffer.from(masked(bytes, spans), 'latin1').toString()
    })
  }

  /**
   * Where the secrets are in one line, in order and apart. The line is a string of bytes (Latin-1), so that
   * the rest of it can be stored exactly as it was printed. Colour codes inside a secret do not hide it.
   */
  spansIn(line: string, keys: PrivateKeyTracker, mayHoldToken = true): Span[] {
    const visible = line.replace(INVISIBLE, '')
    const spans = [
      ...this.knownValues(visible),
      ...shapedSecrets(visible, mayHoldToken),
      ...keys.spansIn(visible),
    ]
    if (visible.length === line.length) return joined(spans)
    // An escape sequence can itself hold a secret, as a hyperlink's address does.
    const hidden = line.includes('\x1b]') ? shapedSecrets(line.replace(/[\x07\x1b]/g, ' ')) : []
    return joined([...widened(joined(spans), line), ...this.knownValues(line), ...hidden])
  }

  private knownValues(text: string): Span[] {
    const spans: Span[] = []
    for (let at = 0; this.forms.size > 0 && at < text.length - 1; at++) {
      const forms = this.forms.get(pairAt(text, at))
      if (forms === undefined) continue
      for (const form of forms) if (text.startsWith(form, at)) spans.push([at, at + form.length])
    }
    return spans
  }
}

/** The text from `from` to `to` with each span replaced. */
export function masked(text: string, spans: readonly Span[], from = 0, to = text.length): string {
  let result = ''
  let at = from
  for (const [start, end] of spans) {
    if (end <= from || start >= to) continue
    result += text.slice(at, Math.max(at, start)) + MASK
    at = Math.min(end, to)
  }
  return result + text.slice(at, to)
}

/** A long value is sought in pieces, which keeps the search linear and finds it in a clipped line too. */
function piecesOf(form: string): string[] {
  const characters = Array.from(form)
  return Array.from({ length: Math.ceil(characters.length / PIECE_LENGTH) }, (_, index) => {
    const end = Math.min(characters.length, (index + 1) * PIECE_LENGTH)
    return characters.slice(Math.max(0, end - PIECE_LENGTH), end).join('')
  })
}

function toByteString(text: string): string {
  return Buffer.from(text).toString('latin1')
}

function pairAt(text: string, index: number): number {
  return (text.charCodeAt(index) << 8) | text.charCodeAt(index + 1)
}

function joined(spans: Span[]): Span[] {
  const result: Span[] = []
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else if (end > start) result.push([start, end])
  }
  return result
}

/** Turns ordered spans of the visible text into spans of the line with its escape sequences. */
function widened(spans: Span[], line: string): Span[] {
  if (spans.length === 0) return spans
  const sequences = line.matchAll(INVISIBLE)
  let next = sequences.next().value
  let skipped = 0
  const rawIndex = (visibleIndex: number): number => {
    for (; next && next.index <= visibleIndex + skipped; next = sequences.next().value) {
      skipped += next[0].length
    }
    return visibleIndex + skipped
  }
  return spans.map(([start, end]) => [rawIndex(start), rawIndex(end - 1) + 1])
}
