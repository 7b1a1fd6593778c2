import { compact } from '../compact/compact.js'
import type { Compacted } from '../compact/options.js'
import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import type { Size } from '../report/report.js'
import { parseFlags, wholeNumber } from './flags.js'
import { OBSERVATION_FLAGS, observationOptionsOf, printObservation } from './observation.js'
import { describeSize, note } from './output.js'

const FLAGS = {
  ...OBSERVATION_FLAGS,
  near: { type: 'boolean' },
  head: { type: 'string' },
  tail: { type: 'string' },
  'max-lines': { type: 'string' },
  'array-keep': { type: 'string' },
  store: { type: 'boolean' },
} as const

function stats(
  { kind, before, after, totalRows, returnedRows }: Compacted,
  sort: string | undefined,
): string {
  const isJson = kind === 'json' || kind === 'json-lines'
  const size = ({ lines, tokens }: Size, rows: number): string =>
    isJson ? describeSize(rows, 'row', tokens) : describeSize(lines, 'line', tokens)
  return `${size(before, totalRows)} → ${size(after, returnedRows)}${sort ? `, sorted by ${sort}` : ''}`
}

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS)
  const [file = '-', ...others] = positionals
  if (others.length > 0 || (positionals.length === 0 && process.stdin.isTTY)) {
    throw new InputError('Name one file to compact, or pipe the output in. See logwich --help.')
  }
  const result = await compact(file === '-' ? process.stdin : openLogFile(file), {
    ...observationOptionsOf(values),
    near: values.near,
    head: wholeNumber('--head', values.head),
    tail: wholeNumber('--tail', values.tail),
    maxLines: wholeNumber('--max-lines', values['max-lines']),
    arrayKeep: wholeNumber('--array-keep', values['array-keep']),
    store: values.store,
  })
  printObservation(result)
  if (!values.quiet) note(stats(result, values.sort))
  return 0
}
