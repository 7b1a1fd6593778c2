import { COMPLAINT } from '../../lines/vocabulary/errors.js'
import type { Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'

/** How many lines from the end of the log each may lie. */
const WITHIN = { report: 20, error: 2 }

export const noVerdict: Rule = {
  name: 'no-verdict',
  reason: 'Nothing says that the run failed, and the log does not end with this error.',
  apply(choice) {
    const guesses = choice.shown.filter(({ confidence }) => confidence === 'guess')
    const last = guesses.at(-1)
    if (choice.hasFailed || !last) return
    const end = choice.record.lastWords[0]?.number ?? 0
    const isAtEnd = ({ span }: Candidate, within: number): boolean => end - span.to <= within
    const { shape, evidence } = last
    const isError =
      shape === 'error' || (shape === 'located-error' && COMPLAINT.test(evidence[0]?.text ?? ''))
    const isSummedUp = choice.record.guesses.some((it) => it.shape === 'summary' && isAtEnd(it, WITHIN.error))
    const stands =
      shape === 'test-report' || shape === 'crash'
        ? isAtEnd(last, WITHIN.report)
        : isSummedUp || (isError && isAtEnd(last, WITHIN.error))
    if (!stands) choice.drop(guesses)
  },
}
