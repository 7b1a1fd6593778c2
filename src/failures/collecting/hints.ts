import type { Hint } from '../parser.js'
import type { Entry } from './entry.js'
import type { Step } from './step.js'

interface Kind {
  weight: number
  /** How many lines a program may still print after it, if it is the reason the program failed. */
  reach: number
  /** A program that complains of something else more than this many lines later had put up with it. */
  outlived?: number
  /** Tools list these, at most this many lines apart, so the best one brings the others. */
  listGap?: number
}

const KINDS: Record<Hint, Kind> = {
  crash: { weight: 7, reach: Infinity },
  block: { weight: 6.5, reach: Infinity, listGap: Infinity },
  shell: { weight: 5.5, reach: 30, outlived: 1 },
  // Python writes out its buffered standard output after the traceback.
  traceback: { weight: 5, reach: Infinity },
  trace: { weight: 5, reach: 30, outlived: 3 },
  located: { weight: 4.5, reach: 500, listGap: 60 },
  ignored: { weight: 4.5, reach: 500, outlived: 1, listGap: 60 },
  error: { weight: 4, reach: 200 },
  diff: { weight: 4, reach: 10, listGap: 5 },
  title: { weight: 3.9, reach: Infinity, listGap: 200 },
  crossed: { weight: 3.2, reach: 60, listGap: 20 },
  file: { weight: 3, reach: 2, listGap: 2 },
  warning: { weight: 2.5, reach: 15, listGap: 60 },
  mention: { weight: 2.5, reach: 30, outlived: 1 },
  summary: { weight: 1.5, reach: 200 },
}
const TRACKED_BONUS = 1
const MAX_COMPARED = 100

/** The hints that best explain a step's failure: the most telling kind, nearest to where it gave up. */
export function bestHints(step: Step, inCheckout: (entry: Entry) => boolean): Entry[] {
  // With no checkout to ask, the log's word is taken.
  const isTracked = step.hints.some(inCheckout)
    ? inCheckout
    : ({ places }: Entry): boolean => places.some(({ doubtful }) => !doubtful)
  const ends = [...step.wrappers.map(({ span }) => span.from), step.lastWords[0]?.number ?? Infinity]
  const hints = step.hints.toSorted((a, b) => a.span.from - b.span.from)
  let best: Entry | undefined
  let bestScore = 0
  const lastStated = hints.findLast(({ rank }) => rank !== 'summary')?.span.from ?? 0
  for (const hint of hints) {
    const { weight, reach, outlived = Infinity } = KINDS[hint.rank as Hint]
    const distance = Math.max(0, (ends.find((line) => line >= hint.span.from) ?? 0) - hint.span.to)

    if (distance > reach || lastStated - hint.span.to > outlived) continue
    const score = weight + (isTracked(hint) ? TRACKED_BONUS : 0) - Math.log10(1 + distance)
    if (score >= bestScore) [best, bestScore] = [hint, score]
  }
  if (!best) return []
  const { rank } = best
  const { listGap } = KINDS[rank as Hint]
  const alike = hints.filter((hint) => hint.rank === rank)
  // Of errors on end, the first is the cause and the rest follow from it.
  if (listGap === undefined)
    return rank.startsWith('trace') ? [best] : runAround(alike, best, rank === 'error' ? 2 : 1).slice(0, 1)
  const tracked = isTracked(best)
  const list = runAround(alike, best, listGap).filter((hint) => !tracked || isTracked(hint))
  return list.length > MAX_COMPARED ? list : list.filter((hint) => !list.some((it) => restates(it, hint)))
}

/** A tool may name a failure as it goes, and again at the end with more said. */
function restates(later: Entry, earlier: Entry): boolean {
  const [a, b] = [later.places[0], earlier.places[0]]
  const saysMore = later.message.startsWith(`${earlier.message} `)
  return saysMore && a !== undefined && a.path === b?.path && a.line === b.line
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
