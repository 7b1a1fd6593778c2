// The relay is a small Node program between @actions/exec and the command. It is sent to `node` as text, so that it
// needs no file beside the bundle. The functions in this folder therefore import only types, and use nothing declared
// outside their own bodies.
import { openFifos } from './fifos.js'
import { mergeLines } from './merge-lines.js'
import type { RelayOrder } from './protocol.js'
import { relay } from './relay.js'
import { spawnAndWait } from './spawn-and-wait.js'

export function relaySource(order: RelayOrder): string {
  const parts = Object.entries({ openFifos, mergeLines, spawnAndWait }).map(
    ([name, part]) => `${name}: ${part.toString()}`,
  )
  return `(${relay.toString()})(require, { ${parts.join(', ')} }, JSON.parse(${JSON.stringify(JSON.stringify(order))}))`
}
