import { keptTitle } from '../candidate.js'
import type { Rule } from '../choice.js'

export const passedOnRetry: Rule = {
  name: 'passed-on-retry',
  reason: 'The test passed when its runner tried it again.',
  apply(choice) {
    const passed = new Set(
      choice.record.eventsOf('passed-on-retry').flatMap(({ tests }) => tests.map(keptTitle)),
    )
    if (passed.size === 0) return
    for (const candidate of choice.open()) {
      const tests = new Map([...candidate.tests].filter(([title]) => !passed.has(title)))
      const count = candidate.count - (candidate.tests.size - tests.size)
      if (count === 0) choice.drop([candidate])
      else if (count < candidate.count) choice.amend(candidate, { tests, count })
    }
  },
}
