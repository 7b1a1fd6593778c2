import type { Rank } from '../parser.js'
import type { Entry } from './entry.js'
import type { Step } from './step.js'

const WEIGHT: Partial<Record<Rank, number>> = {
  crash: 7,
  block: 6.5,
  shell: 5.5,
  trace: 5,
  located: 4.5,
  error: 4,
  warning: 1.5,
  mention: 2.5,
}
/** Tools list these, so the best one brings the others of its kind. */
const LISTS: Rank[] = ['block', 'located', 'warning']
const TRACKED_BONUS = 1
const LEAST_SCORE = 1.2
const MAX_LIST_GAP = 60

/** The hints that best explain a step's failure: the most telling kind, nearest to where it gave up. */
export function bestHints(step: Step, isTracked: (entry: Entry) => boolean): Entry[] {
  const ends = [...step.wrappers.map(({ span }) => span.from), step.lastWords[0]?.number ?? Infinity]
  const hints = step.hints.toSorted((a, b) => a.span.from - b.span.from)
  let best: Entry | undefined
  let bestScore = LEAST_SCORE
  for (const hint of hints) {
    const end = ends.find((line) => line >= hint.span.from) ?? hint.span.to
    const distance = Math.min(10_000, Math.max(0, end - hint.span.to))
    const score = (WEIGHT[hint.rank] ?? 0) + (isTracked(hint) ? TRACKED_BONUS : 0) - Math.log10(1 + distance)
    if (score >= bestScore) [best, bestScore] = [hint, score]
  }
  if (!best) return []
  const { rank } = best
  const alike = hints.filter((hint) => hint.rank === rank)
  if (!LISTS.includes(rank)) return [firstOfRun(alike, best)]
  const tracked = isTracked(best)
  return runAround(alike, best, rank === 'block' ? Infinity : MAX_LIST_GAP).filter(
    (hint) => !tracked || isTracked(hint),
  )
}

/** Of errors on end, the first is the cause and the rest follow from it. */
function firstOfRun(alike: Entry[], best: Entry): Entry {
  return best.rank === 'trace' ? best : (runAround(alike, best, 2)[0] ?? best)
}

function runAround(hints: Entry[], member: Entry, maxGap: number): Entry[] {
  const isNear = (index: number): boolean =>
    (hints[index + 1]?.span.from ?? NaN) - (hints[index]?.span.to ?? NaN) <= maxGap
  let first = hints.indexOf(member)
  let last = first
  while (isNear(first - 1)) first--
  while (isNear(last)) last++
  return hints.slice(first, last + 1)
}
