import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'
import { inSequence } from '../text/spellings.js'

const LEVEL = /^(?:Jest: |ERROR: |FAIL )/
const BELOW_THRESHOLD = anyOf(
  /".+" coverage threshold.*/, // jest
  /Coverage for .+ (?:does not meet|not met).*/, // vitest, nyc
  /Required test coverage.*/, // pytest-cov
)

/** Runs that fail with every test passing. */
export const gates: Format = {
  name: 'gates',
  tool: 'coverage',
  keywords: [
    'threshold',
    'Required test coverage',
    'Coverage failure',
    'No tests found',
    'No test files found',
  ],
  trigger: anyOf(
    inSequence(LEVEL, BELOW_THRESHOLD),
    /^(?:Coverage failure: .+|No test(?:s| files) found, exiting with code 1)/,
  ),
  read: ({ 0: said }) => ({
    findings: [{ message: said.replace(LEVEL, ''), confidence: 'listed', failsRun: true }],
  }),
}
