/**
 * The fault that made a test fail, if any. Tests provoke faults and talk to their own servers, so it takes a
 * full disk, a public host or a gateway's error.
 */
import { wordsOf } from '../failures/fingerprint.js'
import { COMPARISON, FAILED_CHECK } from '../lines/vocabulary/checks.js'
import { INSTALLER_FAILED } from '../lines/vocabulary/installers.js'
import { URLLIB_GATEWAY_ERROR } from '../lines/vocabulary/network.js'
import { anyOf } from '../log/regex.js'
import type { Failure } from '../report/report.js'
import { faultIn, type Fault } from './faults.js'
import { hostIn } from './hosts.js'
import { endingWith, type StepEnding } from './step-endings.js'

const CAUSE_LINE = /^\s*(?:Caused by:|\[cause\]:|Cause:|E {2})/
const TEST_DOUBLE = /\bmock|\bnock\b|\bstub|\bfake|\bsimulated|\binjected|raise effect$/i
/** A test with a name such as `retries after a 503` provokes its fault on purpose. */
const NAMED_FOR_A_FAULT = anyOf(
  /retr(?:y|ie)|time.?out|offline|unreachable|unavailable|refused|rate.?limit|throttl/,
  /fall(?:s|ing)?.?back|outage|recover/,
  /error|fail|invalid|disk|\bspace|\b(?:429|50\d)\b/,
)

export function faultOfTest(failure: Failure, endings: readonly StepEnding[]): Fault | undefined {
  const words = wordsOf(failure)
  if (failure.tests.some((test) => NAMED_FOR_A_FAULT.test(test.toLowerCase()))) return undefined
  const above = (failure.logLine ?? 0) - 1
  const ending = endingWith(above, endings)
  const raisedBy = ending?.lines[above - ending.firstLine] ?? ''
  if ([words, raisedBy, ...failure.evidence].some((line) => TEST_DOUBLE.test(line))) return undefined
  // A helper that runs an installer may raise an AssertionError that only quotes its output.
  const quotesInstaller = INSTALLER_FAILED.test(words) && !COMPARISON.test(words)
  if (FAILED_CHECK.test(words) && !quotesInstaller) return undefined
  if ((quotesInstaller || URLLIB_GATEWAY_ERROR.test(words)) && hostIn(words) !== 'own') {
    const fault = faultIn(words)
    if (fault === 'busy' || fault === 'service') return fault
  }
  for (const line of [words, ...failure.evidence.filter((it) => CAUSE_LINE.test(it))]) {
    const fault = faultIn(line)
    if (fault === 'disk' || (fault !== undefined && hostIn(line) === 'public')) return fault
  }
  return undefined
}
