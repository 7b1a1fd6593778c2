import type { LineRange } from '../log/range.js'
import { hasFailed, type Step } from '../log/timeline.js'
import type { HeadAndTail, KeptLog } from './keeper.js'

export type StepLines = Pick<Step, 'start' | 'outputStart' | 'end'>

/** Where in a log the digest looks. */
export interface DigestLayout {
  /** The failing steps of a job. Any other log is one step. */
  steps: readonly StepLines[]
  /** The first and last lines that the first step printed. */
  head: LineRange
  tail: LineRange
}

/** `judged` are the steps that the finder looked at. If none is known to have failed, they only say where to stop. */
export function layoutOf({ lineCount }: KeptLog, judged: readonly Step[], size: HeadAndTail): DigestLayout {
  const steps = judged.some(hasFailed)
    ? judged
    : [{ start: 1, outputStart: 1, end: judged.at(-1)?.end ?? lineCount }]
  const { outputStart, end } = steps[0]!
  return {
    steps,
    head: { from: outputStart, to: Math.min(end, outputStart + size.head - 1) },
    tail: { from: Math.max(outputStart, end - size.tail + 1), to: end },
  }
}

export const overlaps = (a: LineRange, b: LineRange): boolean =>
  Math.max(a.from, b.from) <= Math.min(a.to, b.to)

export const isHeadOrTail = (row: LineRange, { head, tail }: DigestLayout): boolean =>
  overlaps(row, head) || overlaps(row, tail)

/** The index of the step that holds a line, or -1. */
export const stepIndexOf = (line: number, { steps }: DigestLayout): number =>
  steps.findIndex(({ start, end }) => start <= line && line <= end)
