/**
 * The kind of fault outside the project's code that a line reports.
 *
 *     faultIn('curl: (22) The requested URL returned error: 503') // 'busy'
 */
import { DISK_FULL } from '../../lines/vocabulary/disk.js'
import * as network from '../../lines/vocabulary/network.js'
import { LASTING_REFUSAL, QUOTA_SPENT } from '../../lines/vocabulary/peers.js'
import { RUNNER_FAULT } from '../../lines/vocabulary/runner.js'

/** The first kind that fits counts. `name` is for `--explain`. */
export const FAULTS = {
  disk: { term: DISK_FULL, name: 'a full disk' },
  runner: { term: RUNNER_FAULT, name: 'a fault of the runner' },
  damage: { term: network.DAMAGED_DOWNLOAD, name: 'a damaged download' },
  service: { term: network.SERVICE_FAULT, name: 'a fault of a hosted service' },
  busy: { term: network.SERVICE_BUSY, name: 'a busy service' },
  dropped: { term: network.CONNECTION_DROPPED, name: 'a lost connection' },
  serverError: { term: network.SERVER_ERROR, name: "a server's error" },
  unreachable: { term: network.HOST_UNREACHABLE, name: 'a host that cannot be reached' },
  noAnswer: { term: network.NO_ANSWER, name: 'a missing answer' },
}

export type Fault = keyof typeof FAULTS

/**
 * Words that a compiler or linter quotes from the source. Python's `Error('…')`, a dictionary's values and CMake's
 * `28;"Timeout was reached"` are not.
 */
const QUOTED_WORDS =
  /(?<![\w\\]|Error\(|\((?=')|\d, |\d;|["']: ?|status_string: )(['"`])[A-Za-z_][\w .,%]{0,60}(?:: %\w)?\1/g

const STATUS = /(?<!\d)(?:408|429|5\d\d)(?!\d)/

export function faultIn(line: string): Fault | undefined {
  const said = line.replace(QUOTED_WORDS, '""')
  const fault = (Object.keys(FAULTS) as Fault[]).find((it) => FAULTS[it].term.test(said))
  // In `could not connect to a.io: 404 Not Found`, the answer counts.
  const isRefused = fault === 'unreachable' && LASTING_REFUSAL.test(said)
  return isRefused || QUOTA_SPENT.test(line) ? undefined : fault
}

/** Words that a project may use of its own affairs, such as `timed out` or `rate limit exceeded` with no status. */
export function isVague({ fault, text }: { fault?: Fault | undefined; text: string }): boolean {
  return fault === 'unreachable' || fault === 'noAnswer' || (fault === 'busy' && !STATUS.test(text))
}
