/** Cuts a failed step's output into its tools' whole reports and the rest. */
import { TEST_WENT_WELL } from '../../lines/vocabulary/uneventful.js'
import type { FailedStep, ToolReport } from '../../report/analysed-log.js'
import { commandOutputOf, type OutputLine } from './command-output.js'
import { type KeyedLine, keysOfReport } from './line-keys.js'
import { TEST_RESULT } from './line-kinds.js'

export interface ReadStep {
  exitCode: number | null
  output: OutputLine[]
  reports: WholeReport[]
}

export interface WholeReport {
  found: ToolReport
  lines: KeyedLine[]
  /** Equal for two reports of the same failure. */
  key: string
  /** It names a test and no more, and nothing is printed below it, as with CTest by default. */
  isOnlyTitle: boolean
}

/** A diff, or pytest's explanation, goes on at the report's own margin. */
const GOES_ON = /^\s*(?:[+-] |@@ |E )/

/** Undefined if the output was past a limit. */
export function readStep(step: FailedStep): ReadStep | undefined {
  const output = commandOutputOf(step)
  if (!output) return undefined
  const starts = new Set(step.reports.map(({ span }) => span.from))
  const reports = step.reports.flatMap((found) => {
    const lines = keysOfReport(linesOfReport(found, output, starts), found)
    // What logwich printed below a wrapped command is not in the output.
    if (lines.length === 0) return []
    const key = JSON.stringify([
      found.testKey,
      found.file,
      found.ranIn,
      comparedLines(lines).map(({ key }) => key),
    ])
    const next = output[indexOfLine(output, lines[0]!.number + 1)]?.text ?? ''
    const isLastLine = next === '' || TEST_WENT_WELL.test(next) || TEST_RESULT.test(next)
    return {
      found,
      lines,
      key,
      isOnlyTitle:
        lines.length === 1 && lines[0]!.kind === 'title' && found.places.length === 0 && isLastLine,
    }
  })
  return { exitCode: step.exitCode, output, reports }
}

/** The code around a failing line is often another test's. same-code.ts compares it, where it must. */
export const comparedLines = (lines: KeyedLine[]): KeyedLine[] =>
  lines.filter(({ key, kind }) => key !== '' && kind !== 'context')

/**
 * The lines that the report's format read, and any that go on below them, such as the rest of a long diff.
 * `starts` has the first line of every report in the step.
 */
function linesOfReport(
  { span }: ToolReport,
  output: readonly OutputLine[],
  starts: ReadonlySet<number>,
): OutputLine[] {
  const first = indexOfLine(output, span.from)
  const { task = '' } = output[first] ?? {}
  const lines: OutputLine[] = []
  let margin = Infinity
  for (let index = first; index < output.length; index++) {
    const line = output[index]!
    const indent = line.text.search(/\S/)
    if (line.number > span.to) {
      const goesOn = indent < 0 || indent > margin || GOES_ON.test(line.text)
      const isNextReport = starts.has(line.number) || TEST_RESULT.test(line.text)
      if (!goesOn || isNextReport || line.task !== task) break
    } else if (task !== '' && line.task !== task) continue
    else if (indent >= 0) margin = Math.min(margin, indent)
    lines.push(line)
  }
  return lines.slice(0, lines.findLastIndex(({ text }) => text.trim() !== '') + 1)
}

function indexOfLine(output: readonly OutputLine[], number: number): number {
  let [low, high] = [0, output.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (output[middle]!.number < number) low = middle + 1
    else high = middle
  }
  return low
}
