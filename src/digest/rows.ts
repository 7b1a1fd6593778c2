import { clipLine } from '../log/clip.js'
import type { LineRange } from '../report/report.js'
import { foldedLine, similarityKey } from './fold.js'
import type { KeptLine } from './pool.js'
import { alarmOf, type Alarm } from './signals.js'

/** One line of a digest: a line of the log, or a fold of adjacent ones. */
export interface Row extends LineRange {
  text: string
  equal: boolean
  alarm: Alarm
  shape: number
  seenBefore: number
  /** What showing it is worth; only ratios matter. */
  worth: number
}

/** Errors that differ only in their numbers are at different places, so the first few stay apart. */
const UNFOLDED_ALARMS = 3
const MIN_SIMILAR = 4

export function rowOf({ line, shape, seenBefore }: KeptLine, text: string): Row {
  return { from: line, to: line, text, equal: true, alarm: 'none', shape, seenBefore, worth: 0 }
}

export function printed(row: Row, maxLength: number): string {
  return foldedLine(clipLine(row.text, maxLength), row.to - row.from + 1, row.equal)
}

/** Rows with adjacent equal lines folded, and similar ones too where `mayFoldSimilar` allows. */
export function foldedRows(
  lines: readonly KeptLine[],
  tidy: (text: string) => string,
  mayFoldSimilar: (row: Row) => boolean,
): Row[] {
  const rows: Row[] = []
  for (const kept of lines) {
    const previous = rows.at(-1)
    if (previous && kept.line <= previous.to) continue
    const text = tidy(kept.text)
    if (previous?.to === kept.line - 1 && previous.text === text && text !== '') previous.to = kept.last
    else rows.push({ ...rowOf(kept, text), to: kept.last, alarm: alarmOf(text) })
  }
  return runsOfSimilar(rows, mayFoldSimilar).flatMap(foldSimilar)
}

function runsOfSimilar(rows: Row[], mayFold: (row: Row) => boolean): Row[][] {
  const runs: Row[][] = []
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

function foldSimilar(run: Row[]): Row[] {
  const apart = run[0]!.alarm === 'none' ? 0 : UNFOLDED_ALARMS - 1
  if (run.length - apart < MIN_SIMILAR) return run
  return [...run.slice(0, apart), { ...run[apart]!, to: run.at(-1)!.to, equal: false }]
}
