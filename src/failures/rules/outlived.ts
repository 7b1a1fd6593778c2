import { isBareReport } from '../candidate.js'
import type { Rule } from '../choice.js'
import { wordsOf } from '../fingerprint.js'
import { onlyPassesOn } from '../ranker/cues.js'

/** A program that fails says so, or ends, within this many lines of its error. */
const MAX_LINES_AFTER = 200

export const outlived: Rule = {
  name: 'outlived',
  reason:
    'It names no test or place, and the step went on for long without a word of failure, so it is only a guess.',
  apply(choice) {
    if (!choice.hasFailed) return
    const ends = [
      ...choice.open('wrapper').map(({ span }) => span.from),
      choice.record.lastWords[0]?.number ?? 0,
    ]
    const reports = choice.open('reported')
    // A test that ran a program may report its exit code long after that program said why.
    const failedTests = reports.filter(({ tests }) => tests.size > 0)
    if (failedTests.length > 0 && failedTests.every((it) => onlyPassesOn(wordsOf(it)))) return
    for (const candidate of reports) {
      if (!isBareReport(candidate)) continue
      const { span } = candidate
      const end = ends.find((line) => line >= span.from) ?? 0
      if (end - span.to > MAX_LINES_AFTER) choice.demote(candidate, 'doubted-report')
    }
  },
}
