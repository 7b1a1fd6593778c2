/**
 * Proves that a step holds no failure that the base's lacks. A check that no format knows may fail in any words, so
 * each line outside the reports must be on the base too, or be of a kind that tells of no failure.
 */
import { withoutNumbers } from '../../lines/normalise.js'
import { ERROR_WORDS } from '../../lines/vocabulary/errors.js'
import { FAULT } from '../../lines/vocabulary/faults.js'
import { PASSED_TEST } from '../../lines/vocabulary/success.js'
import { TALLY, UNEVENTFUL } from '../../lines/vocabulary/uneventful.js'
import { PROGRAM_FAILED } from '../../lines/vocabulary/wrappers.js'
import { MAX_LINE_LENGTH } from '../../log/watcher.js'
import type { OutputLine } from './command-output.js'
import { keyOf, VALUE_START } from './whole-report.js'

/** A step's lines, and which of them are a report's. */
export interface ReadStep {
  output: OutputLine[]
  /** By line number: whether the report is a test's or another check's. */
  reported: Map<number, 'test' | 'check'>
}

/**
 * How a line must be found on the base.
 * - `beside-report`: it may be the rest of a report, so both steps must have it, numbers and all.
 * - `exact`: it may be another check's failure, so the base must have it as often, numbers and all.
 * - `any-numbers`: the base must have it, with any numbers and ids.
 */
type Match = 'beside-report' | 'exact' | 'any-numbers'

/** What a line tells of the test run around it. */
type Landmark = 'test' | 'check' | 'passed' | 'tally' | undefined

/** `3 failed`, `Errors: 2` and their like, in a line of totals. */
const FAILURES_COUNTED = /(\d+) (?:\w+ )?(?:fail|error|problem|issue|offen)|(?:fail(?:ed|ures)?|errors)[:= ]+(\d+)/gi

/** The first line of `here` that the base does not account for, or one beside a report that only the base has. */
export function unmatchedLine(
  here: ReadStep,
  base: ReadStep,
  hasSameReports: boolean,
): { line: OutputLine; isOnBase: boolean } | undefined {
  const line = firstLacking(here, base, ['beside-report', 'exact', 'any-numbers']) ?? higherTally(here, base)
  if (line) return { line, isOnBase: false }
  const lost = hasSameReports ? firstLacking(base, here, ['beside-report']) : undefined
  return lost && { line: lost, isOnBase: true }
}

export function allUnmatched(here: ReadStep, other: ReadStep, matches: Match[]): OutputLine[] {
  const exactKeys = new Map<string, number>()
  const looseKeys = new Set<string>()
  for (const line of other.output) {
    const key = exactKeyOf(line)
    exactKeys.set(key, (exactKeys.get(key) ?? 0) + 1)
    looseKeys.add(looseKeyOf(key))
  }
  const takeExact = (key: string): boolean => exactKeys.set(key, (exactKeys.get(key) ?? 0) - 1).get(key)! >= 0
  for (const line of here.output) if (here.reported.has(line.number)) takeExact(exactKeyOf(line))
  return matchesOf(here)
    .filter(({ line, match }) => {
      const key = exactKeyOf(line)
      if (!matches.includes(match) || !/[\p{L}\d]/u.test(key)) return false
      return !(match === 'any-numbers' ? looseKeys.has(looseKeyOf(key)) : takeExact(key))
    })
    .map(({ line }) => line)
}
const firstLacking = (...args: Parameters<typeof allUnmatched>): OutputLine | undefined => allUnmatched(...args)[0]

function exactKeyOf({ text }: OutputLine): string {
  const isResult = PASSED_TEST.test(text) || /^\s*(?:[×✕✖✘✗❯●]|not ok|at |\d+\) )/.test(text)
  return keyOf(text.replace(/^\s*>? *\d* *[|│]/, '|'), isResult ? -1 : text.search(VALUE_START), 'other')
}

/** Every word with a digit is dropped too, since a name such as `db-x7k2p` changes with each run. */
const looseKeyOf = (exactKey: string): string => withoutNumbers(exactKey).replace(/\w*\d\w*/g, '0')

function matchesOf({ output, reported }: ReadStep): { line: OutputLine; match: Match }[] {
  const landmarks = output.map(({ number, text }) => reported.get(number) ?? landmarkIn(text))
  const next = [...landmarks]
  for (let index = next.length - 2; index >= 0; index--) next[index] ??= next[index + 1]
  let previous: Landmark
  let isBelowFailure = false
  return output.flatMap((line, index) => {
    const landmark = landmarks[index]
    previous = landmark ?? previous
    isBelowFailure ||= reported.has(line.number)
    if (landmark !== undefined) return []
    const text = line.text.slice(0, MAX_LINE_LENGTH)
    if (PROGRAM_FAILED.test(text)) return { line, match: 'exact' }
    const isTrouble = ERROR_WORDS.test(text) || FAULT.test(text)
    if (UNEVENTFUL.test(text) && !isTrouble) return []
    // What a test prints between two that passed is covered by its runner's verdict.
    if (previous === 'passed' && (next[index] === 'passed' || next[index] === 'tally'))
      return isTrouble ? { line, match: 'any-numbers' } : []
    if (previous === 'test' || previous === 'check' || next[index] === 'test') return { line, match: 'beside-report' }
    return { line, match: isTrouble || isBelowFailure ? 'exact' : 'any-numbers' }
  })
}

function landmarkIn(text: string): Landmark {
  if (text.length > MAX_LINE_LENGTH) return undefined
  if (TALLY.test(text)) return 'tally'
  return PASSED_TEST.test(text) && !/\bnot ok\b/i.test(text) ? 'passed' : undefined
}

/** A line of totals, if this step's totals count more failures than the base's. */
function higherTally(here: ReadStep, base: ReadStep): OutputLine | undefined {
  const failuresIn = ({ text }: OutputLine): number =>
    landmarkIn(text) === 'tally' ? sum([...text.matchAll(FAILURES_COUNTED)].map(([, a, b]) => Number(a ?? b))) : 0
  const [ours, theirs] = [here, base].map(({ output }) => sum(output.map(failuresIn)))
  return ours! > theirs! ? here.output.findLast((line) => failuresIn(line) > 0) : undefined
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)
