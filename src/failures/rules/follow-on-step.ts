import type { Rule } from '../choice.js'

export const followOnStep: Rule = {
  name: 'follow-on-step',
  reason: 'A later step that fails with nothing to say is a consequence, such as an upload with no files.',
  apply(choice) {
    const { shown, known } = choice
    if (!known.isFirst && shown.every(({ confidence }) => confidence === 'wrapper')) choice.drop([...shown])
  },
}
