// Groups failures into causes. Each failure gets some keys, and failures that share a key are one
// cause: `expected 1, got 2` and `expected 3, got 6` in one file share the key of that file and template.
// Only words are read, so one bug can show as several causes, and two bugs in one test file as one.
import { createHash } from 'node:crypto'
import { adviceFor } from './advice.js'
import { caughtException, swappedWords } from './clues.js'
import { distinctiveWords, shapeOf, withoutValues } from './message-shape.js'
import type { Failure } from './report.js'

/** The failures of one cause. The first stands for all. */
export type Cause = [Failure, ...Failure[]]

/** What two failures have in common, and then the values that must be equal for that. */
type Key = [kind: string, ...values: unknown[]]

const COMPARISON = /^assert|\b(?:expected|want|got|received|actual)\b|\bnot equal| [!=]= /i
/** The place that ends a message if it lies outside the repository. */
const OUTSIDE_PLACE = / \(at [^()]+\)$/
/** One check that names this many different things is one cause. Fewer are each worth a line. */
const MANY_NAMES = 4
/** Names that a tool does not quote: a dotted one, or the one that ends `undefined: lookup`. */
const BARE_NAME = /\b\w+(?:\.\w+)+|(?<=: (?:\w+ )?)\w+(?=$| \(\w+\)$)/g
/** Tests that all received a sentence of this many distinctive words met the same error. */
const SENTENCE_WORDS = 4

/** Whether a test found one value where it expected another. */
export function isComparison({ type, message, tests }: Pick<Failure, 'type' | 'message' | 'tests'>): boolean {
  return /assert/i.test(type ?? '') || (tests.length > 0 && COMPARISON.test(message))
}

/** The id of each failure's cause, by index. */
export function causeIds(failures: readonly Failure[]): string[] {
  // Each failure points to an earlier one of its cause, or to itself.
  const earlier = failures.map((_, index) => index)
  const firstOf = (index: number): number =>
    earlier[index] === index ? index : (earlier[index] = firstOf(earlier[index]!))
  const holders = new Map<string, number>()
  for (const [index, keys] of keysOfAll(failures).entries()) {
    for (const key of keys) {
      const [one, other] = [firstOf(holders.get(key) ?? index), firstOf(index)]
      earlier[Math.max(one, other)] = Math.min(one, other)
      holders.set(key, index)
    }
  }
  return failures.map((_, index) => idOf(failures[firstOf(index)]!))
}

/**
 * Two bugs may fail the same kind of assertion in one file. So an assertion whose clue is found in another file
 * too goes by that clue, and not by its likeness to its neighbours, which would chain the two bugs together.
 */
function keysOfAll(failures: readonly Failure[]): string[][] {
  const namesByCheck = countNames(failures)
  const keyed = failures.map((failure) => {
    // Failures with different advice are never one cause, or a new one could hide behind an excused one.
    const asText = (keys: Key[]): string[] => keys.map((key) => JSON.stringify([adviceFor(failure), key]))
    const isAssertion = isComparison(failure)
    return {
      file: failure.file,
      own: asText(ownKeys(failure)),
      clues: asText(isAssertion ? clueKeys(failure) : errorKeys(failure)),
      likenesses: asText(isAssertion ? assertionKeys(failure) : []),
      check: asText(isAssertion ? [] : checkKeys(failure, namesByCheck)),
    }
  })
  const filesByClue = new Map<string, Set<string | null>>()
  for (const { file, clues } of keyed) {
    for (const clue of clues)
      filesByClue.set(clue, (filesByClue.get(clue) ?? new Set<string | null>()).add(file))
  }
  return keyed.map(({ own, clues, likenesses, check }) => {
    const isExplained = clues.some((clue) => filesByClue.get(clue)!.size > 1)
    return [...own, ...clues, ...check, ...(isExplained ? [] : likenesses)]
  })
}

function ownKeys(failure: Failure): Key[] {
  const { type, file, line, fingerprint } = failure
  const words = messageWithoutPlace(failure)
  const keys: Key[] = [['same fingerprint', type, file, fingerprint]]
  // One `raise` may print a list, a tuple or a single value, so their brackets and commas do not count.
  const wording = isComparison(failure) ? shapeOf(words, false).template : withoutValues(words)
  if (line !== null) keys.push(['same place', type, file, line, wording])
  if (distinctiveWords(words) > 0) keys.push(['distinctive words', type, words])
  return keys
}

/** For an error that was thrown, or that an assertion shows to have been thrown. */
function errorKeys(error: Pick<Failure, 'type' | 'message' | 'tests'>): Key[] {
  const words = messageWithoutPlace(error)
  const withNames = shapeOf(words, true).template
  const keys: Key[] = []
  if (distinctiveWords(words) > 0) keys.push(['distinctive words', error.type, words])
  if (distinctiveWords(withNames) >= 2) keys.push(['same names', error.type, withNames])
  // Another test may have received this error as text.
  if (error.tests.length > 0 && distinctiveWords(words) >= SENTENCE_WORDS) keys.push(['same sentence', words])
  return keys
}

function clueKeys(assertion: Failure): Key[] {
  const caught = caughtException(assertion)
  const swapped = swappedWords(assertion)
  const keys: Key[] = caught
    ? errorKeys({ ...assertion, ...caught })
    : swapped
      ? [['same difference', swapped]]
      : []
  const outcome = shapeOf(messageWithoutPlace(assertion), false).values.at(-1) ?? ''
  if (/^["']/.test(outcome) && distinctiveWords(outcome) >= SENTENCE_WORDS)
    keys.push(['same sentence', outcome.slice(1, -1)])
  // Most failures have lost their evidence by the time that logs are merged, so what it showed is kept this way.
  if (assertion.cause !== '') keys.push(['same cause in its log', assertion.cause])
  return keys
}

function assertionKeys(assertion: Failure): Key[] {
  const { type, file } = assertion
  const { template, values } = shapeOf(messageWithoutPlace(assertion), false)
  const keys: Key[] = file === null ? [] : [['same file', type, file, template]]
  if (distinctiveWords(template) < 2) return keys
  return [...keys, ...values.map((value, position): Key => ['shared value', type, template, position, value])]
}

function checkKeys(failure: Failure, namesByCheck: Map<string, Set<string>>): Key[] {
  const check = checkOf(failure)
  return check !== null && namesByCheck.get(check)!.size >= MANY_NAMES ? [['same check', check]] : []
}

function messageWithoutPlace({ message }: Pick<Failure, 'message'>): string {
  return message.replace(OUTSIDE_PLACE, '')
}

/** The check of a compiler or linter that a failure comes from, known by its wording. */
function checkOf(failure: Failure): string | null {
  if (failure.tests.length > 0 || /(?:Error|Exception)$/.test(failure.type ?? '')) return null
  const { template } = shapeOf(messageWithoutPlace(failure), false)
  if (COMPARISON.test(template) && distinctiveWords(template) === 0) return null
  return JSON.stringify([failure.type, template.replace(BARE_NAME, '<name>')])
}

function countNames(failures: readonly Failure[]): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>()
  for (const failure of failures) {
    const check = checkOf(failure)
    if (check !== null)
      names.set(check, (names.get(check) ?? new Set<string>()).add(messageWithoutPlace(failure)))
  }
  return names
}

/** Failures that agree in these values share the `same fingerprint` key, so no two causes get one id. */
function idOf(first: Failure): string {
  const identity = [adviceFor(first), first.type, first.file, first.fingerprint]
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12)
}

/** The causes, in the order of their first failures. A failure without an id stands alone. */
export function groupByCause(failures: readonly Failure[]): Cause[] {
  const causes = new Map<string | Failure, Cause>()
  for (const failure of failures) {
    const key = failure.cause || failure
    const cause = causes.get(key)
    if (cause) cause.push(failure)
    else causes.set(key, [failure])
  }
  return [...causes.values()]
}

/** How often a cause occurred, in the log that has it most. */
export function occurrences(cause: Cause): number {
  const bySource = new Map<string, number>()
  for (const { sources, count } of cause) {
    for (const name of sources) bySource.set(name, (bySource.get(name) ?? 0) + count)
  }
  return Math.max(cause[0].count, ...bySource.values())
}

/** A name counts once in each file, since two files may each have a test of that name. */
export function countTests(failures: readonly Failure[]): number {
  return new Set(failures.flatMap(({ file, tests }) => tests.map((name) => `${file}\n${name}`))).size
}

/** One place can have several messages, and so several failures. */
export function countPlaces(failures: readonly Failure[]): number {
  return new Set(failures.map(({ file, line }) => `${file}:${line}`)).size
}
