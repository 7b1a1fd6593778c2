import { withoutNumbers, wordingOf } from '../lines/normalise.js'
import { FAILURE_COUNT } from '../lines/vocabulary/checks.js'
import { WARNING } from '../lines/vocabulary/tolerated.js'
import type { LineRange } from '../log/range.js'
import { ECHOED_SETTING } from '../log/step-marks.js'
import { indexReaching } from '../numbers.js'
import { isHeadOrTail, stepIndexOf, type DigestLayout } from './layout.js'
import type { KeptLine } from './pool.js'
import { depthOf, hasLocation, roleOf, type Role } from './roles.js'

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
  /** How many earlier rows have its wording, with other names or numbers. */
  alike: number
  /** It tells nothing new: it is a repeat, lies deep in a library's frames, or a passing run printed it too. */
  isStale: boolean
}

/** Errors that differ only in their numbers are at different places, so the first few stay apart. */
const UNFOLDED_ERRORS = 8
const MIN_SIMILAR = 4
/** This many copied rows, one after another, are a repeated passage. */
const PASSAGE_ROWS = 3
/** The first frames in a library say which call failed. The rest are the same in every trace. */
const LIBRARY_FRAMES = 6

const isErrorOrMention = (role: Role): boolean => role === 'error' || role === 'mention'

export const isRoutine = ({ role }: RatedRow): boolean => role === 'routine' || role === 'library-frame'

export interface LineOptions {
  /** Takes the workspace prefix out of a line. */
  tidy: (text: string) => string
  /** Whether a passing run printed the line too. */
  isUsual: (text: string) => boolean
}

/** Rows with adjacent equal lines folded, and similar ones too, except in a command's head and tail. */
export function ratedRows(
  lines: readonly KeptLine[],
  layout: DigestLayout,
  { tidy, isUsual }: LineOptions,
): RatedRow[] {
  const unfolded: RatedRow[] = []
  for (const kept of lines) {
    const previous = unfolded.at(-1)
    if (previous && kept.line <= previous.to) continue
    const above = previous?.to === kept.line - 1 ? previous : undefined
    const text = tidy(kept.text)
    if (above?.text === text && text !== '') above.to = kept.last
    else unfolded.push(rated(kept, text, isUsual(kept.text)))
  }
  markSuiteTitles(unfolded)
  markWarningPlaces(unfolded)
  markEchoes(unfolded, layout)
  const mayFold = (row: Row): boolean => layout.isJob || !isHeadOrTail(row, layout)
  const rows = runsOfSimilar(unfolded, mayFold).flatMap(foldSimilar)
  markRepeats(rows.filter(({ role }) => role !== 'blank' && role !== 'script'))
  return rows
}

/** The index of the first row that ends at or after a line. */
export function firstRowReaching(rows: readonly LineRange[], line: number): number {
  return indexReaching(rows, ({ to }) => to >= line)
}

function rated({ line, last, shape }: KeptLine, text: string, isStale: boolean): RatedRow {
  const role = roleOf(text)
  return {
    from: line,
    to: last,
    text,
    equal: true,
    role,
    depth: depthOf(text),
    hasLocation: role !== 'routine' && role !== 'library-frame' && hasLocation(text),
    isWarning: role !== 'routine' && WARNING.test(text),
    isTotals: isErrorOrMention(role) && FAILURE_COUNT.test(text),
    shape,
    alike: 0,
    isStale,
  }
}

/** Before a step's output the runner prints its title, its script and then its settings. */
function markEchoes(rows: RatedRow[], layout: DigestLayout): void {
  let isSetting = false
  for (const [index, row] of rows.entries()) {
    const step = layout.steps[stepIndexOf(row.from, layout)]
    if (step && row.from >= step.outputStart) continue
    const isUnderSetting: boolean = isSetting && rows[index - 1]!.to === row.from - 1
    isSetting = ECHOED_SETTING.test(row.text) || (isUnderSetting && !row.text.startsWith('##['))
    if (isSetting || step) Object.assign(row, { role: isSetting ? 'routine' : 'script', hasLocation: false })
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

/** Sets `alike` and `isStale` by comparing each row with those before it. */
function markRepeats(rows: RatedRow[]): void {
  const [wordings, texts] = [new Map<string, number>(), new Map<string, number>()]
  let [copiedRows, libraryFrames] = [0, 0]
  for (const [index, row] of rows.entries()) {
    row.alike = count(wordings, wordingOf(row.text))
    const copies = count(texts, row.text.trim())
    copiedRows = copies > 0 ? copiedRows + 1 : 0
    libraryFrames = row.role === 'library-frame' ? libraryFrames + 1 : 0
    row.isStale ||= copies > 1 || libraryFrames > LIBRARY_FRAMES
    if (copiedRows < PASSAGE_ROWS) continue
    for (const copied of rows.slice(index + 1 - PASSAGE_ROWS, index + 1)) copied.isStale = true
    // The title of a further test with the same error is as stale as that error.
    const [title, first] = [rows[index - copiedRows]!, rows[index - copiedRows + 1]!]
    if (title.role === 'error' && first.role === 'error' && first.depth > title.depth) title.isStale = true
  }
}

/** Adds one to the key's count, and returns what it was before. */
function count(counts: Map<string, number>, key: string): number {
  const before = counts.get(key) ?? 0
  counts.set(key, before + 1)
  return before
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
      withoutNumbers(previous.text) === withoutNumbers(row.text)
    if (continues) runs.at(-1)!.push(row)
    else runs.push([row])
  }
  return runs
}

function foldSimilar(run: RatedRow[]): RatedRow[] {
  const apart = isErrorOrMention(run[0]!.role) ? UNFOLDED_ERRORS : 0
  if (run.length - apart < MIN_SIMILAR) return run
  return [...run.slice(0, apart), { ...run[apart]!, to: run.at(-1)!.to, equal: false }]
}
