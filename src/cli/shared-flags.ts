import { InputError } from '../errors.js'
import { openLogFile } from '../log/file.js'
import type { LogInput } from '../log/input.js'
import { findStored } from '../paging/store.js'
import type { StoreOptions } from '../paging/store-options.js'
import { storedLog } from '../paging/stored-input.js'
import type { DigestOptions } from '../pipeline/options.js'
import { defuseCommands } from '../report/defuse.js'
import { count, type FlagValues, oneOf, repeatable, single, toggle, word } from './flags.js'

function variableValue(name: string): string {
  const value = process.env[name]
  // The name is not echoed: a user may have passed the secret itself by mistake.
  if (value === undefined) throw new InputError('--redact-env takes the name of a variable that is set.')
  return value
}

/** For every command that reads a log. */
const INPUT_FLAGS = {
  redact: { ...repeatable('NAME', "Also redact this variable's value", variableValue), name: 'redact-env' },
  encoding: word('NAME', "The input's encoding (utf-8)"),
  quiet: { ...toggle('No size line on standard error'), short: 'q' },
}

export const STORE_FLAGS = {
  storeDir: single('DIR', 'Where logs are kept (logwich in your cache folder)', (folder, flag) => {
    if (folder === '') throw new InputError(`${flag} takes a folder.`)
    return folder
  }),
  storeMegabytes: { ...count('The oldest logs go once the store is larger (512)'), name: 'store-mb' },
}

export const STORE_FLAG = toggle('Keep the redacted input, and say how to read on')

/** For every command that prints a report. */
export const DIGEST_FLAGS = {
  format: oneOf('FORMAT', 'text (default), failures, markdown, json, or brief: JSON within the budget', [
    'text',
    'failures',
    'markdown',
    'json',
    'brief',
  ]),
  maxTokens: count('Budget of text and brief (2000; at least 100; 0 lifts it)'),
  head: count('At most this many first lines (20)'),
  tail: count('At most this many last lines (40)'),
  noEvidence: toggle('Only the head, one marker and the tail'),
  patterns: {
    ...repeatable('REGEX', 'A format of your own, with named groups file, line, type, message'),
    name: 'pattern',
  },
  explain: toggle('Say on standard error why each line was shown or not, and prove each claim'),
  ...INPUT_FLAGS,
}

/** For the commands that digest one command's output. */
export const COMMAND_FLAGS = {
  testReports: {
    ...repeatable('GLOB', 'JUnit XML files to read beside the log, or alone'),
    name: 'test-report',
  },
  baseline: word('FILE|ID', 'An earlier log: if it passed, demote its lines; if not, say what is fixed'),
  baselineExitCode: count('Its exit code; a stored log brings its own', -Infinity),
}

/** The log that a word on the command line names: a file, a stored id, or `last`. */
export function logNamed(name: string, options: StoreOptions): LogInput {
  return findStored(name, options) ? storedLog(name, options) : openLogFile(name)
}

export function baselineOf({
  baseline,
  storeDir,
}: {
  baseline?: string
  storeDir?: string
}): LogInput | undefined {
  return baseline === undefined ? undefined : logNamed(baseline, { storeDir })
}

export type DigestFlagValues = FlagValues<typeof DIGEST_FLAGS>

export function digestOptionsOf<V extends DigestFlagValues>(values: V): V & DigestOptions {
  const onExplain = (text: string): void => void process.stderr.write(`${defuseCommands(text)}\n`)
  return { ...values, evidence: !values.noEvidence, ...(values.explain && { onExplain }) }
}

/** For `compact` and `show`. */
export const OBSERVATION_FLAGS = {
  maxTokens: count('Budget (show: 2000; compact: none; 0 lifts it)'),
  format: oneOf('json', 'An envelope with truncated, totalRows, returnedRows, nextCursor, observationId', [
    'text',
    'json',
  ]),
  select: repeatable('JSONPATH', 'Keep only these fields'),
  sort: word('KEY', 'severity (worst, then newest), FIELD (highest first) or FIELD:asc'),
  maxRows: count('At most this many rows', 1),
  text: toggle('Take JSON as text'),
  ...INPUT_FLAGS,
  ...STORE_FLAGS,
}
