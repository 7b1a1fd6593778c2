import { isBareReport } from '../candidate.js'
import type { Rule } from '../choice.js'
import { wordsOf } from '../fingerprint.js'
import { onlyPassesOn } from '../ranker/cues.js'
import { lastError } from './last-error.js'

/** With more lines than this between them, two reports are taken to come from two commands. */
const SAME_COMMAND = 3

export const failedAgain: Rule = {
  name: 'failed-again',
  reason: 'It names no test or place, and the step went on to a command that failed in another way.',
  apply(choice) {
    const [first, next] = choice.open('reported')
    if (!first || !next || !isBareReport(first)) return
    // Tasks run side by side, so the later one's failure says nothing of the earlier one's.
    const isSameScript = next.scope === first.scope || (!first.scope.isTask && next.tool === first.tool)
    const isOtherFailure =
      isSameScript && !onlyPassesOn(wordsOf(next)) && !choice.wasAmendedBy(lastError, next)
    if (isOtherFailure && next.span.from - first.span.to > SAME_COMMAND + 1)
      choice.amend(first, { comesLast: true })
  },
}
