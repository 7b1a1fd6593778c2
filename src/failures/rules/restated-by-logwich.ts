import type { Candidate } from '../candidate.js'
import type { Rule } from '../choice.js'

const keyOf = ({ line, message }: Candidate): string => `${line} ${message}`

export const restatedByLogwich: Rule = {
  name: 'restated-by-logwich',
  reason: 'logwich ran in this step, and its own FAIL lines stand for it: that run had the checkout.',
  apply(choice) {
    const { ownReport } = choice.record
    if (!ownReport) return
    const restated = new Set(choice.open().flatMap(({ original }) => (original ? keyOf(original) : [])))
    // The block lists only the first failures. The others are still to be found above it.
    const isUnlisted = (candidate: Candidate): boolean =>
      ownReport.hasMore && candidate.confidence === 'reported' && !restated.has(keyOf(candidate))
    choice.drop(
      choice.open().filter((candidate) => candidate.span.to < ownReport.from && !isUnlisted(candidate)),
    )
  },
}
