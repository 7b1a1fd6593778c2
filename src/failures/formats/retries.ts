/** Runners that rerun failed tests and say so when one then passes. */
import { anyOf } from '../../log/regex.js'
import type { Format } from '../format.js'

export const retries: Format = {
  name: 'retries',
  keywords: ['(re-run 0', 'FLAKY 0'],
  trigger: anyOf(
    /^(?:=== )?PASS:? (?:\S*?[. ])?(?<gotestsum>(?:Test|Example)\S*) \(re-run \d+\)/,
    /^FLAKY \d+\/\d+ \[[^\]]+\] (?:\([^)]+\) )?\S+ (?<nextest>\S+)$/,
  ),
  read: ({ groups: { gotestsum, nextest } = {} }) => ({
    signals: [{ kind: 'passed-on-retry', tests: [gotestsum ?? nextest ?? ''] }],
  }),
}

export const vitestRetry: Format = {
  name: 'vitest-retry',
  keywords: ['(retry x0'],
  trigger: /^✓ (?<test>\S.{0,1000}?)(?: \d+ms)? \(retry x\d+\)/,
  read: ({ groups }) => ({ signals: [{ kind: 'passed-on-retry', tests: [groups!.test!] }] }),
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
