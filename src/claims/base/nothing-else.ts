/**
 * The second part of the proof of "already on the base": the step holds no failure that the base's lacks. A check
 * that no format knows may fail in any words. So each line outside the reports must be on the base too, or be of a
 * kind that tells of no failure.
 */
import { meaningOf } from '../../failures/exit-codes.js'
import { placesIn } from '../../failures/text/places.js'
import { withoutNumbers } from '../../lines/normalise.js'
import { isLibraryFrame } from '../../lines/vocabulary/library.js'
import { OUTPUT_CUT } from '../../lines/vocabulary/uneventful.js'
import { clipLine } from '../../log/clip.js'
import { lacking, type Proof, proven } from '../proof.js'
import type { OutputLine } from './command-output.js'
import type { IsSameLine } from './likeness.js'
import { keyOfLine } from './line-keys.js'
import { isFrame } from './line-kinds.js'
import { Multiset } from './multiset.js'
import { linesToMatch, type Match } from './other-lines.js'
import type { ReadStep } from './read-step.js'
import { failuresCountedIn } from './tally.js'

const QUOTED_LENGTH = 100

/** Each of the step's reports must have been found on the base. */
export function nothingElseFails(here: ReadStep, base: ReadStep, isSameLine: IsSameLine): Proof {
  // If the base has more failures, it has their lines too, and some runners exit with their count.
  const hasSameReports = here.reports.length === base.reports.length
  // A job's log does not give the exit code of an action.
  const areCodesComparable = hasSameReports && here.exitCode !== null && base.exitCode !== null
  if (here.exitCode !== base.exitCode && (areCodesComparable || meaningOf(here.exitCode) !== undefined))
    return lacking(`Only this step ended with exit code ${here.exitCode}.`)

  const cut = here.output.find(({ text }) => OUTPUT_CUT.test(text))
  if (cut) return lacking(`A tool left some failures out: ${quoted(cut)}.`)
  const ours = linesToMatch(here)
  const added =
    firstUnmatched(ours, here, base) ?? higherTally(here, base) ?? frameAtOtherCode(ours, base, isSameLine)
  if (added) return lacking(`The base has no match for line ${added.number}, ${quoted(added)}.`)
  const theirs = hasSameReports ? linesToMatch(base).filter(({ match }) => match === 'both-ways') : []
  const lost = firstUnmatched(theirs, base, here)
  if (lost) return lacking(`This step has no match for the base's ${quoted(lost)}.`)
  return proven('Each of its other lines is on the base too, or tells of no failure.')
}

const quoted = ({ text }: OutputLine): string =>
  `\`${clipLine(text.trim().replaceAll('`', "'"), QUOTED_LENGTH)}\``

type LinesToMatch = { line: OutputLine; match: Match }[]

/** The first of a step's lines that the other step lacks. */
function firstUnmatched(lines: LinesToMatch, step: ReadStep, other: ReadStep): OutputLine | undefined {
  const otherKeys = other.output.map(keyOfLine)
  const unpaired = new Multiset(otherKeys)
  // The other step's copy of a report does not account for a further line like it.
  const reported = new Set(step.reports.flatMap((report) => report.lines.map(({ number }) => number)))
  for (const line of step.output) if (reported.has(line.number)) unpaired.take(keyOfLine(line))
  let looseKeys: Set<string> | undefined
  return lines.find(({ line, match }) => {
    const key = keyOfLine(line)
    if (!/[\p{L}\d]/u.test(key) || (isFrame(line.text) && isLibraryFrame(line.text))) return false
    if (match !== 'loosely') return !unpaired.take(key)
    return !unpaired.had(key) && !(looseKeys ??= new Set(otherKeys.map(loosened))).has(loosened(key))
  })?.line
}

/** Every word with a digit is dropped too, since a name such as `db-x7k2p` changes with each run. */
const loosened = (key: string): string =>
  withoutNumbers(key).replace(/\w+/g, (word) => (/\d/.test(word) ? '0' : word))

/** A format may end a report above its stack trace, whose line numbers then show which assertion failed. */
function frameAtOtherCode(
  lines: LinesToMatch,
  base: ReadStep,
  isSameLine: IsSameLine,
): OutputLine | undefined {
  const lineIn = ({ text }: OutputLine): number => placesIn(text)[0]?.line ?? 0
  const linesOnBase = new Map<string, Set<number>>()
  for (const frame of base.output.filter(({ text }) => isFrame(text)))
    linesOnBase.set(
      keyOfLine(frame),
      (linesOnBase.get(keyOfLine(frame)) ?? new Set<number>()).add(lineIn(frame)),
    )
  return lines.find(({ line, match }) => {
    const [place] =
      match === 'both-ways' && isFrame(line.text) && !isLibraryFrame(line.text) ? placesIn(line.text) : []
    const onBase = [...(linesOnBase.get(keyOfLine(line)) ?? [])]
    return place && onBase.every((number) => isSameLine(place.path, number, lineIn(line)) === false)
  })?.line
}

/** A line of totals, if this step's totals count more failures than the base's. */
function higherTally(here: ReadStep, base: ReadStep): OutputLine | undefined {
  const countIn = ({ output }: ReadStep): number =>
    output.reduce((sum, { text }) => sum + failuresCountedIn(text), 0)
  return countIn(here) > countIn(base)
    ? here.output.findLast(({ text }) => failuresCountedIn(text) > 0)
    : undefined
}
