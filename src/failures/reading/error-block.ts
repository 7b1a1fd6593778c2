import type { Finding, Place } from '../parser.js'
import { withoutMargin, type Line } from './cursor.js'
import { frameOf, isFrame, isOwn } from './frames.js'
import { leadingPlace, placeAt } from './places.js'
import { comparisonIn, joined } from './wording.js'

const TYPED = /^([A-Za-z_][\w.$\\]*(?:::\w+)*)(?: \[(\w+)\]| \(\w+\))? ?(?::(?: +(.*))?)?$/
const ERROR_NAME =
  /(?:Error|Exception|Failure|Failed|Throwable|Exit|Interrupt|Warning|Rejection)\w{0,12}$|Errno::/
const CAUSE = /^(?:Caused by:?|\[cause\]:|Cause:|-{3,4}>|--- Caused by: ---)(?: +|$)/i
const CODE_FRAME = /^(?:(?:> {0,6})?(?:\d+ {0,6})?[|│┃]|-*[\^~]+$)/
const MATCHER = /^(?:expect\(.{0,80}?\)|assert(?=\.\w+\(received))\.([\w.]+)\(/
/** Heads that say an assertion failed but not how. */
const BARE_HEAD =
  /[:{[]$|^$|^assert\w*(?:\.\w+\(\))? fail|^expect\.\w+\(\d*\)$|^assertion .* failed|^\w+ assertion failed$|^\d+ validation errors? for \w+$|^Regex pattern did not match|^Failed asserting that two|\{ …|…\(\d+\)/i
const MAX_HEAD_LINES = 60

export type Described = Finding & { places: Place[]; telling: Line[] }

/** Splits `TypeError: x`. A qualified type loses its package. */
export function typed(text: string): { type: string; message: string } | undefined {
  const [, name = '', , message = ''] = TYPED.exec(text) ?? []
  if (name.length > 200 || !ERROR_NAME.test(name)) return undefined
  return { type: shortType(name), message }
}

export function shortType(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('.'), name.lastIndexOf('\\')) + 1)
}

/**
 * Reads an error as most runtimes and test runners print it: a message, perhaps values or a diff,
 * frames with the innermost first, then its causes.
 */
export function readError(lines: Line[]): Described {
  const links: Line[][] = [[]]
  for (const line of lines) {
    if (CAUSE.test(line.text)) links.push(withoutMargin([line], CAUSE))
    else links.at(-1)?.push(line)
  }
  const outer = readLink(links[0] ?? [])
  return links.length === 1 ? outer : causedBy(readLink(links.at(-1) ?? []), outer)
}

/** The root of a cause chain, with what it led to if that says more. */
export function causedBy(root: Described, outer: Described): Described {
  if (root.message === '') return outer
  const addsNothing = outer.message === outer.type || outer.message.includes(root.message)
  return {
    type: root.type,
    message:
      addsNothing || outer.message === '' ? root.message : `${root.message} (causing: ${outer.message})`,
    places: [...root.places, ...outer.places],
    telling: [...root.telling, ...outer.telling.slice(0, 3)],
  }
}

function readLink(lines: Line[]): Described {
  const quoted = lines.findIndex(({ text }) => text.startsWith('SyntaxError: '))
  const start = quoted >= 0 ? quoted : lines.findIndex(({ text }) => text !== '' && !isFrame(text))
  const rest = start < 0 ? [] : lines.slice(start, start + MAX_HEAD_LINES)
  const end = rest.findIndex(({ text }) => isFrame(text))
  const prose = (end < 0 ? rest : rest.slice(0, end)).filter(({ text }) => !CODE_FRAME.test(text))
  const said = say(prose)
  const faulty = lines.filter(({ text }) => /^> *\d+ *\|/.test(text)).slice(0, 1)
  // Python's frames have the innermost last.
  const inward = lines.some(({ text }) => /^File "[^"]+", line \d+:$/.test(text)) ? lines.toReversed() : lines
  const frames = inward.map(({ text }) => frameOf(text))
  const own = inward.filter((_, index) => isOwn(frames[index])).slice(0, 4)
  const more = prose.filter(({ text }) => text !== '').slice(0, 12)
  return {
    ...said,
    places: [...said.places, ...frames.filter((place) => place !== undefined), ...inQuoted(said, faulty[0])],
    telling: [...said.telling.slice(0, 5), ...faulty, ...own.slice(0, 1), ...more, ...own],
  }
}

/** A compiler may name the file before its message, and mark the line only in the source that it quotes. */
function inQuoted({ message }: Described, marked: Line | undefined): Place[] {
  const [, path] = /^((?:[A-Z]:)?[^:]+\.\w+): /.exec(message) ?? []
  return marked && path ? [{ ...placeAt(path, /\d+/.exec(marked.text)?.[0]), doubtful: true }] : []
}

/** Words the prose of an error as one line. */
export function say(prose: Line[]): Described {
  const isMatcher = MATCHER.test(prose[0]?.text ?? '')
  const index = isMatcher
    ? 0
    : Math.max(
        0,
        prose.findIndex(({ text }) => typed(text) !== undefined),
      )
  const head = prose[index]
  if (!head) return { message: '', places: [], telling: [] }
  const { type, message } = typed(head.text) ?? { type: undefined, message: head.text }
  const details = prose.slice(index + 1)
  const filled = details.filter(({ text }) => text !== '')
  const comparison = comparisonIn(message === '' || type === undefined ? [head, ...details] : details)
  const described = (text: string, used: Line[], kind = type): Described => ({
    type: kind,
    ...inSource(text.replace(/ \/\/ Object\.is equality$|^thrown: "(?=[^"]*$)/, '') || (kind ?? '')),
    telling: [head, ...used],
  })

  const matcher = MATCHER.exec(message)?.[1]
  if (matcher !== undefined) {
    const used = comparison?.lines ?? filled.slice(0, 3)
    const text = comparison ? capital(comparison.sentence) : `${matcher} failed: ${joined(used)}`
    return described(text.replace(/: $/, ''), used, 'AssertionError')
  }
  const where = leadingPlace(message)
  if (where?.rest === '' && type !== undefined && filled[0])
    return { ...described(filled[0].text, [filled[0]]), places: [where.place] }
  if (comparison?.lines.includes(head)) return described(comparison.text, comparison.lines)
  if (!BARE_HEAD.test(message)) return described(message, comparison?.lines ?? [])
  const paragraph = firstParagraph(details).slice(0, 4)
  const isValues = paragraph.some((line) => /^[-+]/.test(line.text) || comparison?.lines.includes(line))
  const compared = isValues || !message.endsWith(':') ? comparison : undefined
  const used = compared?.lines ?? paragraph
  const detail = compared?.text ?? joined(used)
  const lead = message.replace(/[:.]$/, '')
  return described(lead !== '' && detail !== '' ? `${lead}: ${detail}` : lead + detail, used)
}

/** Babel and its like put the location of a syntax error in the message: `path: text (4:2)`. */
function inSource(message: string): { message: string; places: Place[] } {
  const [, path, text, line] = /^((?:[A-Z]:)?[^:]+\.\w+): (.+) \((\d+):\d+\)$/.exec(message) ?? []
  if (text !== undefined) return { message: text, places: [placeAt(path, line)] }
  const located = leadingPlace(message.replace(/^\w+ failed with \d+ errors?: /, ''))
  return located?.hasColumn && located.rest !== ''
    ? { message: located.rest.replace(/^ERROR: | Plugin: .*/g, ''), places: [located.place] }
    : { message, places: [] }
}

function firstParagraph(lines: Line[]): Line[] {
  const start = Math.max(
    0,
    lines.findIndex(({ text }) => text !== ''),
  )
  const end = lines.findIndex(({ text }, index) => index > start && text === '')
  return lines.slice(start, end < 0 ? undefined : end)
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** What a parser returns for one failed test whose report is `header` and then `body`. */
export function failedTest(test: string, header: Line, error: Described, declared: Place[] = []): Finding {
  return {
    ...error,
    message: error.message || `${test} failed`,
    test,
    places: [...error.places, ...declared],
    telling: [...error.telling.slice(0, 5), header, ...error.telling.slice(5)],
  }
}

/** Cuts the report of a test with several errors before each one that `starts` accepts. */
export function eachError(lines: Line[], starts: (line: Line) => boolean): Line[][] {
  const errors: Line[][] = [[]]
  let hasFrames = false
  for (const line of lines) {
    if (hasFrames && starts(line)) errors.push([])
    hasFrames = isFrame(line.text) || (hasFrames && !starts(line))
    errors.at(-1)?.push(line)
  }
  return errors
}
