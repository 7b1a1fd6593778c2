// Groups failures into causes. Each failure gets some keys, and failures that share a key are one
// cause: `expected 1, got 2` and `expected 3, got 6` in one file share the key of that file and template.
import { createHash } from 'node:crypto'
import { adviceFor } from './advice.js'
import { distinctiveWords, shapeOf } from './message-shape.js'
import type { Failure } from './report.js'

/** The failures of one cause. The first stands for all. */
export type Cause = [Failure, ...Failure[]]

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
  const namesByCheck = countNames(failures)
  for (const [index, failure] of failures.entries()) {
    for (const parts of keysOf(failure, namesByCheck)) {
      // An excuse for one place is none for another, so they are told apart.
      const key = JSON.stringify([adviceFor(failure), failure.type, parts])
      const [one, other] = [firstOf(holders.get(key) ?? index), firstOf(index)]
      earlier[Math.max(one, other)] = Math.min(one, other)
      holders.set(key, index)
    }
  }
  return failures.map((_, index) => idOf(failures[firstOf(index)]!))
}

function keysOf(failure: Failure, namesByCheck: Map<string, Set<string>>): unknown[][] {
  const { file, line, fingerprint } = failure
  const words = messageWithoutPlace(failure)
  const { template, values } = shapeOf(words, false)
  const keys: unknown[][] = [['same fingerprint', file, fingerprint]]
  if (line !== null) keys.push(['same place', file, line, template])
  if (distinctiveWords(words) > 0) keys.push(['distinctive words', words])
  if (isComparison(failure)) {
    if (file !== null) keys.push(['same file', file, template])
    const outcome = values.at(-1) ?? ''
    if (/^["']/.test(outcome) && distinctiveWords(outcome) >= SENTENCE_WORDS)
      keys.push(['same sentence', outcome])
    if (distinctiveWords(template) < 2) return keys
    return [...keys, ...values.map((value, position) => ['shared value', template, position, value])]
  }
  const withNames = shapeOf(words, true).template
  if (distinctiveWords(withNames) >= 2) keys.push(['same names', withNames])
  const check = checkOf(failure)
  if (check !== null && namesByCheck.get(check)!.size >= MANY_NAMES) keys.push(['same check', check])
  return keys
}

function messageWithoutPlace({ message }: Failure): string {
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

/** Made of what the `same fingerprint` key holds, so that no two causes have one id. */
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
