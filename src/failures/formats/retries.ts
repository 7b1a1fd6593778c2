/** Runners that rerun failed tests and say so when one then passes. */
import type { Attempt, Format } from '../format.js'
import { MAX_REACH, type Line } from '../text/lines.js'
import { inSequence, spellings, type Parts } from '../text/spellings.js'

const GOTESTSUM_PASS = inSequence(
  /^(?:=== )?PASS:? (?:(?<suite>\S*?)[. ])?/, // the module's root package has no name
  /(?<test>(?:Test|Example)\S*) \(re-run (?<retry>\d+)\)/,
)

export const retries: Format = {
  name: 'retries',
  ...spellings(
    [GOTESTSUM_PASS, '(re-run 0'],
    [/^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?(?<suite>\S+) (?<test>\S+)$/, 'FLAKY 0'], // nextest
    [/^✓ (?<test>\S.{0,1000}?)(?: \d+ms)? \(retry x\d+\)/, '(retry x0'], // vitest
  ),
  read: ({ groups: { test = '', ...parts } = {} }) => ({
    signals: [{ kind: 'passed-on-retry', tests: [test], attempt: attemptOf(parts) }],
  }),
}

function attemptOf({ suite, retry }: Parts): Attempt | undefined {
  if (retry !== undefined) return { suite: suite ? suite : '.', retry: Number(retry) }
  return suite === undefined ? undefined : { suite }
}

/** pytest-rerunfailures with `-v`. xdist prints the result first, after a `[gw0]` that may be taken for a task. */
export const pytestRerun: Format = {
  name: 'pytest-rerun',
  keywords: [' RERUN'],
  trigger: /^(?:(?:\[gw\d+\] )?\[ *\d+%\] RERUN (?<after>\S+::.+)|(?<before>[^\s:]+::.{1,1000}?) RERUN\b)/,
  read({ groups }, at) {
    const test = groups!.after ?? groups!.before!
    const says = (result: string, { text }: Line): boolean =>
      text.startsWith(`${test} ${result}`) || text.endsWith(`] ${result} ${test}`)
    // A pass below its failure is another run's.
    const next = at.find(20, (line) => ['PASSED', 'FAILED', 'ERROR'].some((result) => says(result, line)))
    return next && says('PASSED', next)
      ? { signals: [{ kind: 'passed-on-retry', tests: [test] }] }
      : undefined
  },
}

/** Where these runners begin or end. `folders.ts` reads the first lines of the others. */
export const runBorders: Format = {
  name: 'run-borders',
  ...spellings(
    [/^Running \d+ tests? using \d+ worker/, '0 worker'], // Playwright
    [/^Starting \d+ tests? across /, 'Starting 0'], // nextest
    [/^=+ test session starts =+$/, 'test session starts'], // pytest
    [/^DONE (?:\d+ runs, )?\d+ tests?\b/, 'DONE 0'], // gotestsum
  ),
  read({ input }, at) {
    if (!input.startsWith('DONE')) return { signals: [{ kind: 'run-start' }] }
    // gotestsum is also done after each round of re-runs, but sums up the failures only after the last.
    const isLast = at.find(-MAX_REACH, /^DONE \d|^=== FAIL: /)?.text.startsWith('===')
    return isLast ? { signals: [{ kind: 'run-end' }] } : undefined
  },
}
