import type { Rule } from '../choice.js'

export const outscored: Rule = {
  name: 'outscored',
  reason: 'Another candidate explains the failure better.',
  apply(choice) {
    choice.drop(choice.open())
  },
}
