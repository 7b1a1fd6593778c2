/** Runners that rerun failed tests and say so when one then passes. */
import type { Format } from '../format.js'
import { partsOf, triggerFor } from '../text/spellings.js'

const PASSED_ON_RETRY = [
  /^(?:=== )?PASS:? (?:\S*?[. ])?(?<test>(?:Test|Example)\S*) \(re-run \d+\)/, // gotestsum
  /^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?\S+ (?<test>\S+)$/, // nextest
  /^✓ (?<test>\S.{0,1000}?)(?: \d+ms)? \(retry x\d+\)/, // vitest
]

export const retries: Format = {
  name: 'retries',
  keywords: ['(re-run 0', 'FLAKY 0', '(retry x0'],
  trigger: triggerFor(PASSED_ON_RETRY),
  read: ({ input }) => ({
    signals: [{ kind: 'passed-on-retry', tests: [partsOf(input, ...PASSED_ON_RETRY)?.test ?? ''] }],
  }),
}

/** pytest-rerunfailures with `-v`, which xdist prints with the result first. */
export const pytestRerun: Format = {
  name: 'pytest-rerun',
  keywords: [' RERUN'],
  trigger: /^(?:\[gw\d+\] \[ *\d+%\] RERUN (?<after>\S+::.+)|(?<before>[^\s:]+::.{1,1000}?) RERUN\b)/,
  read({ groups }, at) {
    const test = groups!.after ?? groups!.before!
    const passed = at.find(
      20,
      ({ text }) => text.startsWith(`${test} PASSED`) || text.endsWith(`] PASSED ${test}`),
    )
    return passed && { signals: [{ kind: 'passed-on-retry', tests: [test] }] }
  },
}
