import type { Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'

const LINES_AFTER_TOTALS = 6

export const inPassingTests: Rule = {
  name: 'in-passing-tests',
  reason: 'It was printed within a test run that passed.',
  apply(choice) {
    const runs = choice.record.eventsOf('success')
    const ends = [
      ...choice.open('wrapper').map(({ span }) => span.from),
      choice.record.lastWords[0]?.number ?? 0,
    ]
    // Totals may leave out a suite that could not load or whose hook failed. The runner then fails right after them.
    const failsAfter = (line: number): boolean =>
      choice.hasFailed && ends.some((end) => end >= line && end <= line + LINES_AFTER_TOTALS)
    const isWithinRun = ({ scope, span, tests }: Candidate): boolean =>
      runs.some(
        (run) =>
          run.scope === scope &&
          span.from > (run.testsFrom ?? Infinity) &&
          span.from < run.line &&
          !(tests.size > 0 && failsAfter(run.line)),
      )
    choice.drop(choice.open('reported').filter((candidate) => !candidate.failsRun && isWithinRun(candidate)))
  },
}
