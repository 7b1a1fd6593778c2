/** The values of a Kubernetes Secret, in YAML and JSON. Their names stay, and so does a ConfigMap. */
import { textOfBase64 } from './forms.js'
import { randomnessOf } from './randomness.js'
import type { Span } from './spans.js'

const BASE64 = /^[A-Za-z\d+/]+={0,2}$/
/** A line that is just `apiVersion: v1`, a kind or the start of `stringData`, after any prefix. */
const OPENING =
  /(?<![\w."])"?(?:apiVersion"?: ["']?v1["']?,?|kind"?: ["']?(?:Secret|ConfigMap)["']?,?|stringData"?:(?: \{)?)$/
/** The start of `data` in a diff, whose hunk may show neither line above. Git names it in the hunk's header. */
const DATA_IN_DIFF = /(?:^|Z )[ +-]data:$|(?<header>@@ -\d[\d,]* \+[\d,]+ @@) data:$/
const MAX_OPENING_LENGTH = 60
const FIELD = /^(?<indent> *)["']?(?<name>[\w./-]+)["']?:(?: +|$)/
/** Starts a value on the lines below, or is none: `|-`, `null`, `""`, and the `*** (before)` of `kubectl diff`. */
const NO_VALUE = /^(?:[|>][-+\d]{0,2}|null|\{\}?|\*{3}.*|)$/
/** One of these a second time starts the next manifest. */
const ONCE_EACH = ['apiVersion', 'kind', 'metadata', 'data']
/** Another program's lines may come between those of a manifest. */
const MAX_FOREIGN_LINES = 2

/** `data` on one line, as JSON (also inside a string), Python and Go print it. */
const INLINE_KIND = /\bkind\\{0,7}["']?: ?\\{0,7}["']?Secret\b/
const INLINE_DATA = /\b(?:data|stringData)\\{0,7}["']?: ?(?:\{|map\[)/g
const INLINE_ENTRY =
  /[, ]{0,2}\\{0,7}["']?[\w.-]{1,253}\\{0,7}["']?: ?(?:(?<quote>\\{0,7}["'])(?<quoted>.*?)(?:(?<!\\)\k<quote>|$)|(?<bare>[^\s,\]}]+))/dy

interface Manifest {
  /** What stands before its top-level fields, such as a timestamp, an indent or a diff's sign. See `marginOf`. */
  margin: string
  kind?: string
  /** Those of `ONCE_EACH` that it has had. */
  seen: string[]
  /** The top-level field that the last line was in. */
  field?: string
  /** The indent of the entry whose value may go on in the next line. */
  entryIndent?: number
  foreignLines: number
}

/** Follows manifests from line to line. */
export class KubernetesSecretTracker {
  static readonly keywords = [
    ...['apiVersion', 'kind', 'stringData'].flatMap((name) => [
      `${name}:`,
      `${name}"`,
      `${name}'`,
      `${name}\\`,
    ]),
    ...[' ', '+', '-'].map((sign) => `${sign}data:`),
  ]
  private manifest: Manifest | undefined

  get isOpen(): boolean {
    return this.manifest !== undefined
  }

  spansIn(line: string): Span[] {
    if (!this.isOpen && !/apiVersion|kind|[dD]ata/.test(line)) return []
    const text = line.trimEnd()
    const isSecret = this.manifest?.kind === 'Secret' || INLINE_KIND.test(text)
    const inline = isSecret ? inlineValuesIn(text) : []
    const spans = this.manifest ? this.follow(this.manifest, text) : []
    if (spans.length === 0) this.open(text)
    return spans.concat(inline)
  }

  /** Starts on another manifest, if the line opens one. */
  private open(text: string): void {
    const from = Math.max(0, text.length - MAX_OPENING_LENGTH)
    const end = text.slice(from)
    const opening = OPENING.exec(end)
    const diff = opening ? null : DATA_IN_DIFF.exec(end)
    if (!opening && !diff) return
    const header = diff?.groups!.header
    const column = opening
      ? from + opening.index
      : header
        ? from + diff.index + 1
        : text.length - 'data:'.length
    const margin = marginOf(text.slice(0, column).replace(/@$/, ' '))
    if (margin === this.manifest?.margin) return
    // A manifest's own fields may name others, as `ownerReferences` do.
    if (this.manifest?.field === 'metadata' && column > this.manifest.margin.length) return
    this.manifest = { margin, field: header && 'data', seen: [], foreignLines: 0 }
    if (!header) this.follow(this.manifest, text)
  }

  private follow(manifest: Manifest, text: string): Span[] {
    const column = manifest.margin.length
    const rest = text.slice(column)
    if (rest === '' || /^#|^[}\]],?$/.test(rest)) return []
    const field = FIELD.exec(rest)
    const indent = rest.length - rest.trimStart().length
    const isListItem = rest.startsWith('- ')
    if (marginOf(text.slice(0, column)) !== manifest.margin || (indent === 0 && !field && !isListItem)) {
      manifest.entryIndent = undefined
      if (manifest.field === 'metadata') manifest.field = undefined
      if (++manifest.foreignLines > MAX_FOREIGN_LINES || text.endsWith('---')) this.manifest = undefined
      return []
    }
    manifest.foreignLines = 0
    if (indent > 0)
      return valuesIn(manifest, rest, indent, field).map(([start, end]) => [column + start, column + end])
    if (field) readTopLevelField(manifest, field.groups!.name!, rest.slice(field[0].length))
    return []
  }
}

/** The same for every line of one manifest: times differ in their digits, and a diff's lines in their sign. */
function marginOf(prefix: string): string {
  return prefix.replace(/\d/g, '0').replace(/[-+<>~]/g, ' ')
}

function readTopLevelField(manifest: Manifest, name: string, value: string): void {
  // A diff may show a field twice in a row.
  if (manifest.seen.includes(name) && name !== manifest.field)
    Object.assign(manifest, { kind: undefined, seen: [] })
  if (ONCE_EACH.includes(name) && !manifest.seen.includes(name)) manifest.seen.push(name)
  if (name === 'kind') manifest.kind = value.replace(/["',]/g, '')
  manifest.field = name
  manifest.entryIndent = undefined
}

/** In an indented line, which `entry` matches if it has a name. */
function valuesIn(manifest: Manifest, line: string, indent: number, entry: RegExpExecArray | null): Span[] {
  const { field, kind, entryIndent = Infinity } = manifest
  if (field !== 'stringData' && !(field === 'data' && (kind ?? 'Secret') === 'Secret')) return []
  const goesOn = indent > entryIndent
  if (!goesOn && !entry) return []
  if (!goesOn) manifest.entryIndent = indent
  const [start, end] = goesOn ? [indent, line.length] : withoutQuotes(line, entry![0].length)
  const value = line.slice(start, end)
  if (NO_VALUE.test(value)) return []
  // kubectl prints `data` before `kind`. All of a Secret's values are base64, so any other shows a ConfigMap.
  if (field === 'data' && kind === undefined) {
    if (!BASE64.test(value) || value.length % 4 !== 0) manifest.field = undefined
    if (manifest.field === undefined || !isEncoded(value)) return []
  }
  return [[start, end]]
}

/** A ConfigMap's `fast` or a commit is valid base64 too. */
function isEncoded(value: string): boolean {
  const hasBothCases = /[a-z]/.test(value) && /[A-Z]/.test(value)
  return value.endsWith('=') || textOfBase64(value) !== undefined || (hasBothCases && randomnessOf(value) > 0)
}

function withoutQuotes(line: string, start: number): Span {
  const closing = /^["']/.test(line.slice(start)) ? line.lastIndexOf(line[start]!) : start
  return closing > start ? [start + 1, closing] : [start, line.length]
}

function inlineValuesIn(line: string): Span[] {
  const spans: Span[] = []
  while (INLINE_DATA.test(line)) {
    INLINE_ENTRY.lastIndex = INLINE_DATA.lastIndex
    for (let entry; (entry = INLINE_ENTRY.exec(line));) {
      const { quoted, bare } = entry.indices!.groups!
      spans.push((quoted ?? bare)!)
      INLINE_DATA.lastIndex = INLINE_ENTRY.lastIndex
    }
  }
  return spans
}
