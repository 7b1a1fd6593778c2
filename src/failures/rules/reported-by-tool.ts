import type { Rule } from '../choice.js'

export const reportedByTool: Rule = {
  name: 'reported-by-tool',
  reason: 'A tool reported it as a failure, and nothing took that back.',
  apply(choice) {
    choice.show([...choice.open('reported'), ...choice.open('listed')])
  },
}
