import type { Rule } from '../choice.js'

export const earlierCommand: Rule = {
  name: 'earlier-command',
  reason: 'It was printed before the command that failed.',
  apply(choice) {
    choice.drop(choice.open().filter(({ span }) => span.to < choice.record.step.outputStart))
  },
}
