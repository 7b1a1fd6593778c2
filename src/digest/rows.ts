import type { LineRange } from '../log/range.js'
import { ECHOED_SETTING } from '../log/step-marks.js'
import { similarityKey } from './fold.js'
import { stepIndexOf, type DigestLayout } from './layout.js'
import type { KeptLine } from './pool.js'
import { markRepeats } from './repeats.js'
import { countsFailures, countsTests, depthOf, hasLocation, isWarning, roleOf, type Role } from './roles.js'

/** One line of a digest: a line of the log, or a fold of adjacent ones. */
export interface Row extends LineRange {
  text: string
  /** Whether the folded lines are equal, rather than similar. */
  equal: boolean
}

/** A row with what its own text says about it. */
export interface RatedRow extends Row {
  role: Role
  depth: number
  hasLocation: boolean
  isWarning: boolean
  isTotals: boolean
  shape: number
  /** How many earlier rows say the same of other names or numbers. */
  alike: number
  /** How many have the very same text. */
  copies: number
  /** It tells nothing new: a line's third copy, a passage's second, the title above a repeated error,
   * a frame deep in a library, or a line that a passing run printed too. */
  isStale: boolean
}

/** Errors that differ only in their numbers are at different places, so the first few stay apart. */
const UNFOLDED_ERRORS = 8
const MIN_SIMILAR = 4
const LIBRARY_FRAMES = 6

export const isErrorOrMention = ({ role }: RatedRow): boolean => role === 'error' || role === 'mention'

export const isRoutine = ({ role }: RatedRow): boolean => role === 'routine' || role === 'library-frame'

interface RatingOptions {
  layout: DigestLayout
  tidy: (text: string) => string
  isUsual: (text: string) => boolean
  mayFoldSimilar: (row: Row) => boolean
}

/** Rows with adjacent equal lines folded, and similar ones too where that is allowed. */
export function ratedRows(
  lines: readonly KeptLine[],
  { layout, tidy, isUsual, mayFoldSimilar }: RatingOptions,
): RatedRow[] {
  const unfolded: RatedRow[] = []
  for (const kept of lines) {
    const previous = unfolded.at(-1)
    if (previous && kept.line <= previous.to) continue
    const above = previous?.to === kept.line - 1 ? previous : undefined
    const text = tidy(kept.text)
    if (above?.text === text && text !== '') above.to = kept.last
    else unfolded.push({ ...rated(kept, text, above), isStale: isUsual(kept.text) })
  }
  markSuiteTitles(unfolded)
  markDeepFrames(unfolded)
  markWarningPlaces(unfolded)
  markOtherEchoes(unfolded, layout)
  const rows = runsOfSimilar(unfolded, mayFoldSimilar).flatMap(foldSimilar)
  const between = (from: number, to: number): RatedRow[] =>
    rows.slice(firstRowReaching(rows, from), firstRowReaching(rows, to + 1))
  for (const { start, outputStart } of layout.steps) markEcho(between(start, outputStart - 1))
  // Lines outside the failing steps are seldom shown, so they do not make those inside repeats.
  for (const isInside of [true, false])
    markRepeats(rows.filter(({ from }) => (stepIndexOf(from, layout) !== -1) === isInside))
  return rows
}

/** The index of the first row that ends at or after a line. */
export function firstRowReaching(rows: readonly LineRange[], line: number): number {
  let [low, high] = [0, rows.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (rows[middle]!.to < line) low = middle + 1
    else high = middle
  }
  return low
}

function rated({ line, last, shape }: KeptLine, text: string, above?: RatedRow): RatedRow {
  const role = roleOf(text, above)
  const isBad = role === 'error' || role === 'mention'
  return {
    from: line,
    to: last,
    text,
    equal: true,
    role,
    depth: depthOf(text),
    hasLocation: (isBad || role === 'plain' || role === 'frame') && hasLocation(text),
    isWarning: role !== 'routine' && isWarning(text),
    isTotals: isBad ? countsFailures(text) : role === 'plain' && countsTests(text),
    shape,
    alike: 0,
    copies: 0,
    isStale: false,
  }
}

/** GitHub's echo of a step that did not fail says nothing. `markEcho` looks closer at those that did. */
function markOtherEchoes(rows: RatedRow[], { steps }: DigestLayout): void {
  // Within a step's output, such a title is that of a group which the step made itself.
  const isOutput = ({ from }: Row): boolean =>
    steps.some(({ start, outputStart, end }) => start < outputStart && outputStart <= from && from <= end)
  let isEcho = false
  for (const [index, row] of rows.entries()) {
    const continues: boolean = isEcho && rows[index - 1]!.to + 1 === row.from && row.text !== '##[endgroup]'
    isEcho = continues || (row.text.startsWith('##[group]Run ') && !isOutput(row))
    if (isEcho) Object.assign(row, { role: 'routine', hasLocation: false, isTotals: false })
  }
}

/** Before a step's output the runner prints its title, its script and then its settings. */
function markEcho(rows: RatedRow[]): void {
  const settings = rows.findIndex(({ text }) => ECHOED_SETTING.test(text))
  for (const [index, row] of rows.entries()) {
    const role = settings >= 0 && index >= settings ? 'routine' : 'script'
    Object.assign(row, { role, hasLocation: false, isTotals: false })
  }
}

/** The indented title over a passing test is as routine as the test, even if it reads `error handling`. */
function markSuiteTitles(rows: RatedRow[]): void {
  for (let index = rows.length - 2; index >= 0; index--) {
    const [row, below] = [rows[index]!, rows[index + 1]!]
    const isTitle = row.to + 1 === below.from && row.text.startsWith(' ') && row.depth < below.depth
    if (isTitle && below.role === 'routine' && row.role !== 'error') row.role = 'routine'
  }
}

/** The first frames in a library say which call failed. The rest are the same in every trace. */
function markDeepFrames(rows: RatedRow[]): void {
  let run = 0
  for (const row of rows) {
    run = row.role === 'library-frame' ? run + 1 : 0
    if (run > LIBRARY_FRAMES) row.isStale = true
  }
}

/** An indented place in the paragraph of a warning belongs to that warning. */
function markWarningPlaces(rows: RatedRow[]): void {
  let isInWarning = false
  for (const [index, row] of rows.entries()) {
    if (row.role !== 'plain' || rows[index - 1]?.to !== row.from - 1) isInWarning = false
    if (row.isWarning) isInWarning = true
    else if (isInWarning && row.hasLocation && row.depth > 0) row.isWarning = true
  }
}

function runsOfSimilar(rows: RatedRow[], mayFold: (row: Row) => boolean): RatedRow[][] {
  const runs: RatedRow[][] = []
  for (const [index, row] of rows.entries()) {
    const previous = rows[index - 1]
    const continues =
      previous?.to === row.from - 1 &&
      previous.shape === row.shape &&
      row.text !== '' &&
      mayFold(previous) &&
      mayFold(row) &&
      similarityKey(previous.text) === similarityKey(row.text)
    if (continues) runs.at(-1)!.push(row)
    else runs.push([row])
  }
  return runs
}

function foldSimilar(run: RatedRow[]): RatedRow[] {
  const apart = isErrorOrMention(run[0]!) ? UNFOLDED_ERRORS : 0
  if (run.length - apart < MIN_SIMILAR) return run
  return [...run.slice(0, apart), { ...run[apart]!, to: run.at(-1)!.to, equal: false }]
}
