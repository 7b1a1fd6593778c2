/** Runners that rerun failed tests and say so when one then passes. */
import type { Format } from '../format.js'
import type { Line } from '../text/lines.js'
import { spellings } from '../text/spellings.js'

export const retries: Format = {
  name: 'retries',
  ...spellings(
    [/^(?:=== )?PASS:? (?:\S*?[. ])?((?:Test|Example)\S*) \(re-run \d+\)/, '(re-run 0'], // gotestsum
    [/^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?\S+ (\S+)$/, 'FLAKY 0'], // nextest
    [/^✓ (\S.{0,1000}?)(?: \d+ms)? \(retry x\d+\)/, '(retry x0'], // vitest
  ),
  read: ([, test = '']) => ({ signals: [{ kind: 'passed-on-retry', tests: [test] }] }),
}

/** pytest-rerunfailures with `-v`, which xdist prints with the result first. */
export const pytestRerun: Format = {
  name: 'pytest-rerun',
  keywords: [' RERUN'],
  trigger: /^(?:\[gw\d+\] \[ *\d+%\] RERUN (?<after>\S+::.+)|(?<before>[^\s:]+::.{1,1000}?) RERUN\b)/,
  read({ groups }, at) {
    const test = groups!.after ?? groups!.before!
    const passes = ({ text }: Line): boolean =>
      text.startsWith(`${test} PASSED`) || text.endsWith(`] PASSED ${test}`)
    return at.find(20, passes) && { signals: [{ kind: 'passed-on-retry', tests: [test] }] }
  },
}
