import { Readable } from 'node:stream'
import { InputError } from '../errors.js'
import type { LineRange } from '../log/range.js'
import { plural } from '../numbers.js'
import { digest } from '../pipeline/digest.js'
import type { ObservationOptions } from './options.js'
import type { OpenedTarget } from './target.js'

/** A log whose failures were not stored with it is digested now, on its text alone. */
export async function linesOfFailure(
  opened: OpenedTarget,
  number: number,
  { env }: ObservationOptions,
): Promise<LineRange> {
  const ranges =
    opened.failures ??
    (await digest(Readable.from(opened.chunks()), { env })).failures.map(({ logRange }) => logRange)
  const range = ranges[number - 1]
  if (range) return range
  const reason =
    range === null ? 'that failure has no lines' : `this log has ${plural(ranges.length, 'failure')}`
  throw new InputError(`\`failure\` ${number}: ${reason}. Read it with \`lines\` or \`grep\`.`)
}
