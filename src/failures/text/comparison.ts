/** Reads the expected and received values of a failed assertion, from their labels or from a diff. */
import { sharedLength, shorten } from '../../log/clip.js'
import { upTo, type Line, joinLines } from './lines.js'

const MAX_VALUE = 100
const EXPECTED = /^((?:expected|want(?:ed)?|right)(?: [a-z]+){0,6}|snapshot) *:\s*(.*)$/i
const RECEIVED = /^((?:received|actual|got|but was|obtained|left)(?: [a-z]+){0,3}) *:\s*(.*)$/i
const LEGEND = /^([-+]{1,3}) ?(expected|received|actual|snapshot)\b(?! *[:=])/i
const isChange = ({ text }: Line): boolean => /^[-+]/.test(text) && !LEGEND.test(text)

export interface Comparison {
  /** In the tool's own labels. */
  text: string
  /** As `expected 200, received 500`. */
  sentence: string
  lines: Line[]
}

/** Says what an assertion's labelled values or its diff come to: `expected 200, received 500`. */
export function comparisonIn(lines: Line[]): Comparison | undefined {
  return labelledValues(lines) ?? diffedValues(lines)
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

/** The value beside a label, or indented below it. */
function valueOf(lines: Line[], label: RegExp): { label: string; value: string; lines: Line[] } | undefined {
  const index = lines.findIndex(({ text }) => label.test(text))
  const line = lines[index]
  if (!line) return undefined
  const [, words = '', value = ''] = label.exec(line.text) ?? []
  if (value !== '' && value !== '|-') return { label: words, value, lines: [line] }
  const own = upTo(lines.slice(index + 1, index + 6), ({ text, indent }) => !text || indent <= line.indent)
  return own.length > 0 ? { label: words, value: joinLines(own), lines: [line, ...own] } : undefined
}

function diffedValues(report: Line[]): Comparison | undefined {
  const legend = report.map(({ text }) => LEGEND.exec(text)).find(Boolean)
  if (!legend) return undefined
  // A runner may follow the error's own diff with another of the same values.
  const start = report.findIndex(isChange)
  const end = report.findIndex(({ text }, index) => index > start && LEGEND.test(text))
  const hasSecondDiff = end >= 0 && report.slice(0, start).some(({ text }) => LEGEND.test(text))
  const plusIsExpected = legend[1]?.startsWith('+') === /expected|snapshot/i.test(legend[2] ?? '')
  const changed = (hasSecondDiff ? report.slice(0, end) : report).filter(isChange)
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
  const same = sharedLength(a, b)
  const from = Math.max(a.length, b.length) > MAX_VALUE && same > MAX_VALUE / 2 ? same - 20 : 0
  const cut = (value: string): string => shorten(from > 0 ? `…${value.slice(from)}` : value, MAX_VALUE)
  return [cut(a), cut(b)]
}
