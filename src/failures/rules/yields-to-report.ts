import type { Rule } from '../choice.js'

export const yieldsToReport: Rule = {
  name: 'yields-to-report',
  reason:
    "A tool's own report of a failure comes before any guess or wrapper, unless the baseline has it too.",
  apply(choice) {
    if (!choice.shown.every(choice.known.isInBaseline)) choice.drop(choice.open())
  },
}
