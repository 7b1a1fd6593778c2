import { compact } from '../compact/compact.js'
import type { Compacted } from '../compact/options.js'
import { openLogFile } from '../log/file.js'
import type { Size } from '../report/report.js'
import { type CliCommand, count, toggle, usageError } from './flags.js'
import { describeSize, note, printObservation, underRunner } from './output.js'
import { OBSERVATION_FLAGS, STORE_FLAG } from './shared-flags.js'

const FLAGS = {
  near: toggle('Also fold lines that differ only in numbers, timestamps or ids'),
  maxLines: count('Omit the middle of a longer text (200)'),
  head: count('Lines kept before that middle (40)'),
  tail: count('Lines kept after it (40)'),
  arrayKeep: count('Items kept at each end of a long JSON array (5)'),
  store: STORE_FLAG,
  ...OBSERVATION_FLAGS,
}

function sizeLine({ kind, before, after, totalRows, returnedRows }: Compacted, sort?: string): string {
  const isJson = kind === 'json' || kind === 'json-lines'
  const size = ({ lines, tokens }: Size, rows: number): string =>
    isJson ? describeSize(rows, 'row', tokens) : describeSize(lines, 'line', tokens)
  return `${size(before, totalRows)} → ${size(after, returnedRows)}${sort ? `, sorted by ${sort}` : ''}`
}

export const compactCommand: CliCommand<typeof FLAGS> = {
  usage: 'compact [FILE]',
  summary: 'Shrink any output, text or JSON, without looking for failures',
  flags: FLAGS,
  async main(values, files) {
    if (files.length > 1 || (files.length === 0 && process.stdin.isTTY)) {
      throw usageError('Name one file to compact, or pipe the output in.')
    }
    const [file = '-'] = files
    const input = file === '-' ? process.stdin : openLogFile(file)
    const result = await compact(input, { ...values, defuse: underRunner() })
    printObservation(result)
    if (!values.quiet) note(sizeLine(result, values.sort))
    return 0
  },
}
