import { checkStrings } from '../errors.js'
import { INVISIBLE } from './clean.js'
import { KnownValues } from './redaction/known-values.js'
import { KubernetesSecretTracker } from './redaction/kubernetes.js'
import { PrintedListTracker } from './redaction/printed-list.js'
import { PrivateKeyTracker } from './redaction/private-key.js'
import { RequestedMasks } from './redaction/requested-masks.js'
import type { RedactionRule } from './redaction/rule.js'
import { SHAPE_KEYWORDS, shapedSecrets } from './redaction/shapes.js'
import { fromByteString, masked, mergeSpans, type Span, toByteString } from './redaction/spans.js'

/** What the lines so far have begun, in one text: a private key, a list of a header's values, or a manifest. */
export class MultilineSecrets {
  private readonly keys = new PrivateKeyTracker()
  private readonly lists = new PrintedListTracker()
  private readonly manifests = new KubernetesSecretTracker()

  /** If so, the next line needs a closer look whatever it holds. */
  get isOpen(): boolean {
    return this.keys.isOpen || this.lists.isOpen || this.manifests.isOpen
  }

  spansIn(line: string): Span[] {
    return [...this.keys.spansIn(line), ...this.lists.spansIn(line), ...this.manifests.spansIn(line)]
  }
}

/** Redactors with equal keywords share one list, so that they can share a scanner. */
let lastKeywords: readonly string[] = []

/** Replaces known values, in all their forms, and well-known secret shapes with `***`. */
export class Redactor {
  /** A line needs a closer look only if it holds one of these, or a URL and an `@`. */
  readonly keywords: readonly string[]
  /** A line with no keyword needs a closer look too, if one of these finds something in it. */
  readonly rulesForEveryLine: readonly RedactionRule[]
  private readonly known: KnownValues

  constructor(
    secrets: readonly string[] = [],
    private readonly rules: readonly RedactionRule[] = [],
  ) {
    checkStrings('The values to redact', secrets)
    this.rulesForEveryLine = rules.filter(({ keywords }) => keywords === undefined)
    this.known = new KnownValues(secrets)
    const keywords = [
      ...SHAPE_KEYWORDS,
      'PRIVATE KEY',
      ...KubernetesSecretTracker.keywords,
      ...RequestedMasks.keywords,
      ...this.known.keywords,
      ...rules.flatMap((rule) => rule.keywords ?? []),
    ]
    if (keywords.join('\0') !== lastKeywords.join('\0')) lastKeywords = keywords
    this.keywords = lastKeywords
  }

  redact(text: string): string {
    const multiline = new MultilineSecrets()
    return text.replace(/[^\n]+/g, (line) => {
      const bytes = toByteString(line)
      const spans = this.spansIn(bytes, multiline)
      return spans.length === 0 ? line : fromByteString(masked(bytes, spans))
    })
  }

  /**
   * Where the secrets are in one line, in order and apart. The line is a string of bytes (Latin-1), so that
   * the rest of it can be stored exactly as it was printed. Colour codes inside a secret do not hide it.
   */
  spansIn(line: string, multiline: MultilineSecrets): Span[] {
    const visible = line.replace(INVISIBLE, '')
    const spans = mergeSpans([
      ...this.known.spansIn(visible),
      ...shapedSecrets(visible),
      ...multiline.spansIn(visible),
      ...this.rules.flatMap((rule) => rule.spansIn(visible)),
    ])
    if (visible.length === line.length) return spans
    // An escape sequence can itself hold a secret, as a hyperlink's address does.
    const hidden = line.includes('\x1b]') ? shapedSecrets(line.replace(/[\x07\x1b]/g, ' ')) : []
    return mergeSpans([...withEscapeSequences(spans, line), ...this.known.spansIn(line), ...hidden])
  }
}

/** Turns ordered spans of the visible text into spans of the line with its escape sequences. */
function withEscapeSequences(spans: Span[], line: string): Span[] {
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
