import type { Rule } from '../choice.js'
import { withLastOutput } from './exit-status.js'

export const stopped: Rule = {
  name: 'stopped',
  reason: 'The step was stopped before it ended.',
  apply(choice) {
    const { stopMessage, record, known } = choice
    if (stopMessage === undefined) return
    choice.drop([...choice.open('guess'), ...choice.open('wrapper')])
    if (known.verdict.outcome === 'cancelled' || record.ownReport) return
    const stop = withLastOutput(stopMessage.replace(/\.$/, ''), record.step, record.lastWords)
    // If a tool had already summed up its failures, the step would have failed anyway.
    choice.show([choice.add({ ...stop, comesLast: record.totals?.failed ?? false })])
  },
}
