import type { Collector } from './collecting/collector.js'
import { entryOf, type Entry } from './collecting/entry.js'
import { MAX_FAILURES } from './collecting/ledger.js'
import type { Step } from './collecting/step.js'
import { causeOf, wordsOf } from './fingerprint.js'
import { REPOSITORY } from './locating/locator.js'
import { baseName, isPlainRelative } from './locating/paths.js'
import type { Cursor, Line } from './reading/cursor.js'
import { typed } from './reading/error-block.js'
import { placeAt } from './reading/places.js'

/** These two lines enclose the FAIL lines that close the log of a logwich step. */
export const CLOSING_BLOCK_START = '--- logwich: FAIL lines (v1) ---'
export const CLOSING_BLOCK_END = '--- logwich: end ---'

const FAIL_LINE = /^🚨 \[FAIL(?:: (.{1,300}?)(?::(\d{1,9}))?)?\] (.+?)(?: \[×(\d{1,9})\])?$/
const MORE = /^… and ([\d,]{1,15}) more$/

/**
 * Replaces what was found in a step by the FAIL lines that logwich itself closed it with, since
 * those were located with a checkout. Returns the block's last line, or nothing if it is no such block.
 */
export function readClosingBlock(at: Cursor, step: Step, collector: Collector): Line | undefined {
  const body = at.after(MAX_FAILURES + 1, ({ text }) => !FAIL_LINE.test(text) && !MORE.test(text))
  const end = at.at(body.at(-1) ?? at.line).after(1)[0]
  if (end?.text !== CLOSING_BLOCK_END || !FAIL_LINE.test(body[0]?.text ?? '')) return undefined
  collector.close(step, at.line.number - 1)
  const originals = new Originals([
    ...step.certain.all(),
    ...step.listed.all(),
    ...step.hints,
    ...step.wrappers,
  ])
  step.restart(end.number)
  step.isReported = true
  for (const line of body) {
    if (FAIL_LINE.test(line.text)) step.add(restated(line, originals))
    else step.certain.omitted += Number(MORE.exec(line.text)?.[1]?.replaceAll(',', ''))
  }
  return end
}

function restated(line: Line, originals: Originals): Entry {
  const [, file = '', number, words = '', count = '1'] = FAIL_LINE.exec(line.text) ?? []
  const places = isPlainRelative(file) ? [placeAt(file, number)] : []
  const origin = { tool: 'logwich', line, through: line.number, scope: REPOSITORY }
  const entry = entryOf({ message: words, ...typed(words), places }, origin)
  const original = originals.find(words, file)
  const isCut = words.endsWith('…')
  const type = original?.type && words.startsWith(`${original.type}: `) ? original.type : null
  const said = isCut || !original ? {} : { type, message: words.slice(type === null ? 0 : type.length + 2) }
  return {
    ...(original ?? entry),
    ...said,
    rank: 'certain',
    places,
    scope: REPOSITORY,
    count: Math.max(1, Number(count)),
    span: entry.span,
    original: original?.original ?? original,
  }
}

/** The findings that FAIL lines were made from, by their words less paths and timings. */
class Originals {
  private readonly byStart = new Map<string, { cause: string; entry: Entry }[]>()

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      const cause = causeOf(wordsOf(entry))
      const alike = this.byStart.get(cause.slice(0, 8)) ?? []
      this.byStart.set(cause.slice(0, 8), alike)
      alike.push({ cause, entry })
    }
  }

  find(words: string, file: string): Entry | undefined {
    const isCut = words.endsWith('…')
    // The cut may have split a path or a timing.
    const said = isCut ? causeOf(words).slice(0, -30) : causeOf(words.replace(/ \(at [^()]+\)$/, ''))
    const alike = (this.byStart.get(said.slice(0, 8)) ?? [])
      .filter(({ cause }) => (isCut ? cause.startsWith(said) : cause === said))
      .map(({ entry }) => entry)
    return (
      alike.find(({ places }) => places.some(({ path }) => baseName(path) === baseName(file))) ?? alike[0]
    )
  }
}
