/** What `--failure N` means: the Nth of a report's `failures`, and so its Nth FAIL line. */
import { Readable } from 'node:stream'
import { InputError } from '../errors.js'
import type { LineRange } from '../log/range.js'
import { plural } from '../numbers.js'
import { digest } from '../pipeline/digest.js'
import type { ObservationOptions, ShowTarget } from './options.js'
import { findStored, readFacts, type StoredFailure } from './store.js'
import type { StoreOptions } from './store-options.js'
import type { OpenedTarget } from './target.js'

/** Undefined unless the target is a stored log that was digested. */
export function storedFailure(
  target: ShowTarget,
  number: number,
  options: StoreOptions,
): StoredFailure | undefined {
  const stored = typeof target === 'string' ? findStored(target, options) : undefined
  const failures = stored && readFacts(stored)?.failures
  return failures && nth(failures, number)
}

/** Any other log is digested now, on its text alone. */
export async function linesOfFailure(
  opened: OpenedTarget,
  number: number,
  { env }: ObservationOptions,
): Promise<LineRange> {
  const { failures, sources } = await digest(Readable.from(opened.chunks()), { env })
  // The lines of a JUnit XML file are not those of its transcript.
  const ranges = failures.map(({ logRange }) => (sources[0]?.testCounts ? null : logRange))
  return nth(ranges, number)
}

function nth(failures: readonly (StoredFailure | null)[], number: number): StoredFailure {
  const failure = failures[number - 1]
  if (failure) return failure
  const reason =
    failure === null ? 'that failure has no lines here' : `this log has ${plural(failures.length, 'failure')}`
  throw new InputError(`\`failure\` ${number}: ${reason}. Read it with \`lines\` or \`grep\`.`)
}
