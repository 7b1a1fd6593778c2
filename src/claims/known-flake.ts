/**
 * "A known flake": each of the failure's tests failed in the same way and then passed on two other pull requests,
 * its step ended as theirs did, and this one changed no file of its trace, nor the test's own. Any other flake of the
 * test is only a note.
 *
 * A change can make a flaky test fail every time from outside its trace, as through a dependency or a function that
 * has returned. If the words are the same, it is still excused. An assertion that compares a measured time has other
 * values each time, and so gets only the note.
 */
import { meaningOf } from '../failures/exit-codes.js'
import { pullList } from '../report/pull-list.js'
import type { AnalysedLog } from '../report/analysed-log.js'
import type { Failure } from '../report/report.js'
import {
  endsLikeOne,
  filesOf,
  gapIn,
  isSameWay,
  isWhole,
  namedFiles,
  type Way,
  wayOf,
} from './known-flake/way.js'
import { lacking, type Proof, proven } from './proof.js'

/** A test that failed and then passed on another pull request. Of some, only the name is known. */
export interface Sighting {
  pull: number
  test: string
  /** Where it failed. */
  file?: string | undefined
  /** The file of its outermost frame, which tells apart two tests of one name that fail in one helper. */
  outerFile?: string | undefined
  way?: Way | undefined
}

const PULLS_NEEDED = 2

/** The pull requests on which any of the failure's tests was flaky, in whatever way. */
export function flakedOn(failure: Failure, sightings: readonly Sighting[]): number[] {
  const files = filesOf(failure)
  return pullsOf(
    sightings.filter(
      ({ test, file, outerFile = file }) =>
        failure.tests.includes(test) &&
        isWhole(test) &&
        (outerFile === undefined || files.length === 0 || files.some((it) => isSameFile(it, outerFile))),
    ),
  )
}

/** `changedFiles` is null unless all the files that the pull request changed are known. */
export function proveKnownFlake(
  failure: Failure,
  log: AnalysedLog,
  sightings: readonly Sighting[],
  changedFiles: readonly string[] | null,
): Proof {
  const { outcome, exitCode } = log.source
  // An exit code with a meaning of its own, such as 137 for a kill, is not the test runner's.
  if (outcome === 'timed-out' || outcome === 'cancelled' || meaningOf(exitCode) !== undefined)
    return lacking('Its step was stopped or crashed, which a flaky test does not explain.')
  const gap = gapIn(failure)
  if (gap) return lacking(gap)
  let pulls: number[] = []
  for (const test of failure.tests) {
    const way = wayOf(failure, test, log)
    if (!way) return lacking('Its whole report is not known: a value is cut or masked, or the log lacks it.')
    const alike = sightings.filter(
      (other) => other.test === test && isSameFile(failure.file!, other.file) && isSameWay(way, other.way),
    )
    pulls = pullsOf(alike)
    if (pulls.length < PULLS_NEEDED) {
      const where = pulls.length === 0 ? 'on no other pull request' : `only on ${pullList(pulls)}`
      return lacking(`\`${test}\` is known to have flaked in this way ${where}.`)
    }
    if (
      !endsLikeOne(
        way,
        alike.map((other) => other.way),
      )
    )
      return lacking(`Its step did not end as on ${pullList(pulls)}, so something else may have failed too.`)
  }
  if (changedFiles === null) return lacking('Not all the files that a pull request changed are known.')
  const changed = [...filesOf(failure), ...namedFiles(failure)].find((file) =>
    changedFiles.some((path) => endsIn(path, file)),
  )
  return changed
    ? lacking(`This pull request changed ${changed}.`)
    : proven(
        `It flaked in the same way on ${pullList(pulls)}, ` +
          'and this pull request changed no file of its trace.',
      )
}

/** Without a checkout, the log's `src/cart.js` may be the repository's `packages/shop/src/cart.js`. */
const endsIn = (path: string, logged: string): boolean => `/${path}`.endsWith(`/${logged}`)

/** Either may have been read without a checkout. An edited comment may hold anything. */
function isSameFile(file: string, remembered: unknown): boolean {
  return typeof remembered === 'string' && (endsIn(file, remembered) || endsIn(remembered, file))
}

function pullsOf(sightings: readonly Sighting[]): number[] {
  return [...new Set(sightings.map(({ pull }) => pull))]
}
