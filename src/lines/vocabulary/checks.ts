/** What tests and checks say when they fail. `expected 200, got 503` is a failed test, and no outage. */
import { Term } from '../term.js'
import { ASSERTION } from './errors.js'

/** An expected value against the actual one. */
export const COMPARISON = new Term({
  words: [/expect\w*|want|should|assert(?= )/],
  patterns: [/ [!=]= |['"] (?:not )?(?:found )?in /],
  yes: [
    'Expected: 200',
    'cart_test.go:6: total: got 1, want 2',
    'Each child in a list should have a unique "key" prop.',
    'assert 503 == 200',
    "AssertionError: 'ok' not found in 'Service Unavailable'",
  ],
  no: ['AssertionError: Could not install packages'],
})

/** Any failed assertion, also by a qualified name such as `java.lang.AssertionError`. */
export const FAILED_CHECK = new Term({
  words: [/want|should/],
  patterns: [/[Aa]ssert|\b[Ee]xpect|ComparisonFailure/],
  includes: [ASSERTION],
  yes: [
    'cart_test.go:6: total: got 1, want 2',
    'Each child in a list should have a unique "key" prop.',
    'java.lang.AssertionError',
    'at Object.expectOk (a.test.js:3:1)',
    'org.junit.ComparisonFailure: expected:<[a]> but was:<[b]>',
  ],
  no: ['Unexpected HTTP response: 503'],
})

/** A runner's or linter's totals of failures. */
export const FAILURE_COUNT = new Term({
  patterns: [
    /\b\d+ (?:\w+ )?(?:failed|failing|failures?|errors?|problems?|offenses?)\b/,
    /\b(?:[Ff]ailures|[Ff]ailed|[Ee]rrors)[:=] *[1-9]/,
  ],
  yes: [
    'Tests:       1 failed, 4 passed, 5 total',
    '  1 failing',
    '1 example, 1 failure',
    'Found 2 errors.',
    '✖ 1 problem (1 error, 0 warnings)',
    '1 file inspected, 1 offense detected',
    'Tests run: 2, Failures: 1, Errors: 1, Skipped: 0',
    'Failed!  - Failed:     1, Passed:     4, Skipped:     0, Total:     5',
  ],
  no: ['Failed: 0'],
})
