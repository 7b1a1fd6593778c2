import type { Findings } from '../failures/findings.js'

/** How many more tests failed, by the runner's totals, than the failures hold. */
export function countUnreadTests({ failures, totals }: Findings): number {
  const failed = Number(/(\d+) failed/.exec(totals ?? '')?.[1] ?? 0)
  const found = failures.reduce((sum, { count, tests }) => sum + Math.max(count, tests.length), 0)
  return Math.max(0, failed - found)
}
