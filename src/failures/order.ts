/** Puts the failures that are shown in order, the likeliest root cause first. */
import type { Candidate } from './candidate.js'
import type { RuleName } from './choice.js'
import { REPOSITORY } from './locating/locator.js'
import { CANNOT_LOAD, DISK_FULL } from './text/fault-kinds.js'

export interface Orderable {
  candidate: Candidate
  /** Its words without what changes from run to run. */
  stableWords: string
}

interface Criterion extends RuleName {
  /** Lower comes first. `turn` counts the earlier failures with the same words. */
  keyOf(item: Orderable, facts: { turn: number; isInBaseline: boolean; failedTests: number }): number
}

const MANY_TESTS = 3

/** Why a step was stopped, and the FAIL lines of an earlier run of logwich, are in order already. */
const keepsItsPlace = ({ confidence, scope, comesLast }: Candidate): boolean =>
  !comesLast && (confidence === 'wrapper' || scope === REPOSITORY)

const CRITERIA: Criterion[] = [
  {
    name: 'seen-in-baseline',
    reason: 'A passing run printed the next one too.',
    keyOf: (_, { isInBaseline }) => Number(isInBaseline),
  },
  {
    name: 'each-message-once',
    reason: 'Each message comes once before any comes again.',
    keyOf: (_, { turn }) => turn,
  },
  { name: 'earlier-step', reason: 'Its step failed first.', keyOf: ({ candidate }) => candidate.step.start },
  {
    name: 'fixed-order',
    reason: "A stopped step's reason, and the order that logwich gave, stand.",
    keyOf: ({ candidate }) => (keepsItsPlace(candidate) ? 0 : 1),
  },
  {
    name: 'disk-full-first',
    reason: 'A full disk makes other things fail.',
    keyOf: ({ candidate }) => (candidate.tests.size === 0 && DISK_FULL.test(candidate.message) ? 0 : 1),
  },
  {
    name: 'listed-last',
    reason: 'A full report comes before a name in a list, a bare verdict or a late stop.',
    keyOf: ({ candidate }) => (candidate.confidence === 'listed' || candidate.comesLast ? 1 : 0),
  },
  {
    name: 'cannot-load',
    reason: 'What keeps code from loading makes other things fail.',
    keyOf: ({ candidate, stableWords }) =>
      candidate.confidence !== 'listed' && !keepsItsPlace(candidate) && CANNOT_LOAD.test(stableWords) ? 0 : 1,
  },
  {
    name: 'most-tests',
    reason: 'It fails the most tests, and at least a third of those that failed.',
    keyOf: ({ candidate }, { failedTests }) => {
      const isWidespread = candidate.tests.size >= Math.max(MANY_TESTS, failedTests / 3)
      return isWidespread && !keepsItsPlace(candidate) ? -candidate.count : 0
    },
  },
]
const LOG_ORDER: RuleName = { name: 'log-order', reason: 'It comes first in the log.' }

/** `firstBy` is the criterion that put the first before the second. */
export function inOrder<Item extends Orderable>(
  items: Item[],
  isInBaseline: (candidate: Candidate) => boolean,
): { ordered: Item[]; firstBy: RuleName | undefined } {
  const failedTests = items.reduce((sum, { candidate }) => sum + candidate.tests.size, 0)
  const turns = new Map<string, number>()
  // The failures that logwich listed itself take the first turn of their messages.
  const listedFirst = items.toSorted(
    (a, b) => Number(keepsItsPlace(b.candidate)) - Number(keepsItsPlace(a.candidate)),
  )
  const keyed = listedFirst.map((item) => {
    const turn = turns.get(item.stableWords) ?? 0
    const facts = { turn, failedTests, isInBaseline: isInBaseline(item.candidate) }
    turns.set(item.stableWords, turn + 1)
    return { item, keys: CRITERIA.map((criterion) => criterion.keyOf(item, facts)) }
  })
  const decisive = (a: number[], b: number[]): number => a.findIndex((key, index) => key !== b[index])
  keyed.sort((a, b) => {
    const index = decisive(a.keys, b.keys)
    return index < 0 ? 0 : a.keys[index]! - b.keys[index]!
  })
  const [first, second] = keyed
  const firstBy = first && second && (CRITERIA[decisive(first.keys, second.keys)] ?? LOG_ORDER)
  return { ordered: keyed.map(({ item }) => item), firstBy }
}
