import type { Line } from './cursor.js'

const MAX_VALUE = 100
const EXPECTED = /^((?:expected|want(?:ed)?|right)(?: [a-z]+){0,6}|snapshot) *:\s*(.*)$/i
const RECEIVED = /^((?:received|actual|got|but was|obtained|left)(?: [a-z]+){0,3}) *:\s*(.*)$/i
const LEGEND = /^([-+]{1,3}) ?(expected|received|actual|snapshot)\b(?! *[:=])/i
const ERROR_WORDS =
  /(?<![\w./=-])(?:errors?|fatal|fail(?:ed|ure|s|ing)?|panic|exception|cannot|can't|couldn't|could not|unable to|not found|no such|no tests (?:were )?found|denied|refused|invalid|missing|unexpected|undefined|unknown|timed out|abort(?:ed|ing)|violat\w+|mismatch|exceed\w+|forbidden|unauthorized|not (?:set|met|allowed|defined|formatted|sorted)|does not|must|out of date|but (?:was|got|found))(?![\w/-]|\.\w)/i
const ALL_WELL =
  /\b(?:0|no|without) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)\s?[:=]\s?0\b|\b(?:warn(?:ing)?|deprecat\w+|retrying|will retry|falling back|continuing|ignor(?:ed|ing)|skipping)\b|^[\w ]+: 0$|^(?:[✓✔√+$]|⚠(?!.{0,200}\b(?:error|fail))|ok\b|PASS|SKIP|-- |[cC]hecking |\[?(?:INFO|DEBUG))|(?:\bok|PASSED|✔)$/i

export interface Comparison {
  /** In the tool's own labels. */
  text: string
  /** As `expected 200, received 500`. */
  sentence: string
  lines: Line[]
}

/** Whether a line speaks of a failure, and not of its absence. */
export function soundsBad(text: string): boolean {
  return ERROR_WORDS.test(text) && !ALL_WELL.test(text)
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

export function joined(lines: Line[]): string {
  return lines
    .map(({ text }) => text)
    .filter(Boolean)
    .join(' ')
}

/** Says what an assertion's labelled values or its diff come to: `expected 200, received 500`. */
export function comparisonIn(lines: Line[]): Comparison | undefined {
  return labelledValues(lines) ?? diff(lines)
}

function labelledValues(lines: Line[]): Comparison | undefined {
  const expected = valueOf(lines, EXPECTED)
  const received = valueOf(lines, RECEIVED)
  if (!expected || !received) return undefined
  const [want, got] = aroundDifference(expected.value, received.value)
  const parts = [`${expected.label}: ${want}`, `${received.label}: ${got}`]
  const isSwapped = (received.lines[0]?.number ?? 0) < (expected.lines[0]?.number ?? 0)
  return {
    text: (isSwapped ? parts.reverse() : parts).join(', '),
    sentence: `${expected.label.toLowerCase()} ${want}, ${received.label.toLowerCase()} ${got}`,
    lines: [...expected.lines, ...received.lines],
  }
}

function valueOf(lines: Line[], label: RegExp): { label: string; value: string; lines: Line[] } | undefined {
  const index = lines.findIndex(({ text }) => label.test(text))
  const line = lines[index]
  if (!line) return undefined
  const [, words = '', value = ''] = label.exec(line.text) ?? []
  if (value !== '' && value !== '|-') return { label: words, value, lines: [line] }
  const below = lines.slice(index + 1, index + 6)
  const end = below.findIndex(({ text, indent }) => text === '' || indent <= line.indent)
  const own = end < 0 ? below : below.slice(0, end)
  return own.length > 0 ? { label: words, value: joined(own), lines: [line, ...own] } : undefined
}

function diff(lines: Line[]): Comparison | undefined {
  const legend = lines.map(({ text }) => LEGEND.exec(text)).find(Boolean)
  if (!legend) return undefined
  const plusIsExpected = legend[1]?.startsWith('+') === /expected|snapshot/i.test(legend[2] ?? '')
  const changed = lines.filter(({ text }) => /^[-+]/.test(text) && !LEGEND.test(text))
  const side = (plus: boolean): string =>
    changed
      .filter(({ text }) => text.startsWith('+') === plus)
      .slice(0, 6)
      .map(({ text }) => text.slice(1).trim())
      .join(' ')
      .replace(/,$/, '')
  const [want, got] = aroundDifference(side(plusIsExpected), side(!plusIsExpected))
  if (want === '' && got === '') return undefined
  const both = `expected ${want}, received ${got}`
  const text =
    want === '' ? `received an extra ${got}` : got === '' ? `expected ${want}, which is missing` : both
  return { text, sentence: text, lines: changed.slice(0, 8) }
}

/** Long values are cut so that the first place where they differ stays. */
function aroundDifference(a: string, b: string): [string, string] {
  let same = 0
  while (same < a.length && a[same] === b[same]) same++
  const from = Math.max(a.length, b.length) > MAX_VALUE && same > MAX_VALUE / 2 ? same - 20 : 0
  const cut = (value: string): string => shorten(from > 0 ? `…${value.slice(from)}` : value, MAX_VALUE)
  return [cut(a), cut(b)]
}
