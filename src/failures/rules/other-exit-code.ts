import { isBareReport } from '../candidate.js'
import type { Rule } from '../choice.js'
import { exitCodeImpliedBy } from '../text/fault-kinds.js'

export const otherExitCode: Rule = {
  name: 'other-exit-code',
  reason:
    "It names no test or place, and the step's exit code is that of a later error, so it is only a guess.",
  apply(choice) {
    const [last] = choice.record.lastWords
    if (!last || exitCodeImpliedBy(last.text) !== choice.exitCode) return
    for (const report of choice.open('reported')) {
      if (isBareReport(report) && report.span.to < last.number) choice.demote(report, 'ignored-error')
    }
  },
}
