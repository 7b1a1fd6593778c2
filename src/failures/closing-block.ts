/** logwich closes the log of its step with its FAIL lines. A later report on the whole run reads them back. */
import { candidateOf, type Candidate, MORE_ERRORS } from './candidate.js'
import { MAX_FAILURES } from './collect/candidate-list.js'
import type { StepRecord } from './collect/step-record.js'
import { stableWordsOf } from '../lines/normalise.js'
import type { LogWindow } from '../log/watcher.js'
import { REPOSITORY } from './locating/locator.js'
import { baseName, isPlainRelative } from './locating/paths.js'
import { judge } from './judge.js'
import { splitType } from './text/error-block.js'
import type { Line, LineCursor } from './text/lines.js'
import { placeAt, type Place } from './text/places.js'
import { exitCodeBelow, lastLineOfCommand } from './wrapped-output.js'

export const CLOSING_BLOCK_START = '--- logwich: FAIL lines (v1) ---'
export const CLOSING_BLOCK_END = '--- logwich: end ---'

const FAIL_LINE = /^🚨 \[FAIL(?:: (.{1,300}?)(?::(\d{1,9}))?)?\] (.+?)(?: \[×(\d{1,9})\])?$/
const MORE = /^… and ([\d,]{1,15}) more$/
const FORMAT = { name: 'closing-block', tool: 'logwich' }
/** A long FAIL line ends in `…`, perhaps within a path or timing. So many characters before that are not compared. */
const CUT_MARGIN = 30
/** Candidates are looked up by this many characters at the start of their words. */
const KEY_LENGTH = 8

/**
 * Adds a candidate for each FAIL line, with the evidence of the candidate that it was made from.
 * `readUpTo` is called first, to find those. Returns false if this is no such block.
 */
export function readClosingBlock(
  at: LineCursor,
  log: LogWindow,
  record: StepRecord,
  readUpTo: (line: number) => void,
): boolean {
  const body = at.after(MAX_FAILURES + 1, ({ text }) => !FAIL_LINE.test(text) && !MORE.test(text))
  const end = at.atEndOf(body).after(1)[0]
  if (end?.text !== CLOSING_BLOCK_END || !FAIL_LINE.test(body[0]?.text ?? '')) return false
  const failLines = body.filter(({ text }) => FAIL_LINE.test(text))
  const { outputStart } = record.step
  const commandEnd = lastLineOfCommand(
    log,
    outputStart,
    at.line.number,
    failLines.map(({ text }) => text),
  )
  // With `log-file` there is no command, and only logwich's annotations tell more than the FAIL lines.
  readUpTo(commandEnd < outputStart ? at.line.number - 1 : commandEnd)
  const { shown } = judge(record)
  const originals = new Originals([...shown, ...record.candidates])
  const more = Number(MORE.exec(body.at(-1)!.text)?.[1]?.replaceAll(',', '') ?? 0)
  const hasMore = more > 0 && !record.reported.isFull
  record.ownReport = {
    from: at.line.number,
    to: end.number,
    hasMore,
    commandEnd,
    shownAbove: shown,
    exitCode: exitCodeBelow(log, commandEnd),
  }
  record.clearedAt = at.line.number
  record.guessedUpTo = end.number
  if (record.reported.isFull) {
    record.countForgotten('restated-by-logwich', record.reported.all.length)
    record.reported.forget(() => true)
  }
  // `… and 5 more` counts as omitted only those that were not found again above the block.
  const foundAbove = hasMore ? shown.filter(({ confidence }) => confidence === 'reported').length : 0
  record.reported.omitted += Math.max(0, more - Math.max(0, foundAbove - failLines.length))
  for (const line of failLines) record.add(restated(line, record, originals))
  return true
}

/** A FAIL line as a candidate. It keeps the evidence and fingerprint of the failure above that it repeats. */
function restated(line: Line, { step }: StepRecord, originals: Originals): Candidate {
  const [, file = '', number, words = '', count = '1'] = FAIL_LINE.exec(line.text) ?? []
  const places = isPlainRelative(file) ? [placeAt(file, number)] : []
  const origin = { format: FORMAT, step, scope: REPOSITORY, trigger: line }
  const candidate = candidateOf({ message: words, ...splitType(words), places }, origin)
  const original = originals.find(words, file, Number(number))
  const type = original?.type && words.startsWith(`${original.type}: `) ? original.type : null
  const isWhole = original !== undefined && !words.endsWith('…')
  return {
    ...(original ?? candidate),
    ...(isWhole && { type, words, message: words.slice(type === null ? 0 : type.length + 2) }),
    format: FORMAT.name,
    confidence: 'reported',
    shape: undefined,
    failsRun: true,
    isFromCompiler: false,
    places,
    scope: REPOSITORY,
    count: Math.max(1, Number(count)),
    span: candidate.span,
    original: original?.original ?? original,
  }
}

/** The candidates that FAIL lines were made from, by their words without paths and timings. */
class Originals {
  private readonly byStart = new Map<string, { words: string; candidate: Candidate }[]>()

  constructor(candidates: Candidate[]) {
    for (const candidate of candidates) {
      const words = stableWordsOf(candidate.words)
      const alike = this.byStart.get(words.slice(0, KEY_LENGTH)) ?? []
      this.byStart.set(words.slice(0, KEY_LENGTH), alike)
      alike.push({ words, candidate })
    }
  }

  find(printed: string, file: string, line: number): Candidate | undefined {
    const isCut = printed.endsWith('…')
    const wanted = isCut
      ? stableWordsOf(printed).slice(0, -CUT_MARGIN)
      : stableWordsOf(printed.replace(/ \(at [^()]+\)$/, '').replace(MORE_ERRORS, ''))
    const alike = (this.byStart.get(wanted.slice(0, KEY_LENGTH)) ?? [])
      .filter(({ words }) => (isCut ? words.startsWith(wanted) : words === wanted))
      .map(({ candidate }) => candidate)
    const isInFile = ({ path }: Place): boolean => baseName(path) === baseName(file)
    return (
      alike.find(({ places }) => places.some((place) => isInFile(place) && place.line === line)) ??
      alike.find(({ places }) => places.some(isInFile)) ??
      alike[0]
    )
  }
}
