/** The lines around a failure, in which its reason may stand, and whether the step recovered from each. */
import { INSTALLED, LAST_RETRY } from '../lines/vocabulary/installers.js'
import { CARRIES_ON, GIVES_UP, WILL_RETRY } from '../lines/vocabulary/tolerated.js'
import type { StepEnding } from './step-endings.js'

interface NearbyLine {
  number: number
  text: string
  recovered: boolean
}

const LINES_BEFORE = 12
const LINES_AFTER = 20
/** `retrying` stands on the line of its fault, or within this many lines below it. */
const LINES_TO_RETRY = 2
/** `continuing` or `giving up` stands within this many lines below its fault. */
const LINES_TO_OUTCOME = 3

export function announcesRetry(line: string): boolean {
  return WILL_RETRY.test(line) && !LAST_RETRY.test(line)
}

export function linesAround(line: number, { firstLine, lines }: StepEnding): NearbyLine[] {
  const installed = lines.findLastIndex((text) => INSTALLED.test(text))
  const from = Math.max(0, line - firstLine - LINES_BEFORE)
  return lines.slice(from, line - firstLine + LINES_AFTER + 1).map((text, offset) => ({
    number: firstLine + from + offset,
    text: text.trim(),
    recovered: from + offset < installed || recovered(from + offset, lines),
  }))
}

/** Whether `continuing without it` follows the line, or `retrying` in a loop that did not give up. */
function recovered(index: number, lines: readonly string[]): boolean {
  const below = (line: number): string[] =>
    lines.slice(line + 1, line + 1 + LINES_TO_OUTCOME).map((text) => text.trim())
  if (below(index).some((text) => CARRIES_ON.test(text))) return true
  if (!lines.slice(index, index + LINES_TO_RETRY + 1).some(announcesRetry)) return false
  const lastTry = lines.lastIndexOf(lines[index]!)
  return !below(lastTry).some((text) => GIVES_UP.test(text))
}
