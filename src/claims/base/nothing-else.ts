/**
 * The second part of the proof of "already on the base": the step holds no failure that the base's lacks. A check
 * that no format knows may fail in any words. So each line outside the reports must be on the base too, or be of a
 * kind that tells of no failure.
 */
import { meaningOf } from '../../failures/exit-codes.js'
import { withoutNumbers } from '../../lines/normalise.js'
import { ERROR_WORDS } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { PASSED_TEST } from '../../lines/vocabulary/success.js'
import { OUTPUT_CUT, UNEVENTFUL } from '../../lines/vocabulary/uneventful.js'
import { PROGRAM_FAILED } from '../../lines/vocabulary/wrappers.js'
import { clipLine } from '../../log/clip.js'
import { MAX_LINE_LENGTH } from '../../log/watcher.js'
import { lacking, type Proof, proven } from '../proof.js'
import type { OutputLine } from './command-output.js'
import { keyOfLine } from './line-keys.js'
import { Multiset } from './multiset.js'
import type { ReadStep } from './read-step.js'
import { failuresCountedIn, isTally } from './tally.js'

/**
 * How a line must be found in the other step.
 * - `both-ways`: it stands beside a report and may be the rest of it, so each step must have the other's.
 * - `exactly`: it may be another check's failure, so the base must have it as often, numbers and all.
 * - `loosely`: the base must have it, with any numbers and ids.
 */
type Match = 'both-ways' | 'exactly' | 'loosely'

/** A line that shows how far a run has got: the report of a test or of another check, a passed test, or totals. */
type Landmark = 'test' | 'check' | 'passed' | 'tally' | undefined

const QUOTED_LENGTH = 100

export function nothingElseFails(here: ReadStep, base: ReadStep): Proof {
  // If the base has more failures, it has their lines too, and some runners exit with their count.
  const hasAllOfBase = here.reports.length === base.reports.length
  // A job's log does not give the exit code of a step that logwich wrapped.
  const areCodesComparable = hasAllOfBase && here.exitCode !== null && base.exitCode !== null
  if (here.exitCode !== base.exitCode && (areCodesComparable || meaningOf(here.exitCode) !== undefined))
    return lacking(`Only this step ended with exit code ${here.exitCode}.`)

  const cut = here.output.find(({ text }) => OUTPUT_CUT.test(text))
  if (cut) return lacking(`A tool left some failures out: ${quoted(cut)}.`)
  const [added] = unmatchedLines(here, base)
  const line = added?.line ?? higherTally(here, base)
  if (line) return lacking(`Only this step printed ${quoted(line)}, on line ${line.number}.`)
  const lost = hasAllOfBase && unmatchedLines(base, here).find(({ match }) => match === 'both-ways')
  if (lost) return lacking(`Only the base's step printed ${quoted(lost.line)}.`)
  return proven("The step printed nothing else that the base's lacks.")
}

const quoted = ({ text }: OutputLine): string =>
  `\`${clipLine(text.trim().replaceAll('`', "'"), QUOTED_LENGTH)}\``

function unmatchedLines(step: ReadStep, other: ReadStep): { line: OutputLine; match: Match }[] {
  const reported = reportedLines(step)
  const otherKeys = other.output.map(keyOfLine)
  const unpaired = new Multiset(otherKeys)
  for (const line of step.output) if (reported.has(line.number)) unpaired.take(keyOfLine(line))
  let looseKeys: Set<string> | undefined
  return linesToMatch(step.output, reported).filter(({ line, match }) => {
    const key = keyOfLine(line)
    if (!/[\p{L}\d]/u.test(key)) return false
    if (match !== 'loosely') return !unpaired.take(key)
    return !unpaired.had(key) && !(looseKeys ??= new Set(otherKeys.map(loosened))).has(loosened(key))
  })
}

/** Every word with a digit is dropped too, since a name such as `db-x7k2p` changes with each run. */
const loosened = (key: string): string =>
  withoutNumbers(key).replace(/\w+/g, (word) => (/\d/.test(word) ? '0' : word))

function reportedLines({ reports }: ReadStep): Map<number, Landmark> {
  return new Map(
    reports.flatMap(({ found, lines }) =>
      lines.map(({ number }) => [number, found.test === null ? 'check' : 'test']),
    ),
  )
}

function linesToMatch(
  output: OutputLine[],
  reported: Map<number, Landmark>,
): { line: OutputLine; match: Match }[] {
  const landmarks = output.map(({ number, text }) => reported.get(number) ?? landmarkIn(text))
  const following = [...landmarks]
  for (let index = following.length - 2; index >= 0; index--) following[index] ??= following[index + 1]
  let above: Landmark
  let isBelowFailure = false
  return output.flatMap((line, index) => {
    above = landmarks[index] ?? above
    isBelowFailure ||= reported.has(line.number)
    const match = landmarks[index]
      ? undefined
      : matchFor(line.text.slice(0, MAX_LINE_LENGTH), above, following[index], isBelowFailure)
    return match ? { line, match } : []
  })
}

/** Undefined for a line that need not be on the base. */
function matchFor(
  text: string,
  above: Landmark,
  below: Landmark,
  isBelowFailure: boolean,
): Match | undefined {
  if (PROGRAM_FAILED.test(text)) return 'exactly'
  const isTrouble = ERROR_WORDS.test(text) || FAULT.test(text)
  if (UNEVENTFUL.test(text) && !isTrouble) return undefined
  // What is printed between two tests that passed is covered by their runner's verdict.
  if (above === 'passed' && (below === 'passed' || below === 'tally'))
    return isTrouble ? 'loosely' : undefined
  if (above === 'test' || above === 'check' || below === 'test') return 'both-ways'
  // A script that goes on after a failure does so to run further checks.
  return isTrouble || isBelowFailure ? 'exactly' : 'loosely'
}

function landmarkIn(text: string): Landmark {
  if (text.length > MAX_LINE_LENGTH) return undefined
  if (isTally(text)) return 'tally'
  return PASSED_TEST.test(text) && !/\bnot ok\b/i.test(text) ? 'passed' : undefined
}

/** A line of totals, if this step's totals count more failures than the base's. */
function higherTally(here: ReadStep, base: ReadStep): OutputLine | undefined {
  const countIn = ({ output }: ReadStep): number =>
    output.reduce((sum, { text }) => sum + failuresCountedIn(text), 0)
  return countIn(here) > countIn(base)
    ? here.output.findLast(({ text }) => failuresCountedIn(text) > 0)
    : undefined
}
