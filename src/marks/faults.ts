/**
 * The kind of fault outside the project's code that a line reports.
 *
 *     faultIn('curl: (22) The requested URL returned error: 503') // 'busy'
 */
import { DISK_FULL } from '../lines/vocabulary/disk.js'
import * as network from '../lines/vocabulary/network.js'
import { RUNNER_FAULT } from '../lines/vocabulary/runner.js'

/** The first kind that fits counts. */
const KINDS = {
  disk: DISK_FULL,
  runner: RUNNER_FAULT,
  damage: network.DAMAGED_DOWNLOAD,
  busy: network.SERVICE_BUSY,
  service: network.SERVICE_FAULT,
  dropped: network.CONNECTION_DROPPED,
  serverError: network.SERVER_ERROR,
  unreachable: network.HOST_UNREACHABLE,
  noAnswer: network.NO_ANSWER,
}

export type Fault = keyof typeof KINDS

/** Words that a compiler or linter quotes from the source. Python's `Error('…')`, JSON and CMake's status are not. */
const QUOTED_WORDS = /(?<![\w\\]|Error\(|\d, |": ?|status_string: )(['"`])[A-Za-z_][\w .]{0,40}\1/g

export function faultIn(line: string): Fault | undefined {
  const said = line.replace(QUOTED_WORDS, '""')
  return (Object.keys(KINDS) as Fault[]).find((fault) => KINDS[fault].test(said))
}
