/** How closely each line outside a step's reports must be matched, by what it says and where it stands. */
import { ERROR_WORDS } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { SUCCESSFUL_RUN } from '../../lines/vocabulary/success.js'
import { TEST_WENT_WELL, UNEVENTFUL } from '../../lines/vocabulary/uneventful.js'
import { PROGRAM_FAILED } from '../../lines/vocabulary/wrappers.js'
import { MAX_LINE_LENGTH } from '../../log/watcher.js'
import type { OutputLine } from './command-output.js'
import { isDiff } from './line-kinds.js'
import type { ReadStep } from './read-step.js'
import { isTally } from './tally.js'

export type Match =
  /** It stands beside a report and may be the rest of it, so each step must have the other's. */
  | 'both-ways'
  /** It may be another check's failure, so the base must have it as often. */
  | 'exactly'
  /** A test that passed printed it, so the base may have it with any numbers and ids. */
  | 'loosely'

/** A line that shows how far a run has got: the report of a test or of another check, a passed test, or a run's end. */
type Landmark = 'test' | 'check' | 'passed' | 'end' | undefined

/** Go ends each package's run with such a line, and has no totals. */
const END_OF_PACKAGE = /^(?:ok {2}|\? {3})\t/

/** Such as `Checking a.json: over budget`, which only begins like progress. */
const CHECK_WITH_VERDICT = /^\s*(?:Checking|Linting|Running) .{1,300}(?:: |\.\.\. ?)\w/

/** Lines that tell of no failure are left out. */
export function linesToMatch({ output, reports }: ReadStep): { line: OutputLine; match: Match }[] {
  const reported = new Map<number, Landmark>(
    reports.flatMap(({ found, lines }) =>
      lines.map(({ number }) => [number, found.test === null ? 'check' : 'test']),
    ),
  )
  const landmarks = output.map(({ number, text }) => reported.get(number) ?? landmarkIn(text))
  const below = [...landmarks]
  for (let index = output.length - 2; index >= 0; index--) {
    if (landmarks[index + 1] === 'passed' && isSuiteAbove(output[index]!.text, output[index + 1]!.text))
      landmarks[index] ??= 'passed'
    below[index] = landmarks[index] ?? below[index + 1]
  }
  let above: Landmark
  return output.flatMap((line, index) => {
    above = landmarks[index] ?? above
    const match = landmarks[index]
      ? undefined
      : matchFor(line.text.slice(0, MAX_LINE_LENGTH), above, below[index])
    return match ? { line, match } : []
  })
}

function landmarkIn(text: string): Landmark {
  if (text.length > MAX_LINE_LENGTH) return undefined
  if (isTally(text) || END_OF_PACKAGE.test(text) || SUCCESSFUL_RUN.test(text)) return 'end'
  return TEST_WENT_WELL.test(text) ? 'passed' : undefined
}

/** A suite's title stands just above its first test, and is indented less. tape gives it as a comment. */
function isSuiteAbove(text: string, next: string): boolean {
  const indent = text.search(/\S/)
  return (
    (indent > 0 && indent < next.search(/\S/) && !isDiff(text)) ||
    (text.startsWith('# ') && next.startsWith('ok '))
  )
}

function matchFor(text: string, above: Landmark, below: Landmark): Match | undefined {
  const isTrouble = ERROR_WORDS.test(text) || FAULT.test(text) || isDiff(text)
  if (PROGRAM_FAILED.test(text)) return 'exactly'
  if (UNEVENTFUL.test(text) && !isTrouble && !CHECK_WITH_VERDICT.test(text)) return undefined
  // What is printed between two tests that passed is covered by their runner's verdict.
  if (above === 'passed' && (below === 'passed' || below === 'end')) return isTrouble ? 'loosely' : undefined
  return above === 'test' || above === 'check' || below === 'test' ? 'both-ways' : 'exactly'
}
