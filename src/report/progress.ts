/**
 * Words the progress since a failing baseline:
 *
 *     Since the baseline: 1 remaining, 0 new, 2 not run, 1 fixed
 *        remaining: test/cart.test.js:9 pays
 */
import { estimateTokens } from '../digest/tokens.js'
import { clipLine } from '../log/clip.js'
import type { AnalysedLog } from './analysed-log.js'
import { buildReport } from './build.js'
import type { Progress, Report } from './report.js'
import { joinPresent, placeOf, singleLine } from './text.js'

/** What is still to do comes first. */
const KINDS = [
  ['remaining', 'remaining'],
  ['new', 'new'],
  ['unchecked', 'not run'],
  ['fixed', 'fixed'],
] as const
const SHARE_OF_BUDGET = 1 / 4
const MAX_LISTED = 10
const MAX_ITEM_LENGTH = 160

/** The counts, then items of each kind in turn while there is room. */
function progressText(progress: Progress, budget: number): string {
  const { fixed, remaining, unchecked } = progress
  const unsure = remaining.filter(({ mayBeNew }) => mayBeNew).length
  const counts = joinPresent(', ', [
    `${remaining.length} remaining${unsure > 0 ? ` (${unsure} may be new)` : ''}`,
    `${progress.new.length} new`,
    unchecked.length > 0 && `${unchecked.length} not run`,
    `${fixed.length} fixed`,
  ])
  const listed = KINDS.map((): string[] => [])
  const text = (): string => `\nSince the baseline: ${counts}\n${listed.flat().join('')}`
  for (let turn = 0; turn < MAX_LISTED; turn++) {
    for (const [index, [kind, label]] of KINDS.entries()) {
      const item = progress[kind][turn]
      if (!item) continue
      const words = singleLine(joinPresent(' ', [placeOf(item), item.test ?? item.message]))
      listed[index]!.push(
        `   ${label}${item.mayBeNew ? ', may be new' : ''}: ${clipLine(words, MAX_ITEM_LENGTH)}\n`,
      )
      if (estimateTokens(text()) > budget) listed[index]!.pop()
    }
  }
  return text()
}

/** As `buildReport`, and the digest ends with the progress, within its budget. */
export function buildReportWith(progress: Progress, logs: readonly AnalysedLog[], maxTokens: number): Report {
  const text = progressText(progress, (maxTokens || Infinity) * SHARE_OF_BUDGET)
  const report = buildReport(logs, maxTokens && maxTokens - estimateTokens(text))
  return { ...report, digest: report.digest + text, progress }
}
