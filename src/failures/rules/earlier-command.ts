import type { Rule } from '../choice.js'

export const earlierCommand: Rule = {
  name: 'earlier-command',
  reason: 'It was printed before the command that failed.',
  apply(choice) {
    const own = choice.open().filter(({ step }) => step === choice.record.step)
    choice.drop(own.filter(({ span, step }) => span.to < step.outputStart))
  },
}
