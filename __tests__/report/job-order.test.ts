import { expect, test } from '@jest/globals'
import { failure, log, reportOf } from './reports.js'

const UNPLACED = { file: null, line: null }
const GUESS = { ...UNPLACED, confidence: 'guess' }

/** A job whose failures are called after it. */
const job = (name, startedAt, failedAt, failures, run = 1) => ({
  ...log(
    failures.map((fields, index) => failure({ type: name + index, message: name + index, ...fields })),
    { name },
  ),
  times: { startedAt, failedAt, run },
})
const gate = (fields = {}) => job('gate', 20, 21, [{ ...UNPLACED, ...fields }])

test.each([
  [
    'a gate follows all failures of the job it waited for',
    [gate(), job('a', 0, 10, [GUESS, GUESS])],
    'a0 a1 gate0',
  ],
  [
    'a gate follows a network fault',
    [gate({ onBase: 'new' }), job('a', 0, 10, [{ transient: true }])],
    'a0 gate0',
  ],
  [
    'a gate follows a failure of the base branch',
    [gate(), job('a', 0, 10, [{ onBase: 'also-fails' }])],
    'a0 gate0',
  ],
  [
    'a new failure does not',
    [gate({ onBase: 'new' }), job('a', 0, 10, [{ onBase: 'also-fails' }])],
    'gate0 a0',
  ],
  [
    "a late job's report of a place stays near the top",
    [job('b', 20, 30, [{}]), job('a', 0, 10, [GUESS, GUESS])],
    'a0 b0 a1',
  ],
  ['a job of another run is not waited for', [job('a', 0, 10, [GUESS], 2), gate()], 'gate0 a0'],
  ["side by side, a tool's report leads a guess", [job('a', 0, 10, [GUESS]), job('b', 0, 30, [{}])], 'b0 a0'],
  ['between equals, the first to fail leads', [job('b', 0, 30, [GUESS]), job('a', 0, 10, [GUESS])], 'a0 b0'],
])('%s', (_, jobs, order) => {
  expect(
    reportOf(jobs)
      .failures.map(({ message }) => message)
      .join(' '),
  ).toBe(order)
})
