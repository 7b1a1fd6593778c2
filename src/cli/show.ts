import { InputError } from '../errors.js'
import { show } from '../paging/show.js'
import { parseFlags, wholeNumber } from './flags.js'
import { OBSERVATION_FLAGS, observationOptionsOf, printObservation } from './observation.js'

const FLAGS = {
  ...OBSERVATION_FLAGS,
  lines: { type: 'string', multiple: true },
  rows: { type: 'string', multiple: true },
  grep: { type: 'string' },
  'ignore-case': { type: 'boolean', short: 'i' },
  context: { type: 'string', short: 'C' },
  raw: { type: 'boolean' },
  cursor: { type: 'string' },
} as const

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS)
  const [target = null, ...others] = positionals
  if (others.length > 0) throw new InputError('Name one file or id to show. See logwich --help.')
  const page = await show(target === '-' ? { input: process.stdin } : target, {
    ...observationOptionsOf(values),
    lines: values.lines?.join(),
    rows: values.rows?.join(),
    grep: values.grep,
    ignoreCase: values['ignore-case'],
    context: wholeNumber('--context', values.context),
    raw: values.raw,
    cursor: values.cursor,
  })
  printObservation(page)
  return 0
}
