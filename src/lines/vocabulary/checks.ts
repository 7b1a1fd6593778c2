/** A test's message may quote any fault that the test provoked, so it matters whether a line is one. */
import { Term } from '../term.js'
import { ASSERTION } from './errors.js'

/** It sets what was wanted against what came. */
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

/** Also the failures of test libraries, whose names may be qualified. */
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
