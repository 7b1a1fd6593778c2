import { show } from '../paging/show.js'
import { type CliCommand, count, repeatable, toggle, usageError, word } from './flags.js'
import { printObservation, underRunner } from './output.js'
import { OBSERVATION_FLAGS } from './shared-flags.js'

const FLAGS = {
  lines: repeatable('A-B', 'These lines; also 7, 300- or 21-40,90-95'),
  failure: count('The whole output of the Nth FAIL line', 1),
  grep: word('REGEX', 'Matching lines'),
  ignoreCase: { ...toggle('Ignore case in --grep'), short: 'i' },
  context: { ...count('Lines around each match (2)'), short: 'C' },
  rows: repeatable('A-B', 'These rows of JSON'),
  cursor: word('CURSOR', 'The next page; the cursor carries its query'),
  raw: toggle('Keep colour codes, runner timestamps and progress frames'),
  ...OBSERVATION_FLAGS,
}

export const showCommand: CliCommand<typeof FLAGS> = {
  usage: 'show FILE|ID',
  summary: 'Read what was omitted, a page at a time',
  flags: FLAGS,
  async main(values, [target = null, ...others]) {
    if (others.length > 0) throw usageError('Name one file or id to show.')
    const options = {
      ...values,
      lines: values.lines?.join(),
      rows: values.rows?.join(),
      defuse: underRunner(),
    }
    printObservation(await show(target === '-' ? { input: process.stdin } : target, options))
    return 0
  },
}
