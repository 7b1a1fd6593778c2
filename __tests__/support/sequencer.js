// With no earlier run to go by, as in CI, jest starts the largest files first. Some small files are slow, and would
// end the run with all but one core idle.
import Sequencer from '@jest/test-sequencer'

/** Only one of the first three imports src/, so that the workers do not each compile it. */
const SLOWEST = [
  'github/faults.test.ts',
  'failures/fixtures.test.ts',
  'run/same-step.test.ts',
  'package.test.ts',
  'action/running.test.ts',
  'failures/fuzz.test.ts',
  'digest/invariants.test.ts',
  'cli/slow-regex.test.ts',
]

function rankOf({ path }) {
  const index = SLOWEST.findIndex((name) => path.replaceAll('\\', '/').endsWith(`__tests__/${name}`))
  return index === -1 ? SLOWEST.length : index
}

export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rankOf(a) - rankOf(b))
  }
}
