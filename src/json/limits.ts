/** How much of a JSON document stays, and the steps by which that is tightened to meet a budget. */
import type { ArrayCut, ShrinkLimits } from './shrink.js'

const STRING_LENGTH = 1000
const SHORTEST_STRING = 60
const KEYS = 200
const STANDOUTS = 10
const STEP = 0.8
const FEW_KEYS = 12
const SHALLOW = 12

export function endsCut(head: number, tail: number, wholeUpTo = head + tail + 1): ArrayCut {
  return { wholeUpTo, head, tail, standouts: STANDOUTS }
}

export function firstCut(count: number): ArrayCut {
  return { wholeUpTo: 0, head: count, tail: 0, standouts: 0 }
}

export function fullLimits(rows: ArrayCut, arrayKeep: number): ShrinkLimits {
  const arrays = endsCut(arrayKeep, arrayKeep)
  return { rows, arrays, stringLength: STRING_LENGTH, keys: Math.max(KEYS, 2 * arrayKeep), depth: Infinity }
}

function scaleCut({ head, tail, standouts }: ArrayCut, scale: number): ArrayCut {
  return {
    wholeUpTo: 0,
    head: Math.ceil(head * scale),
    tail: Math.ceil(tail * scale),
    standouts: Math.ceil(standouts * scale),
  }
}

/** An item that stands out is worth more than the last one. */
function withoutTail(cut: ArrayCut): ArrayCut {
  return { ...cut, head: Math.min(cut.head, 1), tail: 0 }
}

/** `full`, then ever tighter limits: fewer items, shorter strings and fewer keys, and at last less depth. */
export function* tighten(full: ShrinkLimits): Generator<ShrinkLimits> {
  let limits = full
  yield limits
  for (
    let scale = STEP;
    limits.keys > FEW_KEYS || limits.rows.head > 1 || limits.rows.tail > 1;
    scale *= STEP
  ) {
    limits = {
      rows: scaleCut(full.rows, scale),
      arrays: scaleCut(full.arrays, scale),
      stringLength: Math.max(SHORTEST_STRING, Math.ceil(full.stringLength * scale)),
      keys: Math.max(FEW_KEYS, Math.ceil(full.keys * scale)),
      depth: full.depth,
    }
    yield limits
  }
  limits = { ...limits, rows: withoutTail(limits.rows), arrays: withoutTail(limits.arrays) }
  for (let depth = SHALLOW; depth > 3; depth--) yield { ...limits, depth }
  for (let depth = 3; depth > 0; depth--) {
    for (const keys of [FEW_KEYS, 6, 3, 2, 1]) yield { ...limits, depth, keys }
  }
  yield { ...limits, depth: 0 }
}
